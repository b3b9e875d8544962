import { Limiter, RedisCounters, RedisThrottlerStorage } from '@ropeline/throttler';
import type { Redis } from 'ioredis';
import type { Limit } from './limiter-peers';

export interface Door {
  decide: (key: string, cost?: number) => unknown;
  close(): void;
}

/** @param clock In microseconds. Default: Redis's own. */
export type OpenDoor = (redis: Redis, limit: Limit, clock?: () => number) => Promise<Door>;

export function limiterOn(store: ConstructorParameters<typeof Limiter>[0], { limit, window }: Limit): Limiter {
  return new Limiter(store, { plans: { plan: { policies: { hourly: { scope: 'key', limit, window } } } } });
}

/** The two ways into our limiter. */
export const DOORS: Record<'Limiter' | 'RedisThrottlerStorage', OpenDoor> = {
  async Limiter(redis, limit, clock) {
    const store = new RedisCounters(redis, clock);
    await store.open();
    const limiter = limiterOn(store, limit);
    return {
      decide: (key, cost) => limiter.consume({ key, plan: 'plan' }, undefined, cost),
      close: () => store.close(),
    };
  },

  async RedisThrottlerStorage(redis, { limit, window }, clock) {
    const storage = new RedisThrottlerStorage(redis, {}, clock);
    await storage.onModuleInit();
    return {
      decide: (key) => storage.increment(key, window * 1000, limit, window * 1000, 'default'),
      close: () => storage.onApplicationShutdown(),
    };
  },
};
