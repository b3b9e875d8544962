import { setTimeout as sleep } from 'node:timers/promises';
import { type CounterStore, isCost } from '../counters/counter-store';
import { type AppliedPolicy, applyPlan, type Caller, copyOf, type Plan, type Plans, type Policy } from '../plans/plan';
import { findPlanFaults, policyFaults, refuseFaults } from '../plans/plan-faults';
import { Allowance, type AllowanceSettings, type Hits } from './allowance';
import { BoundedMap } from './bounded-map';
import type { Decision, Refusal, Reservation, Unavailability, Usage } from './decision';
import { type Lane, reservationOf } from './lane';
import { REFUSAL_MEMORY_MS } from './refusal-memory';

/** Only a cache: a caller that drops out loses nothing but the time to work its allowance out again. */
const MAX_ALLOWANCES = 50_000;
const DEFAULT_ANONYMOUS_LIMIT = { limit: 300, window: 60 };

/** A timer may fire a little early. */
const RESET_WAIT_MS = REFUSAL_MEMORY_MS + 10;

export const DEFAULT_PREFIX = 'ropeline';

/** Redis is away, and the call means nothing in one process alone. */
export class LimiterUnavailableError extends Error {}

export type OutageMode = 'local' | 'allow' | 'refuse';

export interface LimiterOptions {
  plans: Plans;
  /** The categories that policies and routes may name. */
  categories?: readonly string[];
  /** Categories that stay open to a blocked key, and during an outage in `refuse` mode: status and billing, say. */
  essentialCategories?: readonly string[];
  /** The limit for each client address on requests without a caller. Default: 300 in 60 seconds. */
  anonymous?: Pick<Policy, 'limit' | 'window'>;
  /** While Redis is away: enforce the limits in each process alone (the default), admit everything, or answer 503. */
  outage?: OutageMode;
  /** The start of every counter's name in Redis. Default: `ropeline`. */
  prefix?: string;
}

/** Decides requests by their callers' plans. It knows nothing of HTTP. */
export class Limiter {
  private plans = new Map<string, Plan>();
  private readonly categories: readonly string[];
  private readonly anonymousPlan: Plan;
  private readonly outage: OutageMode;
  private readonly settings: AllowanceSettings;
  private readonly addressSettings: AllowanceSettings;
  private readonly allowances = new BoundedMap<string, Allowance>(MAX_ALLOWANCES);
  /** Apart from the callers', so that a flood of addresses cannot push those out. */
  private readonly addresses = new BoundedMap<string, Allowance>(MAX_ALLOWANCES / 5);

  constructor(
    private readonly store: CounterStore,
    {
      plans,
      categories = [],
      essentialCategories = [],
      anonymous,
      outage = 'local',
      prefix = DEFAULT_PREFIX,
    }: LimiterOptions,
  ) {
    const address: Policy = { scope: 'key', ...(anonymous ?? DEFAULT_ANONYMOUS_LIMIT) };
    refuseFaults('Invalid rate limits', policyFaults(['anonymous'], address, categories));
    this.categories = categories;
    this.setPlans(plans);
    this.anonymousPlan = { policies: { address } };
    this.outage = outage;
    this.settings = { store, namespace: store.namespace(prefix), essentialCategories };
    this.addressSettings = { ...this.settings, namespace: `${this.settings.namespace}:address` };
  }

  /** True while Redis is away. */
  get degraded(): boolean {
    return this.store.degraded;
  }

  /** Charges a request to every policy of its category, or to none. Answers at once where it need not ask Redis. */
  consume(caller: Caller, category?: string, cost = 1): Decision | Promise<Decision> {
    return this.decide(this.allowanceOf(caller).lane(category, cost), category);
  }

  /** Decides as `consume` does, for a cost that is known only afterwards. Unless it is settled, the charge stands. */
  async reserve(caller: Caller, category?: string, cost = 1): Promise<Reservation | Refusal | Unavailability> {
    const decision = await this.decide(this.allowanceOf(caller).reservingLane(category, cost), category);
    // An admission in an `allow` outage has charged nothing.
    return decision.outcome !== 'admitted' || 'settle' in decision
      ? (decision as Reservation | Refusal | Unavailability)
      : reservationOf(decision);
  }

