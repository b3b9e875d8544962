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
  /** The policy's window in seconds. For a month, the length of this one. */
  window: number;
}

/** A request's slots under `concurrent` policies. Left alone, they come free after their window. */
export interface Slots {
  /** Holds them past their window, for as long as this process lives. */
  keep(): void;
  free(): Promise<void>;
}

export interface Admission {
  outcome: 'admitted';
  /** Every policy of the route, monitored ones included. */
  usage: Usage[];
  /** Present if a `concurrent` policy is among them. */
  slots?: Slots;
}

export interface Reservation extends Admission {
  /** Gives back what was not used, or charges the excess, even past the limit. It frees the slots too, and counts once. */
  readonly settle: (actualCost: number) => Promise<void>;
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

/**
 * The policy that a caller should watch: the enforced per-key one with the fewest requests left, or else the workspace's.
 * A `concurrent` one says nothing of the quota, so it comes last.
 */
export function tightest(usage: readonly Usage[]): Usage | undefined {
  return (
    tightestIn('key', usage) ?? tightestIn('workspace', usage) ?? usage.find(({ policy }) => policy.mode === 'enforce')
  );
}

export function tightestIn(scope: AppliedPolicy['scope'], usage: readonly Usage[]): Usage | undefined {
  let found: Usage | undefined;
  for (const each of usage) {
    const { policy } = each;
    if (policy.scope !== scope || policy.mode !== 'enforce' || policy.algorithm === 'concurrent') continue;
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
