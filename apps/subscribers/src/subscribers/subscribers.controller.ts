import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { CurrentCaller, Endpoint, type EndpointSpec, PathParam, putAlias } from '@ropeline/platform';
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
  description: 'A change of `points` or `status` moves them in line at once.',
  access: 'subscribers:write',
  returns: subscriberSchema,
};

@Controller('v1/waitlist/:key')
export class SubscribersController {
  constructor(private readonly subscribers: SubscribersService) {}

  @Post('sign-up')
  @Endpoint({
    id: 'subscribers.signUp',
    summary: 'Sign someone up',
    description: 'A repeat is a 200 that changes nothing.',
    access: 'subscribers:write',
    creates: ({ is_new_sign_up }: SignedUp) => is_new_sign_up,
    returns: signedUpSchema,
  })
  signUp(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @Body({ schema: signUpSchema }) signUp: SignUp,
  ) {
    return this.subscribers.signUp(caller, key, signUp);
  }

  @Post('invite')
  @Endpoint({
    id: 'subscribers.invite',
    summary: 'Invite the first so many who are waiting',
    description: 'Everyone else moves up. Ropeline sends no mail: send yours from the reply or from webhooks.',
    access: 'subscribers:write',
    returns: invitationSchema,
  })
  invite(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @Body({ schema: inviteSchema }) invite: Invite,
  ) {
    return this.subscribers.invite(caller, key, invite);
  }

  @Get('subscribers')
  @Endpoint({
    id: 'subscribers.list',
    summary: 'List and search subscribers',
    access: 'subscribers:read',
    returns: { pageOf: subscriberSchema },
  })
  list(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @Query({ schema: subscriberQuerySchema }) query: SubscriberQuery,
  ) {
    return this.subscribers.list(caller, key, query);
  }

  @Get('subscribers/:id_or_email')
  @Endpoint({
    id: 'subscribers.get',
    summary: 'Get a subscriber by id or email',
    access: 'subscribers:read',
    returns: subscriberSchema,
  })
  get(@CurrentCaller() caller: Caller, @PathParam('key') key: string, @PathParam('id_or_email') who: string) {
    return this.subscribers.get(caller, key, who);
  }

  @Patch('subscribers/:id_or_email')
  @Endpoint(UPDATE)
  update(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @PathParam('id_or_email') who: string,
    @Body({ schema: subscriberPatchSchema }) patch: SubscriberPatch,
  ) {
    return this.subscribers.update(caller, key, who, patch);
  }

  @Put('subscribers/:id_or_email')
  @Endpoint(putAlias(UPDATE))
  put(
    @CurrentCaller() caller: Caller,
    @PathParam('key') key: string,
    @PathParam('id_or_email') who: string,
    @Body({ schema: subscriberPatchSchema }) patch: SubscriberPatch,
  ) {
    return this.subscribers.update(caller, key, who, patch);
  }

  @Delete('subscribers/:id_or_email')
  @Endpoint({
    id: 'subscribers.delete',
    summary: 'Delete a subscriber',
    description: 'Those behind them move up. Whoever referred them keeps the credit.',
    access: 'subscribers:write',
    returns: subscriberSchema,
  })
  delete(@CurrentCaller() caller: Caller, @PathParam('key') key: string, @PathParam('id_or_email') who: string) {
    return this.subscribers.delete(caller, key, who);
  }
}
