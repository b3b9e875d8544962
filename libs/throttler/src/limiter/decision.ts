import type { AppliedPolicy } from '../plans/plan';

export interface Usage {
  policy: AppliedPolicy;
  /** May exceed the limit, after a downgrade or under a `monitor` policy. */
  used: number;
  remaining: number;
  /** The Unix second, rounded up, at which the next slot frees. */
  resetTime: number;
  /** Seconds until then, rounded up. */
  resetIn: number;
}

export interface Admission {
  outcome: 'admitted';
  /** Every policy of the route, monitored ones included. */
  usage: Usage[];
}

export interface Refusal {
  /**
   * - `limited`: a policy is used up.
   * - `blocked`: the key is shut out for ignoring its refusals.
   * - `not-in-plan`: the request costs more than a policy's whole limit, so waiting will not help.
   */
  outcome: 'limited' | 'blocked' | 'not-in-plan';
  usage: Usage[];
  /** The refusing policy with the longest wait. Its reset covers a block too. */
  cause: Usage;
}

/** Redis is away, and the limiter was told to refuse then. */
export interface Unavailability {
  outcome: 'unavailable';
  usage: [];
}

export type Decision = Admission | Refusal | Unavailability;

/** The policy that a caller should watch: the enforced per-key one with the fewest requests left, or else the workspace's. */
export function tightest(usage: readonly Usage[]): Usage | undefined {
  return tightestIn('key', usage) ?? tightestIn('workspace', usage);
}

export function tightestIn(scope: AppliedPolicy['scope'], usage: readonly Usage[]): Usage | undefined {
  let found: Usage | undefined;
  for (const each of usage) {
    if (each.policy.scope !== scope || each.policy.mode !== 'enforce') continue;
    if (!found || each.remaining < found.remaining) found = each;
  }
  return found;
}

/** Whole seconds, 1 or more. Absent where waiting is not needed or will not help. */
export function retryAfter(decision: Decision): number | undefined {
  if (decision.outcome === 'unavailable') return 1;
  if (decision.outcome === 'admitted' || decision.outcome === 'not-in-plan') return undefined;
  return Math.max(1, decision.cause.resetIn);
}
