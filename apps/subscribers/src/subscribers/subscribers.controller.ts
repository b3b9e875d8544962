import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint, type EndpointSpec, IfMatch, PathParam, putAlias } from '@ropeline/platform';
import {
  invitationSchema,
  type Invite,
  inviteSchema,
  type SignedUp,
  signedUpSchema,
  type SignUp,
  signUpSchema,
  type SubscriberPatch,
  subscriberPatchSchema,
  type SubscriberQuery,
  subscriberQuerySchema,
  subscriberSchema,
} from './subscriber.schemas';
import { SubscribersService } from './subscribers.service';

const UPDATE: EndpointSpec = {
  id: 'subscribers.update',
  summary: 'Update a subscriber',
  description:
    'A change of `points` or `status` moves them in line at once. Setting someone who is `pending` to `waiting` lets them in unconfirmed.',
  access: 'subscribers:write',
  example: { name: 'Ada Lovelace' },
  etag: 'checked',
  returns: subscriberSchema,
};

@Controller('v1/waitlist/:key')
export class SubscribersController {
  constructor(private readonly subscribers: SubscribersService) {}

  @Post('sign-up')
  @Endpoint({
    id: 'subscribers.signUp',
    summary: 'Sign someone up',
    description: 'A repeat is a 200 that changes nothing. With `double_opt_in`, they are `pending` until they confirm.',
    errors: ['WAITLIST_CLOSED'],
    access: 'subscribers:write',
    example: { email: 'ada@example.com', name: 'Ada Lovelace' },
    etag: 'given',
    creates: ({ is_new_sign_up }: SignedUp) => is_new_sign_up,
    idempotency: 'atomic',
    returns: signedUpSchema,
  })
  signUp(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Body({ schema: signUpSchema }) signUp: SignUp,
  ) {
    return this.subscribers.signUp(context, key, signUp);
  }

  @Post('invite')
  @Endpoint({
    id: 'subscribers.invite',
    summary: 'Invite the first so many who are waiting, or chosen ones',
    description:
      'Everyone else moves up. A chosen one who is not waiting is passed over. The reply does not wait for their mail.',
    access: 'subscribers:write',
    example: { count: 1 },
    returns: invitationSchema,
  })
  invite(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Body({ schema: inviteSchema }) invite: Invite,
  ) {
    return this.subscribers.invite(context, key, invite);
  }

  @Get('subscribers')
  @Endpoint({
    id: 'subscribers.list',
    summary: 'List and search subscribers',
    access: 'subscribers:read',
    returns: { pageOf: subscriberSchema },
  })
  list(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @Query({ schema: subscriberQuerySchema }) query: SubscriberQuery,
  ) {
    return this.subscribers.list(context, key, query);
  }

  @Get('subscribers/:id_or_email')
  @Endpoint({
    id: 'subscribers.get',
    summary: 'Get a subscriber by id or email',
    access: 'subscribers:read',
    etag: 'given',
    returns: subscriberSchema,
  })
  get(@Context() context: RequestContext, @PathParam('key') key: string, @PathParam('id_or_email') who: string) {
    return this.subscribers.get(context, key, who);
  }

  @Patch('subscribers/:id_or_email')
  @Endpoint(UPDATE)
  update(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @PathParam('id_or_email') who: string,
    @Body({ schema: subscriberPatchSchema }) patch: SubscriberPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.subscribers.update(context, key, who, patch, ifMatch);
  }

  @Put('subscribers/:id_or_email')
  @Endpoint(putAlias(UPDATE))
  put(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @PathParam('id_or_email') who: string,
    @Body({ schema: subscriberPatchSchema }) patch: SubscriberPatch,
    @IfMatch() ifMatch?: string,
  ) {
    return this.subscribers.update(context, key, who, patch, ifMatch);
  }

  @Delete('subscribers/:id_or_email')
  @Endpoint({
    id: 'subscribers.delete',
    summary: 'Delete a subscriber',
    description: 'Those behind them move up. Whoever referred them loses the credit.',
    access: 'subscribers:write',
    etag: 'checked',
    returns: subscriberSchema,
  })
  delete(
    @Context() context: RequestContext,
    @PathParam('key') key: string,
    @PathParam('id_or_email') who: string,
    @IfMatch() ifMatch?: string,
  ) {
    return this.subscribers.delete(context, key, who, ifMatch);
  }
}
