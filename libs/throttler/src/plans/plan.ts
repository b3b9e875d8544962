export const SCOPES = ['key', 'workspace'] as const;
export const ALGORITHMS = ['sliding', 'fixed', 'concurrent'] as const;
export const MODES = ['enforce', 'monitor'] as const;

/** One limit: so many requests in a window, or at once. */
export interface Policy {
  /** Whose requests share the counter: one key's, or those of every key in a workspace. */
  scope: (typeof SCOPES)[number];
  /** An enforced 0 means that the plan lacks these endpoints. */
  limit: number;
  /** The limit for sandbox callers. Default: `limit`. */
  sandboxLimit?: number;
  /** Whether sandbox callers draw on production's counter, unless they have a `sandboxLimit`. Default: they count apart. */
  includesSandbox?: boolean;
  /** Whole seconds. A `month` resets whole as each begins: in UTC, or from the caller's `periodStart`. */
  window: number | 'month';
  /**
   * - `sliding` (the default): no stretch of one window's length holds more than the limit.
   * - `fixed`: the window opens at its first request and resets whole.
   * - `concurrent`: at most `limit` requests at once, whatever they cost. A dead process holds a slot for one window.
   */
  algorithm?: (typeof ALGORITHMS)[number];
  /** A `monitor` policy counts and never refuses. Default: `enforce`. */
  mode?: (typeof MODES)[number];
  /** Default: every route, those without a category included. */
  categories?: readonly string[];
}

/** Shuts a key out `for` seconds once its per-key policies have refused it `after` times `within` seconds. */
export interface Block {
  after: number;
  within: number;
  for: number;
}

export interface Plan {
  /** Counters go by policy name, so usage carries over between plans that share a name. */
  policies: Readonly<Record<string, Policy>>;
  block?: Block;
}

export type Plans = Readonly<Record<string, Plan>>;

export type PolicyOverride = Partial<Pick<Policy, 'limit' | 'sandboxLimit' | 'mode'>>;

/** Who is calling, as far as limits are concerned. */
export interface Caller {
  /** A stable id of the key or user. It is stored in Redis key names, so never pass the secret. */
  key: string;
  plan: string;
  /** Default: the key is a workspace of its own. */
  workspace?: string;
  /** Sandbox callers have their own counters. */
  sandbox?: boolean;
  /** Changes to the plan's policies for this caller, by policy name. */
  overrides?: Readonly<Record<string, PolicyOverride>>;
  /** A new plan or new overrides lift a block. So does a new revision, for changes that end where they began. */
  revision?: number;
  /** When any one of the caller's months began, such as its first. Default: calendar months in UTC. */
  periodStart?: Date;
}

/** A policy as it holds for one caller. */
export interface AppliedPolicy extends Required<Omit<Policy, 'sandboxLimit' | 'includesSandbox' | 'categories'>> {
  name: string;
  includesSandbox?: true;
  categories: readonly string[] | undefined;
}

export function algorithmOf({ algorithm, window }: Pick<Policy, 'algorithm' | 'window'>): AppliedPolicy['algorithm'] {
  return algorithm ?? (window === 'month' ? 'fixed' : 'sliding');
}

export function copyOf({ policies, block }: Plan): Plan {
  const copies = Object.entries(policies).map(
    ([name, policy]) => [name, { ...policy, categories: policy.categories && [...policy.categories] }] as const,
  );
  return { policies: Object.fromEntries(copies), block: block && { ...block } };
}

const plainPolicies = {
  production: new WeakMap<Plan, AppliedPolicy[]>(),
  sandbox: new WeakMap<Plan, AppliedPolicy[]>(),
};

/** Callers without overrides share one result. */
export function applyPlan(plan: Plan, caller: Caller): readonly AppliedPolicy[] {
  if (caller.overrides) return policiesFor(plan, caller);
  const shared = caller.sandbox ? plainPolicies.sandbox : plainPolicies.production;
  if (!shared.has(plan)) shared.set(plan, policiesFor(plan, caller));
  return shared.get(plan)!;
}

function policiesFor(plan: Plan, { sandbox, overrides }: Caller): AppliedPolicy[] {
  return Object.entries(plan.policies).map(([name, policy]) => {
    const override = overrides?.[name];
    const sandboxLimit = sandbox ? (override?.sandboxLimit ?? policy.sandboxLimit) : undefined;
    return {
      name,
      scope: policy.scope,
      limit: sandboxLimit ?? override?.limit ?? policy.limit,
      window: policy.window,
      algorithm: algorithmOf(policy),
      mode: override?.mode ?? policy.mode ?? 'enforce',
      categories: policy.categories,
      includesSandbox:
        (policy.includesSandbox && (override?.sandboxLimit ?? policy.sandboxLimit) === undefined) || undefined,
    };
  });
}
