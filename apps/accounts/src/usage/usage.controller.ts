import { Controller, Get, Query } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { CurrentCaller, Endpoint } from '@ropeline/platform';
import { type UsageQuery, usageQuerySchema, usageReportSchema } from '@ropeline/usage';
import { type AlertQuery, alertQuerySchema, alertSchema } from './alert.schemas';
import { UsageService } from './usage.service';

@Controller('v1')
export class UsageController {
  constructor(private readonly usage: UsageService) {}

  @Get('usage')
  @Endpoint({
    id: 'usage.get',
    summary: 'Show requests over time',
    description:
      "For the leads, subscribers and log-view categories, in the key's environment. Figures show within five seconds.",
    access: 'account:read',
    returns: usageReportSchema,
  })
  get(@CurrentCaller() caller: Caller, @Query({ schema: usageQuerySchema }) query: UsageQuery) {
    return this.usage.report(caller, query);
  }

  @Get('alerts')
  @Endpoint({
    id: 'alerts.list',
    summary: 'List the alerts of the last 90 days',
    access: 'account:read',
    returns: { pageOf: alertSchema },
  })
  alerts(@CurrentCaller() caller: Caller, @Query({ schema: alertQuerySchema }) query: AlertQuery) {
    return this.usage.alerts(caller, query);
  }

  @Get('admin/usage')
  @Endpoint({
    id: 'admin.usage.get',
    summary: 'Show requests over time, across workspaces',
    access: 'operator',
    returns: usageReportSchema,
  })
  getAll(@Query({ schema: usageQuerySchema }) query: UsageQuery) {
    return this.usage.report(undefined, query);
  }

  @Get('admin/alerts')
  @Endpoint({
    id: 'admin.alerts.list',
    summary: 'List alerts across workspaces',
    access: 'operator',
    returns: { pageOf: alertSchema },
  })
  allAlerts(@Query({ schema: alertQuerySchema }) query: AlertQuery) {
    return this.usage.alerts(undefined, query);
  }
}
