import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import type { Config } from '../config';

/** A client that never connects: the limiter copies its settings. */
export function redisClient(config: Config): Redis | Cluster | undefined {
  const { REDIS_URL, REDIS_CLUSTER, REDIS_SENTINELS, REDIS_SENTINEL_PASSWORD } = config;
  if (!REDIS_URL) return undefined;
  const server = new Redis(REDIS_URL, { lazyConnect: true });
  const { host = '', port, username, password } = server.options;
  const isSecure = Boolean(server.options.tls);

  if (REDIS_SENTINELS) {
    return server.duplicate<Partial<RedisOptions>>({
      name: host,
      sentinels: REDIS_SENTINELS,
      sentinelPassword: REDIS_SENTINEL_PASSWORD,
      ...(isSecure && { tls: {}, sentinelTLS: {}, enableTLSForSentinelMode: true }),
    });
  }

  // Node sends no server name unless told to. A Cluster's nodes are reached by address, so it is also the only name
  // against which their certificates can be checked.
  const tls = isSecure ? { servername: isIP(host) ? undefined : host } : undefined;
  return REDIS_CLUSTER
    ? new Cluster([{ host, port }], { lazyConnect: true, redisOptions: { username, password, tls } })
    : server.duplicate({ tls });
}
