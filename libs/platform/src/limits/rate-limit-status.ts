import { DASHBOARD, policyAlgorithm, policyMode, policyScope, policyWindow } from '@ropeline/plans';
import type { Caller, Limiter } from '@ropeline/throttler';
import { z } from 'zod';

export const rateLimitSchema = z
  .object({
    policy: z.string(),
    scope: policyScope,
    mode: policyMode,
    algorithm: policyAlgorithm,
    window: policyWindow,
    limit: z.int(),
    used: z.int(),
    remaining: z.int(),
    reset_time: z.int().describe('The Unix second at which the next slot frees.'),
    window_size: z.int().describe('The window in seconds. For a month, the length of this one.'),
  })
  .meta({ id: 'RateLimitStatus' });

/** What a caller has used of each of its limits. It charges nothing. */
export async function rateLimitsOf(limiter: Limiter, caller: Caller): Promise<z.infer<typeof rateLimitSchema>[]> {
  const usage = (await limiter.usage(caller)).filter(({ policy }) => policy.name !== DASHBOARD);
  return usage.map(({ policy, used, remaining, resetTime, window }) => ({
    policy: policy.name,
    scope: policy.scope,
    mode: policy.mode,
    algorithm: policy.algorithm,
    window: policy.window,
    limit: policy.limit,
    used,
    remaining,
    reset_time: resetTime,
    window_size: window,
  }));
}
