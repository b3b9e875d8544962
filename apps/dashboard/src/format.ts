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

/** "1 lead", "2 leads". */
export function counted(number: number, one: string, many = `${one}s`): string {
  return `${count(number)} ${number === 1 ? one : many}`;
}

/** "in 3 minutes", "2 days ago". */
export function relativeTime(seconds: number, underOneSecond = 'now'): string {
  const [unit, length] = UNITS.slice(1).find(([, each]) => Math.abs(seconds) >= each) ?? [];
  if (!length) return underOneSecond;
  return new Intl.RelativeTimeFormat('en').format(Math.round(seconds / length), unit as Intl.RelativeTimeFormatUnit);
}

export function excerpt(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** Any JSON value, without JSON's punctuation. */
export function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(' · ');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'object' || value === null) return String((value as string | number | null | undefined) ?? '');
  return Object.entries(value)
    .map(([key, each]) => `${key}: ${valueInWords(each)}`)
    .join(', ');
}
