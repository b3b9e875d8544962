import { Controller, Get } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { leadStatsSchema, LeadStatsService } from './lead-stats.service';

@Controller('v1/leads/stats')
export class LeadStatsController {
  constructor(private readonly stats: LeadStatsService) {}

  @Get()
  @Endpoint({
    id: 'leads.stats',
    summary: 'Count leads by status, source and tag',
    access: 'leads:read',
    returns: leadStatsSchema,
  })
  get(@Context() context: RequestContext) {
    return this.stats.get(context);
  }
}
