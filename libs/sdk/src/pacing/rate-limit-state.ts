/** One policy, as a reply's headers describe it. */
export interface RateLimitState {
  policy: string;
  limit: number;
  /** In seconds. 0 for a limit on calls at once, whose slots come free with their replies. */
  window: number;
  remaining: number;
  /** Seconds until the next slot frees. */
  resetIn: number;
}

const ITEM = /"([^"]+)"([^,]*)/g;
const LIMIT = /;\s*q=(\d+)/;
const WINDOW = /;\s*w=(\d+)/;
const AT_ONCE = /;\s*qu="concurrent-requests"/;
// Draft 12 of the IETF fields renamed r and t to a and w.
const REMAINING = /;\s*[ra]=(\d+)/;
const RESET = /;\s*[tw]=(\d+)/;

export function parseRateLimits(headers: Headers): RateLimitState[] {
  const states = itemsOf(headers.get('ratelimit'));
  const found: RateLimitState[] = [];
  for (const [policy, quota] of itemsOf(headers.get('ratelimit-policy'))) {
    const state = states.get(policy) ?? '';
    const limit = numberIn(quota, LIMIT);
    const window = AT_ONCE.test(quota) ? 0 : numberIn(quota, WINDOW);
    const remaining = numberIn(state, REMAINING);
    const resetIn = numberIn(state, RESET);
    if (!Number.isNaN(limit + window + remaining + resetIn)) found.push({ policy, limit, window, remaining, resetIn });
  }
  return found;
}

function itemsOf(field: string | null): Map<string, string> {
  const items = new Map<string, string>();
  for (const [, name = '', parameters = ''] of field?.matchAll(ITEM) ?? []) items.set(name, parameters);
  return items;
}

function numberIn(parameters: string, pattern: RegExp): number {
  return Number(pattern.exec(parameters)?.[1]);
}
