import type { OnApplicationShutdown } from '@nestjs/common';
import type { ThrottlerStorage } from '@nestjs/throttler';
import { type CounterStore, MILLISECOND, plainTicket, SECOND, UNLIMITED } from '../counters/counter-store';
import { startBlock, blockCounterOf } from '../limiter/blocker';
import type { RedisClient } from '../redis/connection';
import { RedisCounters } from '../redis/redis-counters';

type StorageRecord = Awaited<ReturnType<ThrottlerStorage['increment']>>;

/** Exact sliding windows for the stock `ThrottlerGuard`. */
export class ExactThrottlerStorage implements ThrottlerStorage {
  constructor(
    protected readonly store: CounterStore,
    private readonly prefix = 'ropeline',
  ) {}

  async increment(
    key: string,
    ttl: number,
    limit: number,
    blockDuration: number,
    name: string,
  ): Promise<StorageRecord> {
    const shard = `${this.prefix}:stock:{${name}:${key}}`;
    const window = Math.max(1, Math.ceil(ttl)) * MILLISECOND;
    const hits = { name: `${shard}:${ttl}`, limit: Math.min(limit, UNLIMITED), cost: 1, window, fixed: false };
    // The stock guard passes the ttl when no blockDuration is set, and blocking for it would starve a steady client.
    const blocks = blockDuration > 0 && blockDuration !== ttl;
    const blockCounter = blocks ? blockCounterOf(`${shard}:block`, Math.ceil(blockDuration) * MILLISECOND) : undefined;

    const { admitted, now, readings } = await this.store.charge(
      plainTicket(shard, blockCounter ? [hits, blockCounter] : [hits]),
    );
    const { used, resetAt } = readings[0]!;
    const timeToExpire = Math.ceil((resetAt - now) / SECOND);
    if (admitted) return { totalHits: used, timeToExpire, isBlocked: false, timeToBlockExpire: 0 };

    let wait = used >= limit ? resetAt - now : 0;
    const block = readings[1];
    if (blockCounter && block)
      wait = Math.max(wait, block.used ? block.resetAt - now : await startBlock(this.store, shard, blockCounter));
    return {
      totalHits: used + 1,
      timeToExpire,
      isBlocked: true,
      timeToBlockExpire: Math.max(1, Math.ceil(wait / SECOND)),
    };
  }
}

/** A `storage` for `ThrottlerModule` whose windows are exact, and which counts locally while Redis is away. */
export class RedisThrottlerStorage extends ExactThrottlerStorage implements OnApplicationShutdown {
  constructor(client: RedisClient, { prefix }: { prefix?: string } = {}) {
    super(new RedisCounters(client), prefix);
  }

  onApplicationShutdown(): void {
    this.store.close();
  }
}
