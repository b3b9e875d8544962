import { toLimiterOverrides } from '@ropeline/plans';
import type { Caller } from '@ropeline/throttler';
import type { Environment } from '../principal';
import type { Workspace } from './workspace.entities';

/** Who a key is to the limiter. */
export function callerOf(
  {
    id,
    plan,
    overrides,
    limits_revision,
    period_start,
  }: Pick<Workspace, 'id' | 'plan' | 'overrides' | 'limits_revision' | 'period_start'>,
  quotaId: string,
  environment: Environment,
): Caller {
  return {
    key: quotaId,
    workspace: id,
    plan,
    sandbox: environment === 'sandbox',
    overrides: toLimiterOverrides(overrides),
    revision: limits_revision,
    periodStart: period_start ?? undefined,
  };
}
