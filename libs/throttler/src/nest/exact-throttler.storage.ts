import type { OnApplicationShutdown, OnModuleInit } from '@nestjs/common';
import type { ThrottlerStorage } from '@nestjs/throttler';
import type { Clock } from '../counters/clock';
import type { CounterStore } from '../counters/counter-store';
import { BoundedMap } from '../limiter/bounded-map';
import { DEFAULT_PREFIX } from '../limiter/limiter';
import type { RedisClient } from '../redis/connection';
import { RedisCounters } from '../redis/redis-counters';
import { StockTicket, type StorageRecord } from './stock-ticket';

const MAX_TICKETS = 50_000;

/** Exact sliding windows for the stock `ThrottlerGuard`. */
export class ExactThrottlerStorage implements ThrottlerStorage {
  /** Kept, because requests are decided together only if they present the same ticket. */
  private readonly tickets = new BoundedMap<string, StockTicket>(MAX_TICKETS);
  private readonly namespace: string;

  constructor(
    protected readonly store: CounterStore,
    protected readonly prefix = DEFAULT_PREFIX,
  ) {
    this.namespace = `${store.namespace(prefix)}:stock`;
  }

  increment(key: string, ttl: number, limit: number, blockDuration: number, name: string): Promise<StorageRecord> {
    let ticket = this.tickets.get(key);
    if (!ticket?.isFor(ttl, limit, blockDuration, name)) {
      const shard = `${this.namespace}:{${name}:${key}}`;
      ticket = this.tickets.keep(key, new StockTicket(this.store, shard, ttl, limit, blockDuration, name));
    }
    return Promise.resolve(ticket.repeatRefusal() ?? this.store.charge(ticket));
  }
}

/** A `storage` for `ThrottlerModule` whose windows are exact, and which counts locally while Redis is away. */
export class RedisThrottlerStorage extends ExactThrottlerStorage implements OnModuleInit, OnApplicationShutdown {
  /** @param clock Replaces Redis's clock, for tests. */
  constructor(client: RedisClient, { prefix }: { prefix?: string } = {}, clock?: Clock) {
    super(new RedisCounters(client, clock), prefix);
  }

  /** True while Redis is away. */
  get degraded(): boolean {
    return this.store.degraded;
  }

  onModuleInit(): Promise<void> {
    return this.store.open(this.prefix);
  }

  onApplicationShutdown(): void {
    this.store.close();
  }
}
