import type { CounterStore } from '../counters/counter-store';
import type { AppliedPolicy, Caller, Plan, Plans, Policy } from '../plans/plan';
import { findPlanFaults, policyFaults } from '../plans/plan-faults';
import { Allowance, type AllowanceSettings } from './allowance';
import { BoundedMap } from './bounded-map';
import type { Decision, Usage } from './decision';
import type { Lane } from './lane';

/** Only a cache: a caller that drops out loses nothing but the time to work its allowance out again. */
const MAX_ALLOWANCES = 50_000;
const DEFAULT_ANONYMOUS_LIMIT = { limit: 300, window: 60 };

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
  private readonly plans: Map<string, Plan>;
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
      prefix = 'ropeline',
    }: LimiterOptions,
  ) {
    const address: Policy = { scope: 'key', ...(anonymous ?? DEFAULT_ANONYMOUS_LIMIT) };
    const faults = [...findPlanFaults(plans, categories), ...policyFaults(['anonymous'], address, categories)];
    if (faults.length > 0) {
      throw new Error(
        ['Invalid rate limits:', ...faults.map(({ path, message }) => `${path.join('.')} ${message}`)].join('\n'),
      );
    }

    this.plans = new Map(Object.entries(plans));
    this.anonymousPlan = { policies: { address } };
    this.outage = outage;
    this.settings = { store, prefix, essentialCategories };
    this.addressSettings = { ...this.settings, prefix: `${prefix}:address` };
  }

  /** True while Redis is away. */
  get degraded(): boolean {
    return this.store.degraded;
  }

  /** Charges a request to every policy of its category, or to none. Answers at once where it need not ask Redis. */
  consume(caller: Caller, category?: string, cost = 1): Decision | Promise<Decision> {
    return this.decide(this.allowanceOf(caller), category, cost);
  }

  /** Charges a request that has no caller to its client address. */
  consumeAnonymous(address: string, category?: string): Decision | Promise<Decision> {
    const allowance =
      this.addresses.get(address) ??
      this.addresses.keep(address, new Allowance(this.addressSettings, { key: address, plan: '' }, this.anonymousPlan));
    return this.decide(allowance, category, 1);
  }

  /** The caller's policies, with its overrides applied. */
  policies(caller: Caller): readonly AppliedPolicy[] {
    return this.allowanceOf(caller).policies;
  }

  /** The state of all the caller's policies. Charges nothing. */
  async usage(caller: Caller): Promise<Usage[]> {
    return (await this.store.charge(this.allowanceOf(caller).overview())).usage;
  }

  private decide(allowance: Allowance, category: string | undefined, cost: number): Decision | Promise<Decision> {
    const lane = allowance.lane(category, cost);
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
    return this.store.degraded && decision.outcome !== 'not-in-plan' ? duringOutage : decision;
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
