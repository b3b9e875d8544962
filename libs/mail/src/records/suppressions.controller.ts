import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, PathParam } from '@ropeline/platform';
import {
  type NewSuppression,
  newSuppressionSchema,
  type SuppressionQuery,
  suppressionQuerySchema,
  suppressionSchema,
} from './mail.schemas';
import { SuppressionsService } from './suppressions.service';

@Controller('v1/suppressions')
export class SuppressionsController {
  constructor(private readonly suppressions: SuppressionsService) {}

  @Post()
  @Endpoint({
    id: 'suppressions.create',
    summary: 'Stop all mail to an address',
    description:
      'It holds for all your waitlists, and for mail that is already queued. A repeat replaces the reason and the time.',
    access: 'subscribers:write',
    creates: true,
    example: { email: 'gone@example.com', reason: 'bounce' },
    returns: suppressionSchema,
  })
  add(@Context() context: RequestContext, @Body({ schema: newSuppressionSchema }) suppression: NewSuppression) {
    return this.suppressions.add(context, suppression);
  }

  @Get()
  @Endpoint({
    id: 'suppressions.list',
    summary: 'List the addresses that get no mail',
    access: 'subscribers:read',
    returns: { pageOf: suppressionSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: suppressionQuerySchema }) query: SuppressionQuery) {
    return this.suppressions.list(context, query);
  }

  @Delete(':email')
  @Endpoint({
    id: 'suppressions.delete',
    summary: 'Let an address get mail again',
    access: 'subscribers:write',
    returns: suppressionSchema,
  })
  remove(@Context() context: RequestContext, @PathParam('email') email: string) {
    return this.suppressions.remove(context, email);
  }
}
