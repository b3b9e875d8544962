import { Injectable } from '@nestjs/common';
import { ACCOUNT, DASHBOARD } from '@ropeline/plans';
import { Alerts, Meter } from '@ropeline/usage';
import type { FastifyRequest } from 'fastify';

/** Tells the meter and the alerts of each request in one of the plan's categories. */
@Injectable()
export class UsageRecorder {
  constructor(
    private readonly meter: Meter,
    private readonly alerts: Alerts,
  ) {}

  record({ context, caller, decision, category }: FastifyRequest, endpoint: string, status: number): void {
    if (!context || context.principal.type === 'operator' || !decision) return;
    if (category === ACCOUNT || category === DASHBOARD) return;
    const { tenantId, id: keyId } = context.principal;
    // The dashboard's counters say nothing of how near the key is to its limits.
    const isOwnQuota = caller === context.principal.caller;
    let isOverLimit = false;
    for (const usage of decision.usage) {
      if (isOwnQuota) this.alerts.watch(tenantId, keyId, usage);
      isOverLimit ||= usage.used > usage.policy.limit;
    }
    this.meter.count(
      tenantId,
      keyId,
      endpoint,
      status,
      decision.outcome !== 'admitted' ? 'refused' : isOverLimit ? 'over_limit' : 'allowed',
    );
  }
}
