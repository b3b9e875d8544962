import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, IfMatch, PathParam, putAlias } from '@ropeline/platform';
import {
  type LeadPatch,
  leadPatchSchema,
  type LeadQuery,
  leadQuerySchema,
  leadSchema,
  type NewLead,
  newLeadSchema,
} from './lead.schemas';
import { LeadsService, type WrittenLead } from './leads.service';

const UPDATE: EndpointSpec = {
  id: 'leads.update',
  summary: 'Update a lead',
  description: 'An omitted field stays, `null` clears it, and `metadata` merges by key.',
  access: 'leads:write',
  example: { status: 'contacted', add_tags: ['called'] },
  etag: 'checked',
  returns: leadSchema,
  errors: ['DUPLICATE_LEAD'],
};

@Controller('v1/leads')
export class LeadsController {
  constructor(private readonly leads: LeadsService) {}

  @Post()
  @Endpoint({
    id: 'leads.create',
    summary: 'Create a lead',
    description: 'It needs one of `name`, `email` and `phone`.',
    access: 'leads:write',
    example: { name: 'Ada Lovelace', company: 'Analytical Engines', tags: ['expo'], metadata: { seats: 3 } },
    etag: 'given',
    creates: true,
    idempotency: 'atomic',
    returns: leadSchema,
    errors: ['DUPLICATE_LEAD', 'PLAN_LIMIT_REACHED'],
  })
  create(@Context() context: RequestContext, @Body({ schema: newLeadSchema }) lead: NewLead) {
    return this.leads.create(context, lead);
  }

  @Post('upsert')
  @Endpoint({
    id: 'leads.upsert',
    summary: 'Create a lead, or update the one that matches',
    description: 'Matches on `external_id`, or else on `email` where that lead has no other external id.',
    access: 'leads:write',
    example: { email: 'ada@example.com', name: 'Ada Lovelace' },
    etag: 'checked',
    creates: ({ isNew }: WrittenLead) => isNew,
    idempotency: 'atomic',
    returns: leadSchema,
    errors: ['DUPLICATE_LEAD', 'PLAN_LIMIT_REACHED'],
  })
  upsert(
    @Context() context: RequestContext,
    @Body({ schema: newLeadSchema }) lead: NewLead,
    @IfMatch() ifMatch?: string,
  ) {
    return this.leads.upsert(context, lead, ifMatch);
  }

  @Get()
  @Endpoint({
    id: 'leads.list',
    summary: 'List, filter and search leads',
    access: 'leads:read',
    returns: { pageOf: leadSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: leadQuerySchema }) query: LeadQuery) {
    return this.leads.list(context, query);
  }

  @Get(':id')
  @Endpoint({ id: 'leads.get', summary: 'Get a lead', access: 'leads:read', etag: 'given', returns: leadSchema })
  get(@Context() context: RequestContext, @PathParam('id') id: string) {
    return this.leads.get(context, id);
  }

  @Patch(':id')
  @Endpoint(UPDATE)
  update(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: leadPatchSchema }) patch: LeadPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.leads.update(context, id, patch, ifMatch);
  }

  @Put(':id')
  @Endpoint(putAlias(UPDATE))
  put(
    @Context() context: RequestContext,
    @PathParam('id') id: string,
    @Body({ schema: leadPatchSchema }) patch: LeadPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.leads.update(context, id, patch, ifMatch);
  }

  @Delete(':id')
  @Endpoint({
    id: 'leads.delete',
    summary: 'Delete a lead',
    description: 'Its notes and activity go with it.',
    access: 'leads:write',
    etag: 'checked',
    returns: leadSchema,
  })
  delete(@Context() context: RequestContext, @PathParam('id') id: string, @IfMatch() ifMatch?: string) {
    return this.leads.delete(context, id, ifMatch);
  }
}
