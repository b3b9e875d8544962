/**
 * The counting primitive, which `MemoryCounters` and the Redis script each implement.
 *
 * A counter is a log of buckets, oldest first. A bucket holds the hits of one tick, and frees them one window after the
 * last of them or after the tick's end. So no slot frees early, none more than a tick late, and a log has at most 7,200
 * buckets whatever its limit. A fixed window is a log whose only bucket takes every hit.
 *
 * The time of a charge tells which bucket has it, so a charge can be undone without being stored by itself. Settling,
 * concurrency and resets all rest on that.
 *
 * All times are whole microseconds on the store's own clock.
 */

import type { HitLog } from './hit-log';
import type { Months } from './months';

export const MILLISECOND = 1_000;
export const SECOND = 1_000_000;
/** A limit that no usage reaches. Not `Infinity`, which JSON lacks. */
export const UNLIMITED = 1e30;
export const MAX_COST = 1e12;
/** A counter takes no more than this, which a bucket in Redis can hold in its six bytes. */
export const MAX_USED = 2e14;

export interface Counter {
  readonly name: string;
  readonly limit: number;
  /** What one request adds. With limit 0, a cost of 0 makes a block: it refuses while the counter is not empty. */
  readonly cost: number;
  readonly window: number;
  readonly fixed: boolean;
  /** Makes a fixed window end with its month. */
  readonly months?: Months;
  /** Whether the charge may be given back. */
  readonly returnable?: boolean;
  /** Done first, whether or not the request is admitted. */
  readonly undo?: Refund | 'all';
  /** Where `MemoryCounters` last found this counter, which spares it a look-up. */
  log?: HitLog;
}

/** Gives back slots of a returnable charge, unless they have come free or been reset since. */
export interface Refund {
  slots: number;
  chargedAt: number;
  /** Whether Redis has the charge, and not only this process. */
  isShared: boolean;
}

/**
 * At most a 3,600th of the window, and at least 1 ms. Ticks line up with seconds, so that in a window of up to two hours
 * their rounding never moves a reset time.
 */
export function tickOf(window: number): number {
  if (window >= 3_600 * SECOND) return Math.floor(window / (3_600 * SECOND)) * SECOND;
  let perSecond = Math.min(1_000, Math.ceil((3_600 * SECOND) / window));
  while (SECOND % perSecond !== 0) perSecond += 1;
  return SECOND / perSecond;
}

export function isCost(cost: number, least: 0 | 1): boolean {
  return Number.isInteger(cost) && cost >= least && cost <= MAX_COST;
}

export function hasRoom({ cost, limit }: Counter, used: number): boolean {
  return used + cost <= limit;
}

export interface Reading {
  /** After the admitted requests were charged. */
  used: number;
  /** When the next slot frees or, if one is not enough for another request, the last slot that it needs. */
  resetAt: number;
  /** Whether it has taken returnable charges, so that slots may come free sooner. */
  mayShrink: boolean;
}

/** The store's answer to one or more identical requests. */
export interface Receipt {
  /** How many of them, from the first, were charged to every counter. The rest were charged to none. */
  admitted: number;
  now: number;
  /** One for each of the ticket's counters. */
  readings: Reading[];
  /** `performance.now()` when Redis was asked. Absent when this process did the counting. */
  askedAt?: number;
}

/** A kind of request. Requests that present the same ticket object at once are decided together. */
export interface Ticket<Result> {
  readonly counters: readonly Counter[];
  /** Counters of one shard share a Redis Cluster slot. */
  readonly shard: string;
  /** Reads the counters and admits nothing. */
  readonly readOnly?: boolean;
  /** The result for the request at `place` (from 0) among those that the receipt answers. */
  interpret(receipt: Receipt, place: number): Result;
  /** Where `RedisCounters` last queued it, which spares it a look-up. */
  queueNumber?: number;
}

export interface CounterStore {
  /** True while counters that should be shared are kept by this process alone. */
  readonly degraded: boolean;
  /** What the names of an app's counters start with. */
  namespace(prefix: string): string;
  /** Resolves once the store is usable, shared or degraded. Rejects if it is set up so that it never could be shared. */
  open(prefix?: string): Promise<void>;
  charge<Result>(ticket: Ticket<Result>): Result | Promise<Result>;
  close(): void;
}

/** A ticket for callers that want the receipt itself. */
export function plainTicket(shard: string, counters: readonly Counter[], readOnly = false): Ticket<Receipt> {
  return { shard, counters, readOnly, interpret: (receipt) => receipt };
}

/** The counter with an undoing, and a cost that no limit refuses. */
export function adjusted(counter: Counter, undo: Counter['undo'], cost = 0): Counter {
  return { ...counter, limit: UNLIMITED, cost, undo };
}
