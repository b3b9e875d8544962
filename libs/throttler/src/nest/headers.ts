import { type Decision, retryAfter, tightest, tightestIn, type Usage } from '../limiter/decision';

/** For CORS's `exposedHeaders`. */
export const RATE_LIMIT_HEADERS = [
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Used',
  'X-RateLimit-Reset',
  'X-Rate-Limit-Limit',
  'X-Rate-Limit-Remaining',
  'RateLimit-Policy',
  'RateLimit',
  'Retry-After',
] as const;

/** Express's response, Fastify's reply, or Node's own response, which a middleware gets on Fastify. */
export interface HeaderTarget {
  header?(name: string, value: string): unknown;
  setHeader?(name: string, value: string): unknown;
  raw?: unknown;
}

/** Monitored policies stay out of the headers, so that clients do not pace themselves by them. */
export function writeHeaders(response: HeaderTarget, decision: Decision): void {
  const wait = retryAfter(decision);
  if (wait !== undefined) set(response, 'retry-after', String(wait));

  const { usage } = decision;
  const headline = 'cause' in decision ? decision.cause : tightest(usage);
  if (!headline) return;
  set(response, 'x-ratelimit-limit', String(headline.policy.limit));
  set(response, 'x-ratelimit-remaining', String(headline.remaining));
  set(response, 'x-ratelimit-used', String(headline.used));
  set(response, 'x-ratelimit-reset', String(headline.resetTime));

  const shared = tightestIn('workspace', usage);
  if (shared) {
    set(response, 'x-rate-limit-limit', String(shared.policy.limit));
    set(response, 'x-rate-limit-remaining', String(shared.remaining));
  }

  // Joined, because Node would have to flatten strings that were added up.
  const quotas: string[] = [];
  const states: string[] = [];
  for (const each of usage) {
    const { policy, remaining, resetIn } = each;
    if (policy.mode === 'monitor') continue;
    quotas.push(`"${policy.name}";q=${policy.limit};${periodOf(each)}`);
    states.push(`"${policy.name}";r=${remaining};t=${resetIn};a=${remaining};w=${resetIn}`);
  }
  set(response, 'ratelimit-policy', quotas.join(', '));
  set(response, 'ratelimit', states.join(', '));
}

function periodOf({ policy, window }: Usage): string {
  return policy.algorithm === 'concurrent' ? 'qu="concurrent-requests"' : `w=${window}`;
}

function set(response: HeaderTarget, name: string, value: string): void {
  if (response.header) response.header(name, value);
  else response.setHeader?.(name, value);
}
