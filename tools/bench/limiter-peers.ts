import { createRequire } from 'node:module';
import { ThrottlerStorageRedisService } from '@nest-lab/throttler-storage-redis';
import type { Options } from 'express-rate-limit';
import type { Redis } from 'ioredis';
import { RedisStore } from 'rate-limit-redis';
import { RateLimiterRedis } from 'rate-limiter-flexible';

export interface Limit {
  limit: number;
  /** In seconds. */
  window: number;
}

export type Decide = (key: string) => unknown;

/** @fastify/rate-limit documents no way to use its store alone. */
interface FastifyStore {
  incr(key: string, done: (error: Error | null, result: unknown) => void, timeWindow: number, max: number): void;
}
const FastifyRedisStore = createRequire(import.meta.url)('@fastify/rate-limit/store/RedisStore') as new (
  continueExceeding: boolean,
  exponentialBackoff: boolean,
  redis: Redis,
) => FastifyStore;

const ignoreRefusal = (error: unknown) => {
  if (error instanceof Error) throw error;
};

export const PEERS: Record<string, (redis: Redis, limit: Limit) => Decide | Promise<Decide>> = {
  'rate-limiter-flexible'(storeClient, { limit, window }) {
    // Its option of remembering refusals is its best configuration for counters that are full.
    const limiter = new RateLimiterRedis({
      storeClient,
      points: limit,
      duration: window,
      inMemoryBlockOnConsumed: limit + 1,
    });
    return (key) => limiter.consume(key).catch(ignoreRefusal);
  },

  async 'rate-limit-redis'(redis, { window }) {
    const store = new RedisStore({
      // ioredis pipelines only its named commands.
      sendCommand: (command, ...args) =>
        (command === 'EVALSHA'
          ? redis.evalsha(args[0]!, args[1]!, ...args.slice(2))
          : redis.call(command, ...args)) as Promise<number>,
    });
    await store.init({ windowMs: window * 1000 } as Options);
    return (key) => store.increment(key);
  },

  '@fastify/rate-limit'(redis, { limit, window }) {
    const store = new FastifyRedisStore(false, false, redis);
    return (key) =>
      new Promise((resolve, reject) =>
        store.incr(key, (error, result) => (error ? reject(error) : resolve(result)), window * 1000, limit),
      );
  },

  '@nest-lab/throttler-storage-redis'(redis, { limit, window }) {
    const storage = new ThrottlerStorageRedisService(redis);
    return (key) => storage.increment(key, window * 1000, limit, window * 1000, 'default');
  },
};
