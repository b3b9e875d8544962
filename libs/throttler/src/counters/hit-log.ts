import { type Counter, MAX_USED, type Refund, tickOf } from './counter-store';

const FREE_AT = 0;
const TOTAL = 1;
const BUCKET = 2;

/**
 * One counter's buckets, as described in counter-store.ts. They carry running totals, which makes usage a subtraction and
 * "when will so many be free" a binary search. It is never empty: the store drops a log that has run out.
 */
export class HitLog {
  /** The buckets that free at this time or later have changed since they were saved. */
  changedFrom = 0;
  /** When it first took a returnable charge, or 0. */
  returnableSince = 0;
  /** When it last took over a reading from Redis, or 0. */
  copiedAt = 0;

  /** Where the live buckets begin. */
  private first = 0;
  /** The running total of the last bucket that was freed. */
  private freed = 0;
  /** Worked out at its first use. */
  private tick = 0;

  /** @param buckets Pairs of "frees at" and running total, flat so that V8 keeps them as unboxed doubles. */
  constructor(private buckets: number[]) {}

  get used(): number {
    return this.buckets[this.buckets.length - BUCKET + TOTAL]! - this.freed;
  }

  get emptyAt(): number {
    return this.buckets[this.buckets.length - BUCKET + FREE_AT]!;
  }

  /** `now` must be before `emptyAt`. */
  expire(now: number): void {
    if (this.buckets[this.first + FREE_AT]! > now) return;
    this.first = this.findBucket(FREE_AT, now + 1);
    this.freed = this.buckets[this.first - BUCKET + TOTAL]!;
    if (this.first * 2 < this.buckets.length && this.freed < MAX_USED) return;
    // The totals start again too, or they would outgrow what a double counts exactly.
    this.buckets = this.toArray();
    this.first = this.freed = 0;
  }

  add({ cost, window, fixed }: Counter, now: number): void {
    const { buckets, emptyAt, used } = this;
    if (used === MAX_USED) return;
    const last = buckets.length - BUCKET;
    const total = buckets[last + TOTAL]! + Math.min(cost, MAX_USED - used);
    const freeAt = fixed ? emptyAt : Math.max(emptyAt, now + window);
    if (!this.isOneTick(freeAt, emptyAt, window)) {
      buckets.push(freeAt, total);
      if (freeAt < this.changedFrom) this.changedFrom = freeAt;
    } else {
      buckets[last + FREE_AT] = freeAt;
      buckets[last + TOTAL] = total;
      if (emptyAt < this.changedFrom) this.changedFrom = emptyAt;
    }
  }

  /** May leave it with nothing used, and then it must be dropped. */
  giveBack({ window, fixed }: Counter, { slots, chargedAt, isShared }: Refund, now: number): void {
    if (this.returnableSince === 0 || this.returnableSince > chargedAt) return;
    // Redis's reading has replaced a charge that only this process had.
    if (!isShared && chargedAt < this.copiedAt) return;
    const { buckets } = this;
    const dueAt = chargedAt + window;
    const bucket = fixed ? this.first : this.findBucket(FREE_AT, dueAt);
    if (!fixed && dueAt <= now && !this.isOneTick(dueAt, buckets[bucket + FREE_AT]!, window)) return;

    // A copy has one slot in its first bucket and all others in its second, so a charge may lie in both.
    const last = isShared ? Math.max(bucket, this.findBucket(FREE_AT, this.copiedAt + window)) : bucket;
    const before = this.totalBefore(bucket);
    const taken = Math.min(slots, buckets[last + TOTAL]! - before);
    for (let later = bucket + TOTAL; later < buckets.length; later += BUCKET)
      buckets[later] = Math.max(before, buckets[later]! - taken);
    while (this.used > 0 && buckets[bucket + TOTAL] === before) buckets.splice(bucket, BUCKET);
    this.changedFrom = 0;
  }

  /** Makes it `used` slots, of which one frees at `firstFreeAt` and the rest at `emptyAt`. */
  replace(used: number, firstFreeAt: number, emptyAt: number): void {
    // In place: a new array for every reply from Redis would keep the garbage collector busy.
    const { buckets } = this;
    const last = firstFreeAt < emptyAt ? BUCKET : 0;
    if (buckets.length !== last + BUCKET) buckets.length = last + BUCKET;
    buckets[FREE_AT] = firstFreeAt;
    buckets[TOTAL] = 1;
    buckets[last + FREE_AT] = emptyAt;
    buckets[last + TOTAL] = used;
    this.first = this.freed = 0;
  }

  /** Keeps it from coming back to life if the clock is set back. */
  retire(): void {
    this.replace(0, 0, 0);
  }

  /** When at least `slots` will have come free, and at least one. */
  freesAt(slots: number): number {
    const bucket = slots <= 1 ? this.first : this.findBucket(TOTAL, this.freed + slots);
    return this.buckets[bucket + FREE_AT]!;
  }

  /** The live buckets that free at `from` or later, in the form that the constructor takes. */
  toArray(from = 0): number[] {
    const start = this.findBucket(FREE_AT, from);
    const before = this.totalBefore(start);
    const tail = this.buckets.slice(start);
    for (let index = TOTAL; index < tail.length; index += BUCKET) tail[index]! -= before;
    return tail;
  }

  /** Puts what `toArray(from)` gave in place of the buckets that free at `from` or later. */
  replaceFrom(from: number, tail: readonly number[]): void {
    if (this.emptyAt >= from) this.buckets.length = this.findBucket(FREE_AT, from);
    const before = this.totalBefore(this.buckets.length);
    tail.forEach((value, index) => this.buckets.push(index % BUCKET === TOTAL ? value + before : value));
  }

  private isOneTick(time: number, other: number, window: number): boolean {
    this.tick ||= tickOf(window);
    return Math.ceil(time / this.tick) === Math.ceil(other / this.tick);
  }

  private totalBefore(bucket: number): number {
    return bucket > this.first ? this.buckets[bucket - BUCKET + TOTAL]! : this.freed;
  }

  /** The first live bucket whose `field` is at least `least`, or else the last bucket. */
  private findBucket(field: number, least: number): number {
    let low = this.first / BUCKET;
    let high = this.buckets.length / BUCKET - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.buckets[middle * BUCKET + field]! >= least) high = middle;
      else low = middle + 1;
    }
    return low * BUCKET;
  }
}
