import { createHash } from 'node:crypto';
import {
  adjusted,
  type Counter,
  type CounterStore,
  isCost,
  MAX_COST,
  plainTicket,
  type Receipt,
  SECOND,
  UNLIMITED,
} from '../counters/counter-store';
import { Months } from '../counters/months';
import { type AppliedPolicy, applyPlan, type Caller, type Plan } from '../plans/plan';
import { callerFaults, refuseFaults } from '../plans/plan-faults';
import { Blocker } from './blocker';
import { Lane, type Purpose } from './lane';

const LONGEST_MONTH_SECONDS = 31 * 86_400;

export interface AllowanceSettings {
  store: CounterStore;
  namespace: string;
  essentialCategories: readonly string[];
}

/** So many hits, which come free in so many seconds. */
export interface Hits {
  count: number;
  freeIn: number;
}

/** What one caller may do under its present terms, worked out once and kept until they change. */
export class Allowance {
  // The caller's fields are copied, because an app may change its own object in place.
  private readonly key: string;
  private readonly plan: string;
  private readonly workspace: string | undefined;
  private readonly sandbox: boolean | undefined;
  private readonly revision: number | undefined;
  private readonly overrides: string | undefined;
  private readonly periodStart: number | undefined;
  readonly policies: readonly AppliedPolicy[];
  private readonly months: Months;
  /** The braces make Redis Cluster keep a workspace's counters in one slot, as one script call needs. */
  private readonly shard: string;
  private readonly productionShard: string;
  private readonly blocker: Blocker | undefined;
  /** Made at the second category. A map for every caller would spread the objects that a decision reads over more memory. */
  private otherLanes: Map<string | undefined, Lane> | undefined = undefined;
  private lastCategory: string | undefined = undefined;
  private lastLane: Lane | undefined = undefined;

  constructor(
    private readonly settings: AllowanceSettings,
    caller: Caller,
    plan: Plan,
  ) {
    if (caller.overrides ?? caller.periodStart) refuseFaults('Invalid caller', callerFaults(caller));
    this.key = caller.key;
    this.plan = caller.plan;
    this.workspace = caller.workspace;
    this.sandbox = caller.sandbox;
    this.revision = caller.revision;
    this.overrides = caller.overrides && JSON.stringify(caller.overrides);
    this.periodStart = caller.periodStart?.valueOf();
    this.policies = applyPlan(plan, caller);
    this.months = Months.of(caller.periodStart);
    const workspace = caller.workspace === undefined ? `k:${escapeId(caller.key)}` : `w:${escapeId(caller.workspace)}`;
    this.productionShard = `${settings.namespace}:{${workspace}}`;
    this.shard = caller.sandbox ? `${this.productionShard}:sandbox` : this.productionShard;
    this.blocker = plan.block && new Blocker(settings.store, this.shard, this.blockName(), plan.block);
  }

  isFor({ plan, workspace, sandbox, revision, overrides, periodStart }: Caller): boolean {
    return (
      plan === this.plan &&
      workspace === this.workspace &&
      sandbox === this.sandbox &&
      revision === this.revision &&
      periodStart?.valueOf() === this.periodStart &&
      (overrides && JSON.stringify(overrides)) === this.overrides
    );
  }

  lane(category: string | undefined, cost: number): Lane {
    if (category !== this.lastCategory) {
      if (this.lastLane) (this.otherLanes ??= new Map()).set(this.lastCategory, this.lastLane);
      this.lastLane = this.otherLanes?.get(category);
      this.lastCategory = category;
    }
    if (!this.lastLane || this.lastLane.cost !== cost) this.lastLane = this.buildLane('consume', category, cost);
    return this.lastLane;
  }

  /** It is not kept, because estimates seldom repeat. */
  reservingLane(category: string | undefined, cost: number): Lane {
    return this.buildLane('reserve', category, cost);
  }

