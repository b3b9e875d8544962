import { Controller, Get, Query } from '@nestjs/common';
import type { Operator, RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { adminUsageQuerySchema, type UsageQuery, usageQuerySchema, usageReportSchema } from '@ropeline/usage';
import { type AlertQuery, alertQuerySchema, alertSchema } from './alert.schemas';
import { UsageService } from './usage.service';

@Controller('v1')
export class UsageController {
  constructor(private readonly usage: UsageService) {}

  @Get('usage')
  @Endpoint({
    id: 'usage.get',
    summary: 'Show requests over time',
    description: "For the categories that plans cover, in the key's environment. Figures show within five seconds.",
    access: 'account:read',
    returns: usageReportSchema,
  })
  get(@Context() context: RequestContext, @Query({ schema: usageQuerySchema }) query: UsageQuery) {
    return this.usage.report(context, query);
  }

  @Get('alerts')
  @Endpoint({
    id: 'alerts.list',
    summary: 'List the alerts of the last 90 days',
    access: 'account:read',
    returns: { pageOf: alertSchema },
  })
  alerts(@Context() context: RequestContext, @Query({ schema: alertQuerySchema }) query: AlertQuery) {
    return this.usage.alerts(context, query);
  }

  @Get('admin/usage')
  @Endpoint({
    id: 'admin.usage.get',
    summary: 'Show requests over time, across workspaces',
    description: '`group_by=workspace` ranks them, by requests or by refusals. `totals` still counts all.',
    access: 'operator',
    returns: usageReportSchema,
  })
  getAll(@Context() context: RequestContext<Operator>, @Query({ schema: adminUsageQuerySchema }) query: UsageQuery) {
    return this.usage.report(context, query);
  }

  @Get('admin/alerts')
  @Endpoint({
    id: 'admin.alerts.list',
    summary: 'List alerts across workspaces',
    access: 'operator',
    returns: { pageOf: alertSchema },
  })
  allAlerts(@Context() context: RequestContext<Operator>, @Query({ schema: alertQuerySchema }) query: AlertQuery) {
    return this.usage.alerts(context, query);
  }
}
