/**
 * The counting primitive, which `MemoryCounters` and the Redis script each implement.
 *
 * A counter is a log of buckets, oldest first. A bucket holds the hits of one tick (a 3,600th of the window, and at
 * least 1 ms) and frees them one window after the last of them. So no slot frees early, none more than a tick late, and
 * a log has at most 3,601 buckets whatever its limit. Buckets carry running totals, which makes usage a subtraction and
 * "when will so many be free" a binary search. A fixed window is a log whose only bucket takes every hit.
 *
 * All times are whole microseconds on the store's own clock.
 */

import type { HitLog } from './hit-log';

export const MILLISECOND = 1_000;
export const SECOND = 1_000_000;
export const UNLIMITED = Number.MAX_SAFE_INTEGER;

export interface Counter {
  readonly name: string;
  readonly limit: number;
  /** What one request adds. With limit 0, a cost of 0 makes a block: it refuses while the counter is not empty. */
  readonly cost: number;
  readonly window: number;
  readonly fixed: boolean;
  /** Where `MemoryCounters` last found this counter, which spares it a look-up. */
  log?: HitLog;
}

export function tickOf(window: number): number {
  return Math.max(MILLISECOND, Math.floor(window / 3600));
}

export function hasRoom({ cost, limit }: Counter, used: number): boolean {
  return used + cost <= limit;
}

export interface Reading {
  /** After the admitted requests were charged. */
  used: number;
  /** When the next slot frees or, if one is not enough for another request, the last slot that it needs. */
  resetAt: number;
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
}

export interface CounterStore {
  /** True while counters that should be shared are kept by this process alone. */
  readonly degraded: boolean;
  /** Resolves once the store is usable, shared or degraded. */
  open(): Promise<void>;
  charge<Result>(ticket: Ticket<Result>): Result | Promise<Result>;
  close(): void;
}

/** A ticket for callers that want the receipt itself. */
export function plainTicket(shard: string, counters: readonly Counter[], readOnly = false): Ticket<Receipt> {
  return { shard, counters, readOnly, interpret: (receipt) => receipt };
}