  /** Reads every policy and charges none. */
  overview(): Lane {
    const { shard, policies } = this;
    const counters = policies.map((policy) => this.counterOf(policy, 1));
    return new Lane({ store: this.settings.store, shard, purpose: 'read', cost: 1, policies, counters });
  }

  /** Empties the counters of these policies, and lifts the block. */
  async forget(policies: readonly AppliedPolicy[]): Promise<Receipt> {
    const counters = [...policies.map((policy) => this.counterOf(policy, 0)), ...(this.blocker?.pardon() ?? [])];
    const emptied = counters.map((counter) => adjusted(counter, 'all'));
    return this.settings.store.charge(plainTicket(this.shard, emptied));
  }

  /** Makes the policy's counter hold these hits, and no others. */
  async restore(policy: AppliedPolicy, hits: readonly Hits[]): Promise<void> {
    const counter = this.counterOf(policy, 0);
    const charges = hits
      .toSorted((a, b) => a.freeIn - b.freeIn)
      .map(({ count, freeIn }, index) => ({
        ...adjusted(counter, index === 0 ? 'all' : undefined, count),
        age: Math.max(0, counter.window - Math.round(freeIn * SECOND)),
      }));
    await Promise.all(charges.map(async (charge) => this.settings.store.charge(plainTicket(this.shard, [charge]))));
  }

  private buildLane(purpose: Purpose, category: string | undefined, cost: number): Lane {
    if (!isCost(cost, 1)) throw new RangeError(`A cost must be a whole number from 1 to ${MAX_COST}, not ${cost}.`);
    const { store, essentialCategories } = this.settings;
    const isAmong = (categories: readonly string[]) => category !== undefined && categories.includes(category);
    const covering = this.policies.filter(({ categories }) => !categories || isAmong(categories));
    const policies = covering.length === this.policies.length ? this.policies : covering;
    const counters = policies.map((policy) => this.counterOf(policy, cost, purpose === 'reserve'));
    const canBlock = !isAmong(essentialCategories) && policies.some(({ mode }) => mode === 'enforce');
    const blocker = canBlock ? this.blocker : undefined;
    return new Lane({ store, shard: this.shard, purpose, cost, policies, counters, blocker });
  }

  private counterOf(
    { name, scope, limit, window, algorithm, mode, includesSandbox }: AppliedPolicy,
    cost: number,
    reserves = false,
  ): Counter {
    const isMonthly = window === 'month';
    const isConcurrent = algorithm === 'concurrent';
    // The window is part of the name, so that slots taken under an old, longer window cannot outlast a new one.
    const period = isMonthly ? `m${this.months.id}` : `${window}${algorithm === 'sliding' ? '' : algorithm[0]}`;
    return {
      name: joinName(
        includesSandbox ? this.productionShard : this.shard,
        `${name}/${period}`,
        scope === 'key' ? escapeId(this.key) : '*',
      ),
      limit: mode === 'monitor' ? UNLIMITED : limit,
      cost: isConcurrent ? 1 : cost,
      window: (isMonthly ? LONGEST_MONTH_SECONDS : window) * SECOND,
      fixed: algorithm === 'fixed',
      months: isMonthly ? this.months : undefined,
      returnable: reserves || isConcurrent,
      undo: undefined,
      log: undefined,
    };
  }

  /** Named for the terms, so that new terms lift a block in every process without a message between them. */
  private blockName(): string {
    const { key, plan, revision, overrides } = this;
    const limits = this.policies.map(({ limit }) => limit);
    const terms = createHash('sha256').update(JSON.stringify([plan, limits, overrides, revision]));
    return joinName(this.shard, escapeId(key), terms.digest('base64url').slice(0, 11));
  }
}

/** Keeps one caller's id from spelling another's counter name. */
function escapeId(id: string): string {
  return id.replace(/[%:{}*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/** `join` makes a flat string, which V8 hashes and writes faster than the rope that a template makes. */
export function joinName(...parts: string[]): string {
  return parts.join(':');
}
