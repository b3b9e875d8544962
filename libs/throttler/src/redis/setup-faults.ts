import { once } from 'node:events';
import { connect, type ConnectionOptions } from 'node:tls';
import { isCluster, type RedisClient } from './connection';
import { SCRIPT_COMMANDS } from './script';

/** Redis can be reached, but limits could never be shared through it until someone changes a setting. */
export class RedisSetupError extends Error {}

const CAUSES: [sign: RegExp, cause: string][] = [
  [/WRONGPASS|NOAUTH/, 'Redis refused the user name or password'],
  [/^NOPERM|can't run this command|^ERR ACL failure/, "Redis's ACL denies what the limiter needs"],
  [/^(?:CROSSSLOT|MOVED)/, 'Redis is a Cluster, but the client is for a single server'],
  [/cluster support disabled/, 'Redis is a single server, but the client is for a Cluster'],
  [/^ERR Error compiling script/, 'Redis is older than version 7'],
  [/certificate/i, "Redis's certificate was not accepted"],
];

/** @returns Nothing for an error that may pass by itself. */
export function asSetupError(error: Error & { lastNodeError?: Error | null }): RedisSetupError | undefined {
  const { message } = error.lastNodeError ?? error;
  const cause = CAUSES.find(([sign]) => sign.test(message))?.[1];
  return cause === undefined ? undefined : new RedisSetupError(`${cause} (${message})`, { cause: error });
}

const SENTINEL_PORT = 26_379;

/**
 * Rejects if no Sentinel's certificate is accepted and at least one is refused. ioredis reports that as it does a Sentinel
 * that is away, so this shakes hands with them itself.
 */
export async function checkSentinelCertificates(client: RedisClient, timeoutMs: number): Promise<void> {
  if (isCluster(client)) return;
  const { sentinels, sentinelTLS } = client.options;
  if (!sentinels || !sentinelTLS) return;
  const handshakes = sentinels.map(({ host, port = SENTINEL_PORT }) =>
    shakeHands({ host, port, ...sentinelTLS }, timeoutMs),
  );
  const errors = await Promise.any(handshakes).then(
    () => [],
    (failure: AggregateError) => failure.errors as Error[],
  );
  const refusal = errors.find((error) => asSetupError(error));
  if (refusal) throw refusal;
}

async function shakeHands(options: ConnectionOptions, timeoutMs: number): Promise<void> {
  const socket = connect(options);
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(timeoutMs) });
  } finally {
    socket.destroy();
  }
}

const CHECK_COMMANDS = `#!lua flags=no-writes
local arguments = { DEL = {}, GETRANGE = { 0, 0 }, SETRANGE = { 0, '' } }
for _, command in ipairs(ARGV) do
  if not redis.acl_check_cmd(command, KEYS[1], unpack(arguments[command] or { 0 })) then
    return redis.error_reply('NOPERM this user may not run ' .. command .. ' on ' .. KEYS[1])
  end
end`;

/** Rejects with Redis's error unless the script's commands may be run on counters in this namespace. It writes nothing. */
export async function checkAccess(client: RedisClient, namespace: string): Promise<void> {
  // Keys in two slots show up a Cluster that is taken for a single server, whichever node this is.
  const keys = (isCluster(client) ? ['a'] : ['a', 'b']).map((tag) => `${namespace}:{${tag}}`);
  await client.call('eval', [CHECK_COMMANDS, keys.length, ...keys, ...SCRIPT_COMMANDS]);
}