  /**
   * Forgets the caller's usage, under one policy or those of every plan, and lifts its block. That includes what it
   * shares with its workspace. By the time it resolves, it holds in every process.
   */
  async reset(caller: Caller, policyName?: string): Promise<void> {
    const allowance = this.allowanceOf(caller);
    const everyPolicy = Array.from(this.plans.values(), (plan) => applyPlan(plan, caller)).flat();
    const policies = new Map(everyPolicy.map((policy) => [policy.name, policy]));
    const named = policyName === undefined ? undefined : policies.get(policyName);
    if (policyName !== undefined && !named)
      throw new Error(`The policy "${policyName}" is not one of: ${[...policies.keys()].join(', ')}.`);

    // A reading finds an outage first, in which forgetting would empty this process's own counts and then fail.
    await this.usage(caller);
    const receipt = this.degraded ? undefined : await allowance.forget(named ? [named] : [...policies.values()]);
    if (receipt?.askedAt === undefined) {
      if (this.degraded) throw new LimiterUnavailableError('Usage cannot be reset while Redis is away.');
      return;
    }
    // Other processes repeat a refusal for a moment, and may yet tally their last ones into a new block.
    await sleep(RESET_WAIT_MS);
    await allowance.forget([]);
  }

  /** Puts hits from a record of the app's own in place of a policy's usage, as after Redis has lost it. A month keeps its end. */
  async restore(caller: Caller, policyName: string, hits: readonly Hits[]): Promise<void> {
    const allowance = this.allowanceOf(caller);
    const policy = allowance.policies.find(({ name }) => name === policyName);
    if (!policy) throw new Error(`The plan "${caller.plan}" has no policy "${policyName}".`);
    if (hits.length === 0 || !hits.every(({ count, freeIn }) => isCost(count, 1) && freeIn > 0))
      throw new RangeError(
        'There must be hits, each with a whole count of 1 or more, and a time that is still to come.',
      );
    await allowance.restore(policy, hits);
  }

  /** Replaces the plans in this process, or throws and changes nothing. A policy's usage stays unless its window changes. */
  setPlans(plans: Plans): void {
    refuseFaults('Invalid rate limits', findPlanFaults(plans, this.categories));
    // Copied, because an app may change its own objects in place, and only what was checked may apply.
    this.plans = new Map(Object.entries(plans).map(([name, plan]) => [name, copyOf(plan)]));
    this.allowances.clear();
  }

  /** Charges a request that has no caller to its client address. */
  consumeAnonymous(address: string, category?: string): Decision | Promise<Decision> {
    const allowance =
      this.addresses.get(address) ??
      this.addresses.keep(address, new Allowance(this.addressSettings, { key: address, plan: '' }, this.anonymousPlan));
    return this.decide(allowance.lane(category, 1), category);
  }

  /** The caller's policies, with its overrides applied. */
  policies(caller: Caller): readonly AppliedPolicy[] {
    return this.allowanceOf(caller).policies;
  }

  /** The state of all the caller's policies. Charges nothing. */
  async usage(caller: Caller): Promise<Usage[]> {
    return (await this.store.charge(this.allowanceOf(caller).overview())).usage;
  }

  private decide(lane: Lane, category: string | undefined): Decision | Promise<Decision> {
    if (this.outage === 'local') return lane.repeatRefusal() ?? this.store.charge(lane);
    if (this.outage === 'allow') return this.decideOr(lane, { outcome: 'admitted', usage: [] });

    const isEssential = category !== undefined && this.settings.essentialCategories.includes(category);
    if (isEssential) return lane.repeatRefusal() ?? this.store.charge(lane);
    const unavailable: Decision = { outcome: 'unavailable', usage: [] };
    return this.store.degraded ? unavailable : this.decideOr(lane, unavailable);
  }

  /** The store always falls back to counting locally. This overrules what it decides then. */
  private async decideOr(lane: Lane, duringOutage: Decision): Promise<Decision> {
    const decision = await (lane.repeatRefusal() ?? this.store.charge(lane));
    if (!this.store.degraded || decision.outcome === 'not-in-plan') return decision;
    if (decision.outcome === 'admitted') await decision.slots?.free();
    return duringOutage;
  }

  private allowanceOf(caller: Caller): Allowance {
    const known = this.allowances.get(caller.key);
    if (known?.isFor(caller)) return known;

    const plan = this.plans.get(caller.plan);
    if (!plan)
      throw new Error(`The caller's plan "${caller.plan}" is not one of: ${[...this.plans.keys()].join(', ')}.`);
    return this.allowances.keep(caller.key, new Allowance(this.settings, caller, plan));
  }
}
