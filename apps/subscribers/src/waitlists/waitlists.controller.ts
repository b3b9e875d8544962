import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, IfMatch, PathParam, putAlias } from '@ropeline/platform';
import {
  type NewWaitlist,
  newWaitlistSchema,
  type WaitlistPatch,
  waitlistPatchSchema,
  type WaitlistQuery,
  waitlistQuerySchema,
  waitlistSchema,
} from './waitlist.schemas';
import { WaitlistsService } from './waitlists.service';

const UPDATE: EndpointSpec = {
  id: 'waitlists.update',
  summary: "Change a waitlist's settings",
  description: 'New point values hold from now on. Nobody loses or gains what they already have.',
  access: 'subscribers:write',
  example: { referral_points: 40 },
  etag: 'checked',
  returns: waitlistSchema,
};

@Controller('v1/waitlists')
export class WaitlistsController {
  constructor(private readonly waitlists: WaitlistsService) {}

  @Post()
  @Endpoint({
    id: 'waitlists.create',
    summary: 'Create a waitlist',
    access: 'subscribers:write',
    example: { name: 'Early access' },
    etag: 'given',
    creates: true,
    returns: waitlistSchema,
  })
  create(@Context() context: RequestContext, @Body({ schema: newWaitlistSchema }) waitlist: NewWaitlist) {
    return this.waitlists.create(context, waitlist);
  }

  @Get()
  @Endpoint({
    id: 'waitlists.list',
    summary: 'List waitlists',
    access: 'subscribers:read',
    returns: { pageOf: waitlistSchema },
  })
  list(@Context() context: RequestContext, @Query({ schema: waitlistQuerySchema }) query: WaitlistQuery) {
    return this.waitlists.list(context, query);
  }

  @Get(':key')
  @Endpoint({
    id: 'waitlists.get',
    summary: 'Get a waitlist',
    access: 'subscribers:read',
    etag: 'given',
    returns: waitlistSchema,
  })
  get(@Context() context: RequestContext, @PathParam('key') key: string) {
    return this.waitlists.get(context, key);
  }

  @Patch(':key')
  @Endpoint(UPDATE)
  update(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Body({ schema: waitlistPatchSchema }) patch: WaitlistPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.waitlists.update(context, key, patch, ifMatch);
  }

  @Put(':key')
  @Endpoint(putAlias(UPDATE))
  put(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Body({ schema: waitlistPatchSchema }) patch: WaitlistPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.waitlists.update(context, key, patch, ifMatch);
  }

  @Delete(':key')
  @Endpoint({
    id: 'waitlists.delete',
    summary: 'Delete a waitlist',
    description: 'Its subscribers and figures go with it, for good.',
    access: 'subscribers:write',
    etag: 'checked',
    returns: waitlistSchema,
  })
  delete(@Context() context: RequestContext, @PathParam('key') key: string, @IfMatch() ifMatch?: string) {
    return this.waitlists.delete(context, key, ifMatch);
  }
}
