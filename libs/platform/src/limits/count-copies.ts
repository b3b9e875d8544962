import type { AppliedPolicy, Caller, Usage } from '@ropeline/throttler';
import type { Bucket } from './saved-count.entity';

const DAY_SECONDS = 86_400;
const BUCKETS_IN_A_WINDOW = 48;
/** The limiter rounds its times up to the second, and the copy must never hold a hit that the limiter has freed. */
const ROUNDING_SECONDS = 2;

export function isLong({ window, algorithm }: Pick<AppliedPolicy, 'window' | 'algorithm'>): boolean {
  return algorithm !== 'concurrent' && (window === 'month' || window >= DAY_SECONDS);
}

/** Leaves out the billing day, so that a count follows its workspace to another. */
export function nameOf(
  { key, sandbox }: Caller,
  { name, window, algorithm, scope, includesSandbox }: AppliedPolicy,
): string {
  return [name, window, algorithm, scope === 'key' ? key : '*', sandbox && !includesSandbox ? 'sandbox' : ''].join(' ');
}

export function total(buckets: readonly Bucket[]): number {
  return buckets.reduce((sum, [hits]) => sum + hits, 0);
}

/** The Unix second of a reading, by the limiter's clock. */
export function timeOf({ resetTime, resetIn }: Usage): number {
  return resetTime - resetIn;
}

function liveAt(now: number, buckets: readonly Bucket[]): Bucket[] {
  return buckets.filter(([, freeAt]) => freeAt > now + ROUNDING_SECONDS);
}

/** Whether an admission left the count no higher than a copy from before it. */
export function hasFallen(usage: Usage, buckets: readonly Bucket[] | undefined): boolean {
  return buckets !== undefined && usage.used <= total(buckets) && usage.used <= total(liveAt(timeOf(usage), buckets));
}

/**
 * Brings a copy up to date. A copy never has more than was truly used, so if it has more than the limiter, that has lost some.
 *
 * @param unsaved The hits that this process has admitted since it last did this.
 
 */
export function updateCopy(saved: readonly Bucket[], usage: Usage, unsaved: number): Bucket[] {
  const { policy, used, window, resetTime } = usage;
  const now = timeOf(usage);
  const live = liveAt(now, saved);
  const kept = total(live);
  const isLost = used < kept;

  if (policy.algorithm === 'fixed') {
    if (!isLost) return used > 0 ? [[used, resetTime]] : [];
    // After a change of billing day, the month ends at another time.
    return [[kept, policy.window === 'month' ? resetTime : live[0]![1]]];
  }

  // A sliding count does not tell when its hits were made. Hits from before a reset are no longer in it, and are left out.
  const added = isLost ? unsaved : Math.min(unsaved, used - kept);
  if (added === 0) return live;
  const step = Math.ceil(window / BUCKETS_IN_A_WINDOW);
  const freeAt = (Math.floor(now / step) - 1) * step + window;
  const newest = live.at(-1);
  return newest && newest[1] >= freeAt
    ? [...live.slice(0, -1), [newest[0] + added, newest[1]]]
    : [...live, [added, freeAt]];
}
