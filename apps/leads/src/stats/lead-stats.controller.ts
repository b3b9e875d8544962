import { Controller, Get } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { CurrentCaller, Endpoint } from '@ropeline/platform';
import { leadStatsSchema, LeadStatsService } from './lead-stats.service';

@Controller('v1/leads/stats')
export class LeadStatsController {
  constructor(private readonly stats: LeadStatsService) {}

  @Get()
  @Endpoint({
    id: 'leads.stats',
    summary: 'Count leads by status and by source',
    access: 'leads:read',
    returns: leadStatsSchema,
  })
  get(@CurrentCaller() caller: Caller) {
    return this.stats.get(caller);
  }
}
