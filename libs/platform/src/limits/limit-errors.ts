import { ApiError } from '@ropeline/errors';
import { FORM_PLAN, isDashboardCaller, type Upgrades } from '@ropeline/plans';
import { type Caller, describePeriod, type Refusal, type Unavailability } from '@ropeline/throttler';

/** The limiter's refusals as the API's errors. */
export function limitError(
  decision: Refusal | Unavailability,
  caller: Caller | undefined,
  upgrades: Upgrades,
): ApiError {
  if (decision.outcome === 'unavailable')
    return new ApiError('SERVICE_UNAVAILABLE', 'Rate limits cannot be checked at the moment.');

  const { policy, remaining, resetTime, resetIn, window } = decision.cause;
  const hasKey = caller !== undefined && caller.plan !== FORM_PLAN;
  const upgrade = caller && upgrades.forPolicy(caller, policy.name);
  if (decision.outcome === 'not-in-plan') {
    return new ApiError('PLAN_REQUIRED', "This workspace's plan does not include this endpoint.", {
      details: { policy: policy.name, plan: caller?.plan, upgrade_url: upgrade?.url },
      suggestion: upgrade && `Upgrade to the ${upgrade.plan} plan.`,
    });
  }

  const retryAfter = Math.max(1, resetIn);
  const details = {
    policy: policy.name,
    limit: policy.limit,
    remaining,
    reset_time: resetTime,
    window_size: window,
    retry_after: retryAfter,
    upgrade_url: upgrade?.url,
    // Rate-limit clients in the wild read both spellings.
    resetTime,
    retryAfter,
  };
  if (decision.outcome === 'blocked') {
    return new ApiError('TEMPORARILY_BLOCKED', 'This key is blocked for a while, after too many refused requests.', {
      details,
    });
  }

  const quota = `${policy.limit} requests ${describePeriod(policy)}`;
  const user = hasKey ? policy.scope : policy.scope === 'key' ? 'address' : 'form';
  const message = `${hasKey && isDashboardCaller(caller) ? 'The dashboard' : `This ${user}`} has used its ${quota}${hasKey ? '' : ' without a valid key'}.`;
  const suggestion = upgrade && `Retry after the reset time, or upgrade to the ${upgrade.plan} plan.`;
  return new ApiError('RATE_LIMIT_EXCEEDED', message, { details, suggestion });
}
