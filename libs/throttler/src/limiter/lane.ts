import {
  type Counter,
  type CounterStore,
  hasRoom,
  isCost,
  MAX_COST,
  type Receipt,
  SECOND,
  type Ticket,
} from '../counters/counter-store';
import type { AppliedPolicy } from '../plans/plan';
import type { Blocker } from './blocker';
import { type Admission, type Refusal, type Reservation, tightest, type Usage } from './decision';
import { Hold } from './hold';
import { RememberedRefusal } from './refusal-memory';

export type Purpose = 'consume' | 'reserve' | 'read';

export interface LaneSettings {
  store: CounterStore;
  shard: string;
  purpose: Purpose;
  cost: number;
  policies: readonly AppliedPolicy[];
  /** One for each policy. */
  counters: readonly Counter[];
  blocker?: Blocker;
}

/** One caller's requests to one category at one cost: the counters that they charge, and what a receipt means for them. */
export class Lane implements Ticket<Admission | Refusal> {
  readonly shard: string;
  readonly cost: number;
  readonly counters: readonly Counter[];
  readonly readOnly: boolean;
  queueNumber = 0;

  private readonly policies: readonly AppliedPolicy[];
  private readonly blocker: Blocker | undefined;
  /** Kept only where an admission has something to give back. */
  private readonly holding: LaneSettings | undefined;
  private last: RememberedRefusal<Refusal> | undefined = undefined;

  constructor(settings: LaneSettings) {
    const { shard, purpose, cost, policies, counters, blocker } = settings;
    this.shard = shard;
    this.cost = cost;
    this.counters = blocker ? [...counters, blocker.counter] : counters;
    this.readOnly = purpose === 'read';
    this.policies = policies;
    this.blocker = blocker;
    this.holding =
      purpose === 'reserve' || (purpose === 'consume' && policies.some(isConcurrent)) ? settings : undefined;
  }

  repeatRefusal(): Refusal | undefined {
    return this.last?.holds ? this.tally(this.last.refusal) : (this.last = undefined);
  }

  interpret(receipt: Receipt, place: number): Admission | Refusal {
    const { admitted, readings, now } = receipt;
    const admittedAfterThis = Math.max(0, admitted - 1 - place);
    const usage = new Array<Usage>(this.policies.length);
    for (let index = 0; index < usage.length; index++) {
      const policy = this.policies[index]!;
      const { cost, months } = this.counters[index]!;
      const used = readings[index]!.used - admittedAfterThis * cost;
      const resetAt = this.resetOf(index, receipt);
      const month = months?.at(now);
      usage[index] = {
        policy,
        used,
        remaining: Math.max(0, policy.limit - used),
        resetTime: Math.ceil(resetAt / SECOND),
        resetIn: Math.ceil((resetAt - now) / SECOND),
        window: month ? (month.end - month.start) / SECOND : (policy.window as number),
      };
    }
    if (place >= admitted && !this.readOnly) return this.refuse(usage, receipt);
    return this.holding ? admitWithHolds(this.holding, usage, receipt) : { outcome: 'admitted', usage };
  }

  /** Nobody knows when a running request will end, so its slot is worth asking for again in a second. */
  private resetOf(index: number, { readings, now }: Receipt): number {
    const { resetAt } = readings[index]!;
    const policy = this.policies[index];
    return policy && isConcurrent(policy) ? Math.min(resetAt, now + SECOND) : resetAt;
  }

  private refuse(usage: Usage[], receipt: Receipt): Refusal {
    const lacking = usage.find((_, index) => !hasRoom(this.counters[index]!, 0));
    const refusal: Refusal = lacking ? { outcome: 'not-in-plan', usage, cause: lacking } : this.blame(usage, receipt);
    this.last = RememberedRefusal.of(refusal, this.counters, receipt);
    return this.tally(refusal);
  }

  private blame(usage: Usage[], receipt: Receipt): Refusal {
    const full = receipt.readings
      .map(({ used }, index) => ({
        isFull: !hasRoom(this.counters[index]!, used),
        resetAt: this.resetOf(index, receipt),
        usage: usage[index],
      }))
      .filter(({ isFull }) => isFull)
      .sort((a, b) => b.resetAt - a.resetAt);
    // The block is the one counter without a policy.
    const blocked = full.some((counter) => !counter.usage);
    const { resetAt } = full[0]!;
    const { policy, used, remaining, window } = full.find((counter) => counter.usage)?.usage ?? tightest(usage)!;
    const cause = {
      policy,
      used,
      remaining: blocked ? 0 : remaining,
      resetTime: Math.ceil(resetAt / SECOND),
      resetIn: Math.ceil((resetAt - receipt.now) / SECOND),
      window,
    };
    return { outcome: blocked ? 'blocked' : 'limited', usage, cause };
  }

  private tally(refusal: Refusal): Refusal {
    if (this.blocker && refusal.outcome === 'limited' && this.isOwnFault(refusal)) this.blocker.countRefusal();
    return refusal;
  }

  /** A full workspace is not this key's fault. */
  private isOwnFault({ usage }: Refusal): boolean {
    return usage.some(
      ({ policy, remaining }, index) =>
        policy.scope === 'key' && policy.mode === 'enforce' && remaining < this.counters[index]!.cost,
    );
  }
}

function isConcurrent({ algorithm }: AppliedPolicy): boolean {
  return algorithm === 'concurrent';
}

function admitWithHolds(lane: LaneSettings, usage: Usage[], receipt: Receipt): Admission | Reservation {
  const holdOn = (concurrent: boolean) => {
    const counters = lane.counters.filter((_, index) => isConcurrent(lane.policies[index]!) === concurrent);
    return counters.length > 0 ? new Hold(lane.store, lane.shard, counters, receipt) : undefined;
  };
  const admission: Admission = { outcome: 'admitted', usage, slots: holdOn(true) };
  return lane.purpose === 'reserve' ? reservationOf(admission, holdOn(false)) : admission;
}

export function reservationOf(admission: Admission, charge?: Hold): Reservation {
  return {
    ...admission,
    async settle(actualCost) {
      if (!isCost(actualCost, 0))
        throw new RangeError(`An actual cost must be a whole number from 0 to ${MAX_COST}, not ${actualCost}.`);
      await Promise.all([charge?.settle(actualCost), admission.slots?.free()]);
    },
  };
}
