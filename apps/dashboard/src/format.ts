import type { Policy } from '@ropeline/sdk';

const UNITS = Object.entries({ week: 604_800, day: 86_400, hour: 3_600, minute: 60, second: 1 });

export function count(value: number): string {
  return value.toLocaleString('en');
}

export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}

/** The words that follow a limit: "per hour", "per 30 days" or "at once". */
export function period({ window, algorithm }: Pick<Policy, 'window' | 'algorithm'>): string {
  if (algorithm === 'concurrent') return 'at once';
  if (window === 'month') return 'per month';
  const [unit, seconds] = UNITS.find(([, length]) => window % length === 0)!;
  return window === seconds ? `per ${unit}` : `per ${count(window / seconds)} ${unit}s`;
}

/** `follow_up` as "Follow up". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}
