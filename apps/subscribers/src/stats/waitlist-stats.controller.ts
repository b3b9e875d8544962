import { Controller, Get } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import { waitlistStatsSchema, WaitlistStatsService } from './waitlist-stats.service';

@Controller('v1/waitlist/:key/stats')
export class WaitlistStatsController {
  constructor(private readonly stats: WaitlistStatsService) {}

  @Get()
  @Endpoint({
    id: 'waitlists.stats',
    summary: 'Show sign-ups, views and conversion',
    access: 'subscribers:read',
    returns: waitlistStatsSchema,
  })
  get(@Context() context: RequestContext, @PathParam('key') key: string) {
    return this.stats.get(context, key);
  }
}
