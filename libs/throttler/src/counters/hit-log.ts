import { type Counter, tickOf } from './counter-store';

const FREE_AT = 0;
const TOTAL = 1;
const BUCKET = 2;

/** One counter's buckets, as described in counter-store.ts. It is never empty: the store drops a log that has run out. */
export class HitLog {
  /** The buckets that free at this time or later have changed since they were saved. */
  changedFrom = 0;

  /** Where the live buckets begin. */
  private first = 0;
  /** The running total of the last bucket that was freed. */
  private freed = 0;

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
    if (this.first * 2 < this.buckets.length) return;
    this.buckets = this.buckets.slice(this.first);
    this.first = 0;
  }

  add({ cost, window, fixed }: Counter, now: number): void {
    const { buckets, emptyAt } = this;
    const last = buckets.length - BUCKET;
    const total = buckets[last + TOTAL]! + cost;
    const freeAt = fixed ? emptyAt : Math.max(emptyAt, now + window);
    const tick = tickOf(window);
    if (Math.ceil(freeAt / tick) > Math.ceil(emptyAt / tick)) {
      buckets.push(freeAt, total);
      if (freeAt < this.changedFrom) this.changedFrom = freeAt;
    } else {
      buckets[last + FREE_AT] = freeAt;
      buckets[last + TOTAL] = total;
      if (emptyAt < this.changedFrom) this.changedFrom = emptyAt;
    }
  }

  /** Makes it `used` slots, of which one frees at `firstFreeAt` and the rest at `emptyAt`. */
  replace(used: number, firstFreeAt: number, emptyAt: number): void {
    // In place: a new array for every reply from Redis would keep the garbage collector busy.
    const { buckets } = this;
    if (buckets.length !== 2 * BUCKET) buckets.length = 2 * BUCKET;
    buckets[FREE_AT] = firstFreeAt;
    buckets[TOTAL] = Math.min(1, used);
    buckets[BUCKET + FREE_AT] = emptyAt;
    buckets[BUCKET + TOTAL] = used;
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
    return this.buckets.slice(start).map((value, index) => (index % BUCKET === TOTAL ? value - before : value));
  }

  /** Puts what `toArray(from)` gave in place of the buckets that free at `from` or later. */
  replaceFrom(from: number, tail: readonly number[]): void {
    if (this.emptyAt >= from) this.buckets.length = this.findBucket(FREE_AT, from);
    const before = this.totalBefore(this.buckets.length);
    tail.forEach((value, index) => this.buckets.push(index % BUCKET === TOTAL ? value + before : value));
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
