import { createHash } from 'node:crypto';
import { type Counter, type CounterStore, SECOND, UNLIMITED } from '../counters/counter-store';
import { type AppliedPolicy, applyPlan, type Caller, type Plan } from '../plans/plan';
import { Blocker } from './blocker';
import { Lane } from './lane';

export interface AllowanceSettings {
  store: CounterStore;
  prefix: string;
  essentialCategories: readonly string[];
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
  readonly policies: readonly AppliedPolicy[];
  /** The braces make Redis Cluster keep a workspace's counters in one slot, as one script call needs. */
  private readonly shard: string;
  private readonly blocker: Blocker | undefined;
  private readonly lanes = new Map<string | undefined, Lane>();
  private lastCategory: string | undefined;
  private lastLane: Lane | undefined;

  constructor(
    private readonly settings: AllowanceSettings,
    caller: Caller,
    plan: Plan,
  ) {
    this.key = caller.key;
    this.plan = caller.plan;
    this.workspace = caller.workspace;
    this.sandbox = caller.sandbox;
    this.revision = caller.revision;
    this.overrides = caller.overrides && JSON.stringify(caller.overrides);
    this.policies = applyPlan(plan, caller);
    const workspace = caller.workspace === undefined ? `k:${escapeId(caller.key)}` : `w:${escapeId(caller.workspace)}`;
    this.shard = `${settings.prefix}:{${workspace}}${caller.sandbox ? ':sandbox' : ''}`;
    this.blocker = plan.block && new Blocker(settings.store, this.shard, this.blockName(), plan.block);
  }

  isFor({ plan, workspace, sandbox, revision, overrides }: Caller): boolean {
    return (
      plan === this.plan &&
      workspace === this.workspace &&
      sandbox === this.sandbox &&
      revision === this.revision &&
      (overrides && JSON.stringify(overrides)) === this.overrides
    );
  }

  lane(category: string | undefined, cost: number): Lane {
    let lane = category === this.lastCategory ? this.lastLane : this.lanes.get(category);
    if (lane?.cost !== cost) this.lanes.set(category, (lane = this.buildLane(category, cost)));
    this.lastCategory = category;
    return (this.lastLane = lane);
  }

  /** Reads every policy and charges none. */
  overview(): Lane {
    const counters = this.policies.map((policy) => this.counterOf(policy, 1));
    return new Lane(this.shard, 1, this.policies, counters, undefined, true);
  }

  private buildLane(category: string | undefined, cost: number): Lane {
    if (!Number.isSafeInteger(cost) || cost < 1)
      throw new RangeError(`A cost must be a whole number from 1, not ${cost}.`);
    const isAmong = (categories: readonly string[]) => category !== undefined && categories.includes(category);
    const covering = this.policies.filter(({ categories }) => !categories || isAmong(categories));
    const policies = covering.length === this.policies.length ? this.policies : covering;
    const counters = policies.map((policy) => this.counterOf(policy, cost));
    const canBlock = !isAmong(this.settings.essentialCategories) && policies.some(({ mode }) => mode === 'enforce');
    return new Lane(this.shard, cost, policies, counters, canBlock ? this.blocker : undefined);
  }

  private counterOf({ name, scope, limit, window, algorithm, mode }: AppliedPolicy, cost: number): Counter {
    const fixed = algorithm === 'fixed';
    // The window is part of the name, so that slots taken under an old, longer window cannot outlast a new one.
    const policy = `${name}/${window}${fixed ? 'f' : ''}`;
    return {
      name: joinName(this.shard, policy, scope === 'key' ? escapeId(this.key) : '*'),
      limit: mode === 'monitor' ? UNLIMITED : limit,
      cost,
      window: window * SECOND,
      fixed,
      log: undefined,
    };
  }

  /** Named for the terms, so that new terms lift a block in every process without a message between them. */
  private blockName(): string {
    const { key, plan, revision } = this;
    const terms = createHash('sha256').update(JSON.stringify([plan, this.overrides, revision]));
    return joinName(this.shard, escapeId(key), terms.digest('base64url').slice(0, 11));
  }
}

/** Keeps one caller's id from spelling another's counter name. */
function escapeId(id: string): string {
  return id.replace(/[%:{}*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/** `join` makes a flat string, which V8 hashes and writes faster than the rope that a template makes. */
function joinName(...parts: string[]): string {
  return parts.join(':');
}
