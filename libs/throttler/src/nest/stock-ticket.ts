import type { ThrottlerStorage } from '@nestjs/throttler';
import {
  type Counter,
  type CounterStore,
  MILLISECOND,
  type Receipt,
  SECOND,
  type Ticket,
  UNLIMITED,
} from '../counters/counter-store';
import { joinName } from '../limiter/allowance';
import { blockCounterOf, startBlock } from '../limiter/blocker';
import { RememberedRefusal } from '../limiter/refusal-memory';

export type StorageRecord = Awaited<ReturnType<ThrottlerStorage['increment']>>;

/** One client's requests under one stock throttler, and what a receipt means for them. */
export class StockTicket implements Ticket<StorageRecord | Promise<StorageRecord>> {
  /** The hits, and the block if there is one. */
  readonly counters: readonly Counter[];
  queueNumber = 0;

  private last: RememberedRefusal<StorageRecord> | undefined = undefined;

  constructor(
    private readonly store: CounterStore,
    readonly shard: string,
    private readonly ttl: number,
    private readonly limit: number,
    private readonly blockDuration: number,
    private readonly name: string,
  ) {
    const hits: Counter = {
      name: joinName(shard, String(ttl)),
      limit: Math.min(limit, UNLIMITED),
      cost: 1,
      window: Math.max(1, Math.ceil(ttl)) * MILLISECOND,
      fixed: false,
      log: undefined,
    };
    // The stock guard passes the ttl when no blockDuration is set, and blocking for it would starve a steady client.
    const blocks = blockDuration > 0 && blockDuration !== ttl;
    this.counters = blocks
      ? [hits, blockCounterOf(joinName(shard, 'block'), Math.ceil(blockDuration) * MILLISECOND)]
      : [hits];
  }

  isFor(ttl: number, limit: number, blockDuration: number, name: string): boolean {
    return ttl === this.ttl && limit === this.limit && blockDuration === this.blockDuration && name === this.name;
  }

  repeatRefusal(): StorageRecord | undefined {
    return this.last?.holds ? this.last.refusal : (this.last = undefined);
  }

  interpret(receipt: Receipt, place: number): StorageRecord | Promise<StorageRecord> {
    const { admitted, now, readings } = receipt;
    if (place >= admitted) return this.refuse(receipt);
    const { used, resetAt } = readings[0]!;
    const timeToExpire = Math.ceil((resetAt - now) / SECOND);
    return { totalHits: used - (admitted - 1 - place), timeToExpire, isBlocked: false, timeToBlockExpire: 0 };
  }

  private refuse(receipt: Receipt): StorageRecord | Promise<StorageRecord> {
    const { now, readings } = receipt;
    const { used, resetAt } = readings[0]!;
    const refusalAfter = (blockedFor: number): StorageRecord => ({
      totalHits: used + 1,
      timeToExpire: Math.ceil((resetAt - now) / SECOND),
      isBlocked: true,
      timeToBlockExpire: Math.max(1, Math.ceil(Math.max(blockedFor, used >= this.limit ? resetAt - now : 0) / SECOND)),
    });

    const block = readings[1];
    if (block?.used === 0) return startBlock(this.store, this.shard, this.counters[1]!).then(refusalAfter);
    const refusal = refusalAfter(block ? block.resetAt - now : 0);
    this.last = RememberedRefusal.of(refusal, this.counters, receipt);
    return refusal;
  }
}
