import { onAbort } from '../abort';
import { abortError, type APIError, RateLimitError } from '../errors';
import type { PacingOptions } from '../options';
import { IS_CLOUDFLARE } from '../runtime';
import { Budget, type Mark } from './budget';
import type { RateLimitState } from './rate-limit-state';

/** `setTimeout` fires at once for anything longer. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** During a longer wait, one call goes this often, to find out whether the plan has changed. */
const PROBE_MS = 45_000;

/**
 * A Worker may share a client between its requests, and then no call may wait for another: Cloudflare ends a request that waits
 * on another's work, and a request that it ends never gives its slot back.
 */
const DEFAULTS = IS_CLOUDFLARE ? { pacing: false, maxConcurrency: Infinity } : { pacing: true, maxConcurrency: 64 };

/** One call, across its attempts. */
export interface Call {
  /** Routes of one category have the same policies. */
  category: string;
  /** Calls leave in this order, retries included. */
  number: number;
  maxRetryDelay: number;
  signal: AbortSignal | undefined;
  /** Set by the pacer once the call has had company in its category. */
  inBurst?: boolean;
}

export interface Answer {
  status: number;
  rateLimits: RateLimitState[];
  error?: APIError;
}

/** Leave to send. Call it once, with the answer if there was one. */
export type Release = (answer?: Answer) => void;

interface Waiter {
  call: Call;
  start: (release: Release) => void;
  fail: (error: Error) => void;
}

interface Lane {
  /** Unknown until the first answer. */
  budgets?: Map<string, Budget>;
  waiting: Waiter[];
  inFlight: number;
  closedUntil: number;
  answeredAt: number;
  /** When a call last got through, or the lane last began to be used. */
  progressAt: number;
  /** Whether `onWait` has been told of the present wait. */
  isWaitKnown?: boolean;
}

/** Queues calls, a lane for each category, and lets each go when every policy of its lane has room. */
export class Pacer {
  private readonly lanes = new Map<string, Lane>();
  private readonly budgets = new Map<string, Budget>();
  private readonly isPacing: boolean;
  private readonly maxConcurrency: number;
  private readonly spacingMs: number;
  private readonly onWait: PacingOptions['onWait'];
  private inFlight = 0;
  private nextSendAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({
    pacing = DEFAULTS.pacing,
    maxConcurrency = DEFAULTS.maxConcurrency,
    requestsPerSecond = Infinity,
    onWait,
  }: PacingOptions) {
    if (!(maxConcurrency >= 1 && requestsPerSecond > 0))
      throw new RangeError('maxConcurrency and requestsPerSecond must be positive.');
    this.isPacing = pacing;
    this.onWait = onWait;
    this.maxConcurrency = maxConcurrency;
    this.spacingMs = 1000 / requestsPerSecond;
  }

  acquire(call: Call): Promise<Release> {
    const lane = this.laneOf(call.category);
    const { signal } = call;
    if (lane.waiting.length + lane.inFlight > 0) call.inBurst = true;
    else if (!call.inBurst) lane.progressAt = performance.now();

    return new Promise((resolve, reject) => {
      const leave = () => {
        lane.waiting.splice(lane.waiting.indexOf(waiter), 1);
        if (lane.waiting.length === 0) lane.isWaitKnown = false;
        reject(abortError(signal!));
        this.dispatch();
      };
      const finish =
        <T>(settle: (value: T) => void) =>
        (value: T) => {
          stopListening();
          settle(value);
        };
      const waiter: Waiter = { call, start: finish(resolve), fail: finish(reject) };
      const stopListening = onAbort(signal, leave);
      lane.waiting.splice(lane.waiting.findLastIndex((other) => other.call.number < call.number) + 1, 0, waiter);
      this.dispatch();
    });
  }

  /** Whether a refused call may simply queue again: it lost its slot in a burst to another client, or it was a probe. */
  absorbsRefusal(call: Call, waitMs: number): boolean {
    const { budgets, progressAt } = this.laneOf(call.category);
    return (
      Boolean(budgets?.size) &&
      (call.inBurst ?? waitMs > PROBE_MS) &&
      performance.now() - progressAt <= call.maxRetryDelay
    );
  }

  private laneOf(category: string): Lane {
    let lane = this.lanes.get(category);
    if (!lane)
      this.lanes.set(category, (lane = { waiting: [], inFlight: 0, closedUntil: 0, answeredAt: 0, progressAt: 0 }));
    return lane;
  }

