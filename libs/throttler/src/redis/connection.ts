import type { Cluster, Redis, RedisOptions } from 'ioredis';

export type RedisClient = Redis | Cluster;

const RECONNECT_DELAY_MS = 200;

/**
 * ioredis by default queues commands while Redis is away and resends those that went unanswered. For a limiter that
 * means hanging and then counting twice, so it talks to the app's Redis over a connection of its own, with both off.
 */
export function duplicateForCounting(client: RedisClient): RedisClient {
  const reconnectDelay = () => RECONNECT_DELAY_MS;
  const direct = { lazyConnect: false, enableAutoPipelining: false };
  const noResend = {
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    reconnectOnError: null,
    commandTimeout: undefined,
    socketTimeout: undefined,
    connectTimeout: 2_000,
    disconnectTimeout: 100,
  };

  if (!isCluster(client)) {
    return client.duplicate<Partial<RedisOptions>>({
      ...direct,
      ...noResend,
      enableOfflineQueue: false,
      retryStrategy: reconnectDelay,
      // After a switch-over, the same name leads to the new primary.
      reconnectOnError: ({ message }) => /^READONLY|readonly replica/.test(message),
      sentinelRetryStrategy: reconnectDelay,
      // A primary that Sentinel has replaced goes on taking writes for some seconds.
      failoverDetector: true,
    });
  }
  return client.duplicate([], {
    ...direct,
    // A Cluster connects to each node at its first use, and without the queue would refuse calls meanwhile. The script's
    // deadline makes a call that waited too long harmless.
    enableOfflineQueue: true,
    clusterRetryStrategy: reconnectDelay,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    redisOptions: { ...client.options.redisOptions, ...noResend },
  });
}

export function isCluster(client: RedisClient): client is Cluster {
  return client.isCluster;
}
