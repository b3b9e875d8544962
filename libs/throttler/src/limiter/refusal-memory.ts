import { performance } from 'node:perf_hooks';
import { type Counter, hasRoom, MILLISECOND, type Receipt } from '../counters/counter-store';

/** Bounds how stale the figures in a repeated refusal can be. A flood then costs Redis four calls a second. */
export const REFUSAL_MEMORY_MS = 250;

/** A refusal that can be repeated without asking Redis, while it is certain to hold. */
export class RememberedRefusal<Refusal> {
  private constructor(
    readonly refusal: Refusal,
    private readonly holdsUntil: number,
  ) {}

  /** @returns Nothing where this process did the counting, or where another could give slots back at any moment. */
  static of<Refusal>(
    refusal: Refusal,
    counters: readonly Counter[],
    { readings, now, askedAt }: Receipt,
  ): RememberedRefusal<Refusal> | undefined {
    if (askedAt === undefined) return undefined;
    const full = readings.filter(({ used }, index) => !hasRoom(counters[index]!, used));
    if (full.some(({ mayShrink }) => mayShrink)) return undefined;
    const changesIn = counters.some((counter) => !hasRoom(counter, 0))
      ? Infinity
      : Math.min(...full.map(({ resetAt }) => resetAt - now));
    // Counted from the question, not the answer, so that it never outlasts the refusal in Redis.
    return new RememberedRefusal(refusal, askedAt + Math.min(REFUSAL_MEMORY_MS, changesIn / MILLISECOND));
  }

  get holds(): boolean {
    return performance.now() < this.holdsUntil;
  }
}
