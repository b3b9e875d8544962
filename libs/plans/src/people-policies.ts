import type { Policy } from '@ropeline/throttler';

const [MINUTE, TEN_MINUTES, DAY] = [60, 600, 86_400];

/**
 * The limits on asking for mail to people, and for test events to their endpoints. With five tries at a code of eight digits,
 * those on an inbox leave someone who guesses all day one chance in 400,000. One client address gets a fifth of an inbox's day,
 * so it cannot lock the owner out.
 */
const LIMITS = {
  'sign_in.address': { short: [30, TEN_MINUTES] },
  'sign_in.inbox_from_address': { short: [5, TEN_MINUTES], daily: [10, DAY] },
  'sign_in.inbox': { short: [10, TEN_MINUTES], daily: [50, DAY] },
  invitations: { daily: [100, DAY] },
  webhook_tests: { short: [10, MINUTE], daily: [200, DAY] },
} satisfies Record<string, Record<string, [limit: number, seconds: number]>>;

export type PeopleCategory = keyof typeof LIMITS;
export const PEOPLE_CATEGORIES = Object.keys(LIMITS) as PeopleCategory[];

export const PEOPLE_POLICIES = Object.entries(LIMITS).flatMap(([category, limits]) =>
  Object.entries(limits).map(([name, [limit, window]]): [string, Policy] => [
    `${category}.${name}`,
    { scope: 'key', limit, window, categories: [category] },
  ]),
);
