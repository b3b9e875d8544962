import { Body, Controller, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { type Bulk, bulkResultSchema, bulkSchema } from './bulk.schemas';
import { BulkService } from './bulk.service';

@Controller('v1/leads/bulk')
export class BulkController {
  constructor(private readonly bulk: BulkService) {}

  @Post()
  @Endpoint({
    id: 'leads.bulk',
    summary: 'Update or delete all the leads that match',
    description: 'A call takes up to 5,000, newest first, and counts as one request. It needs `leads:read` too.',
    access: 'leads:write',
    example: { op: 'update', filters: { email: 'ada@example.com' }, data: { add_tags: ['called'] } },
    returns: bulkResultSchema,
  })
  run(@Context() context: RequestContext, @Body({ schema: bulkSchema }) bulk: Bulk) {
    return this.bulk.run(context, bulk);
  }
}
