import { performance } from 'node:perf_hooks';
import { type Counter, hasRoom, MILLISECOND, type Receipt, SECOND, type Ticket } from '../counters/counter-store';
import type { AppliedPolicy } from '../plans/plan';
import type { Blocker } from './blocker';
import { type Admission, type Refusal, tightest, type Usage } from './decision';

/** Bounds how stale the figures in a repeated refusal can be. A flood then costs Redis four calls a second. */
const REFUSAL_MEMORY_MS = 250;

/** One caller's requests to one category at one cost: the counters that they charge, and what a receipt means for them. */
export class Lane implements Ticket<Admission | Refusal> {
  readonly counters: readonly Counter[];

  private lastRefusal: { refusal: Refusal; holdsUntil: number } | undefined;

  /** @param policyCounters One for each policy. */
  constructor(
    readonly shard: string,
    readonly cost: number,
    private readonly policies: readonly AppliedPolicy[],
    policyCounters: readonly Counter[],
    private readonly blocker?: Blocker,
    readonly readOnly = false,
  ) {
    this.counters = blocker ? [...policyCounters, blocker.counter] : policyCounters;
  }

  /** Refuses without asking Redis, while its last refusal is certain to hold. */
  repeatRefusal(): Refusal | undefined {
    if (!this.lastRefusal) return undefined;
    if (performance.now() < this.lastRefusal.holdsUntil) return this.tally(this.lastRefusal.refusal);
    return (this.lastRefusal = undefined);
  }

  interpret(receipt: Receipt, place: number): Admission | Refusal {
    const { admitted, readings, now } = receipt;
    const chargedAfterThis = Math.max(0, admitted - 1 - place) * this.cost;
    const usage = new Array<Usage>(this.policies.length);
    for (let index = 0; index < usage.length; index++) {
      const policy = this.policies[index]!;
      const reading = readings[index]!;
      const used = reading.used - chargedAfterThis;
      usage[index] = {
        policy,
        used,
        remaining: Math.max(0, policy.limit - used),
        resetTime: Math.ceil(reading.resetAt / SECOND),
        resetIn: Math.ceil((reading.resetAt - now) / SECOND),
      };
    }
    return place < admitted || this.readOnly ? { outcome: 'admitted', usage } : this.refuse(usage, receipt);
  }

  private refuse(usage: Usage[], { readings, now, askedAt }: Receipt): Refusal {
    let refusal: Refusal;
    let changesAt = Infinity;

    const lacking = usage.find((_, index) => !hasRoom(this.counters[index]!, 0));
    if (lacking) {
      refusal = { outcome: 'not-in-plan', usage, cause: lacking };
    } else {
      const full = readings
        .map(({ used, resetAt }, index) => ({
          resetAt,
          usage: usage[index],
          hasRoom: hasRoom(this.counters[index]!, used),
        }))
        .filter(({ hasRoom }) => !hasRoom)
        .sort((a, b) => b.resetAt - a.resetAt);
      // The block is the one counter without a policy.
      const blocked = full.some((counter) => !counter.usage);
      const { resetAt } = full[0]!;
      const cause = {
        ...(full.find((counter) => counter.usage)?.usage ?? tightest(usage)!),
        ...(blocked && { remaining: 0 }),
        resetTime: Math.ceil(resetAt / SECOND),
        resetIn: Math.ceil((resetAt - now) / SECOND),
      };
      refusal = { outcome: blocked ? 'blocked' : 'limited', usage, cause };
      changesAt = full.at(-1)!.resetAt;
    }

    if (askedAt !== undefined) {
      // Counted from the question, not the answer, so that it never outlasts the refusal in Redis.
      this.lastRefusal = {
        refusal,
        holdsUntil: askedAt + Math.min(REFUSAL_MEMORY_MS, (changesAt - now) / MILLISECOND),
      };
    }
    return this.tally(refusal);
  }

  private tally(refusal: Refusal): Refusal {
    // A full workspace is not this key's fault.
    const isOwnFault = ({ policy, remaining }: Usage) =>
      policy.scope === 'key' && policy.mode === 'enforce' && remaining < this.cost;
    if (this.blocker && refusal.outcome === 'limited' && refusal.usage.some(isOwnFault)) this.blocker.countRefusal();
    return refusal;
  }
}
