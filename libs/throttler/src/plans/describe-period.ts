import type { Policy } from './plan';

const UNITS = [
  ['week', 604_800],
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const;

/** The words that follow a policy's limit: "per hour", "per 30 days" or "at once". */
export function describePeriod({ window, algorithm }: Pick<Policy, 'window' | 'algorithm'>): string {
  if (algorithm === 'concurrent') return 'at once';
  if (window === 'month') return 'per month';
  const [unit, seconds] = UNITS.find(([, length]) => window % length === 0)!;
  return window === seconds ? `per ${unit}` : `per ${window / seconds} ${unit}s`;
}