  private dispatch(): void {
    clearTimeout(this.timer);
    while (this.inFlight < this.maxConcurrency) {
      const now = performance.now();
      let next: Lane | undefined;
      let wakeAt = Infinity;
      for (const lane of this.lanes.values()) {
        if (lane.waiting.length === 0) continue;
        const readyAt = Math.max(this.readyAt(lane, now), this.nextSendAt);
        if (readyAt > now) wakeAt = Math.min(wakeAt, readyAt);
        else if (!next || lane.waiting[0]!.call.number < next.waiting[0]!.call.number) next = lane;
      }
      if (!next) {
        if (wakeAt < Infinity)
          this.timer = setTimeout(() => this.dispatch(), Math.min(Math.ceil(wakeAt - now), LONGEST_TIMER_MS));
        return;
      }
      this.start(next, now);
    }
  }

  private readyAt(lane: Lane, now: number): number {
    if (!this.isPacing) return now;
    let readyAt = Math.max(lane.closedUntil, !lane.budgets && lane.inFlight > 0 ? Infinity : now);
    for (const budget of lane.budgets?.values() ?? []) readyAt = Math.max(readyAt, budget.readyAt(now));
    if (readyAt === now || readyAt === Infinity) return readyAt;
    // Rather than wait too long or fail unasked, one call finds out whether the plan has changed.
    const probeAt = readyAt - now > lane.waiting[0]!.call.maxRetryDelay ? now : lane.answeredAt + PROBE_MS;
    if (readyAt <= probeAt) return readyAt;
    if (lane.inFlight > 0) return Infinity;
    if (probeAt > now) this.announceWait(lane, readyAt - now);
    return probeAt;
  }

  private announceWait(lane: Lane, waitMs: number): void {
    if (lane.isWaitKnown) return;
    lane.isWaitKnown = true;
    const wait = { category: lane.waiting[0]!.call.category, until: new Date(Date.now() + waitMs) };
    // Apart from the queue, which a faulty callback must not stop.
    queueMicrotask(() => this.onWait?.(wait));
  }

  private start(lane: Lane, now: number): void {
    // A timer that fires late does not slow the rate, but an idle spell earns no burst.
    this.nextSendAt = (now - this.nextSendAt < this.spacingMs / 2 ? this.nextSendAt : now) + this.spacingMs;
    this.inFlight += 1;
    lane.inFlight += 1;
    const marks = new Map<Budget, Mark>();
    for (const budget of lane.budgets?.values() ?? []) marks.set(budget, budget.take());

    lane.waiting.shift()!.start((answer) => {
      this.inFlight -= 1;
      lane.inFlight -= 1;
      if (this.isPacing) this.learn(lane, marks, answer);
      this.dispatch();
    });
  }

  private learn(lane: Lane, marks: Map<Budget, Mark>, answer: Answer | undefined): void {
    const now = performance.now();
    lane.answeredAt = now;
    const { status = 500, rateLimits = [], error } = answer ?? {};
    const charged = status !== 429;
    // A 401 has the limits of the address, and a proxy's error has none.
    const tellsPolicies = status !== 401 && (rateLimits.length > 0 || (status < 500 && charged));

    if (tellsPolicies) lane.budgets = new Map();
    for (const report of tellsPolicies ? rateLimits : []) {
      const budget = this.budgets.get(report.policy) ?? new Budget();
      this.budgets.set(report.policy, budget);
      lane.budgets?.set(report.policy, budget);
      budget.settle(marks.get(budget) ?? budget.take(), charged, report, now);
      marks.delete(budget);
    }
    for (const [budget, mark] of marks) budget.settle(mark, charged, undefined, now);

    if (error instanceof RateLimitError) return this.close(lane, error, now);
    lane.progressAt = now;
    if (tellsPolicies) lane.isWaitKnown = false;
    // A probe got through, so the long wait that the lane was told of is over.
    if (tellsPolicies && lane.inFlight === 0 && rateLimits.every(({ remaining }) => remaining > 0))
      lane.closedUntil = 0;
  }

  private close(lane: Lane, error: RateLimitError, now: number): void {
    const wait = (error.retryAfter ?? 0) * 1000;
    lane.closedUntil = now + wait;
    const impatient = lane.waiting.filter(({ call }) => wait > call.maxRetryDelay);
    lane.waiting = lane.waiting.filter(({ call }) => wait <= call.maxRetryDelay);
    for (const { fail } of impatient) fail(error);
  }
}
