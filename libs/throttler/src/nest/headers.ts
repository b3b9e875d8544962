import { type Decision, retryAfter, tightest, tightestIn } from '../limiter/decision';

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

/** Express's response and Fastify's reply. */
export interface HeaderTarget {
  header(name: string, value: string): unknown;
}

/** Monitored policies stay out of the headers, so that clients do not pace themselves by them. */
export function writeHeaders(response: HeaderTarget, decision: Decision): void {
  const wait = retryAfter(decision);
  if (wait !== undefined) response.header('retry-after', String(wait));

  const { usage } = decision;
  const headline = 'cause' in decision ? decision.cause : tightest(usage);
  if (!headline) return;
  response.header('x-ratelimit-limit', String(headline.policy.limit));
  response.header('x-ratelimit-remaining', String(headline.remaining));
  response.header('x-ratelimit-used', String(headline.used));
  response.header('x-ratelimit-reset', String(headline.resetTime));

  const shared = tightestIn('workspace', usage);
  if (shared) {
    response.header('x-rate-limit-limit', String(shared.policy.limit));
    response.header('x-rate-limit-remaining', String(shared.remaining));
  }

  let quotas = '';
  let states = '';
  for (const { policy, remaining, resetIn } of usage) {
    if (policy.mode === 'monitor') continue;
    const item = `${quotas && ', '}"${policy.name}"`;
    quotas += `${item};q=${policy.limit};w=${policy.window}`;
    // Draft 12 of the IETF fields renamed r and t to a and w. Readers ignore the pair that they do not know.
    states += `${item};r=${remaining};t=${resetIn};a=${remaining};w=${resetIn}`;
  }
  response.header('ratelimit-policy', quotas);
  response.header('ratelimit', states);
}
