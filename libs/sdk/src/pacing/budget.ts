import type { RateLimitState } from './rate-limit-state';

/** A window this long may be a calendar month, which ends sooner than its length after a call. */
const SHORTEST_MONTH_MS = 28 * 86_400_000;

/** What a budget knew when a call was sent, to judge that call's reply by. */
export interface Mark {
  settled: number;
  held: number;
  sent: number;
}

/**
 * The client's model of one policy: its own calls, counted exactly, and an estimate of everyone else's.
 *
 * A call holds its slot from when it is sent until a window after its reply, which is never earlier than the server frees
 * it. What a reply reports beyond the client's own calls must be other people's.
 */
export class Budget {
  private limit = 0;
  private windowMs = 0;
  private others = 0;
  private resetAt = 0;
  private inFlight = 0;
  private sent = 0;
  /** When each answered call's slot frees, oldest first. `settled` counts all there ever were. */
  private readonly freeTimes: number[] = [];
  private settled = 0;

  /** When the next call can go. Infinite if that depends on a reply. */
  readyAt(now: number): number {
    while (this.freeTimes.length > 0 && this.freeTimes[0]! <= now) this.freeTimes.shift();
    // A limit of 0 is refused for good, and the server should say so.
    const lacking = this.limit === 0 ? 0 : this.inFlight + this.freeTimes.length + this.others + 1 - this.limit;
    if (lacking <= 0) return now;
    const ownFreeAt = this.freeTimes[lacking - 1] ?? Infinity;
    // Nobody tells us when other people's slots free, so at the reported reset one call goes to find out.
    const isUnsure = this.others > 0 || this.windowMs >= SHORTEST_MONTH_MS;
    return isUnsure && this.inFlight === 0 ? Math.min(ownFreeAt, this.resetAt) : ownFreeAt;
  }

  take(): Mark {
    this.inFlight += 1;
    this.sent += 1;
    return { settled: this.settled, held: this.inFlight + this.freeTimes.length, sent: this.sent };
  }

  /** @param charged False if the server is known not to have counted the call. */
  settle(mark: Mark, charged: boolean, report: RateLimitState | undefined, now: number): void {
    if (report) this.learn(mark, Number(charged), report, now);
    this.inFlight -= 1;
    if (!charged) return;
    this.freeTimes.push(now + this.windowMs);
    this.settled += 1;
  }

  private learn(
    mark: Mark,
    thisCall: number,
    { limit, window, remaining, resetIn }: RateLimitState,
    now: number,
  ): void {
    this.limit = limit;
    this.windowMs = window * 1000;
    this.resetAt = now + resetIn * 1000;

    const used = limit - remaining;
    const answeredBefore = Math.max(0, this.freeTimes.length - (this.settled - mark.settled));
    const ownAtLeast = answeredBefore + thisCall;
    const ownAtMost = mark.held - 1 + thisCall + (this.sent - mark.sent);
    // The server has freed more than we thought, as when a fixed window resets.
    if (ownAtLeast > used && remaining > 0) this.freeTimes.splice(0, Math.min(answeredBefore, ownAtLeast - used));
    this.others = Math.max(0, used - ownAtMost, Math.min(this.others, used - ownAtLeast));
  }
}
