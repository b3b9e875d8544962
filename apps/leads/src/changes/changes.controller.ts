import { Controller, Get, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { type ChangesQuery, changesQuerySchema, leadChangeSchema } from './changes.schemas';
import { ChangesService } from './changes.service';

@Controller('v1/leads/changes')
export class ChangesController {
  constructor(private readonly changes: ChangesService) {}

  @Get()
  @Endpoint({
    id: 'leads.changes',
    summary: 'Follow every lead that is written or deleted',
    description:
      'Apply the items in order, and keep `next_cursor`, which is always there, for the next call. A cursor lasts 30 days.',
    access: 'leads:read',
    returns: { pageOf: leadChangeSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: changesQuerySchema }) query: ChangesQuery) {
    return this.changes.list(context, query);
  }
}
