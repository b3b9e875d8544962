import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { found } from '@ropeline/errors';
import { Keyless, PathParam } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { LinkedSubscriber } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { FormAccess, SEE_OTHER, wantsPage } from './form-access';
import { statusPage, unsubscribePage } from './pages/status-pages';
import { fieldsOf } from './submission';

/** What a subscriber may know of themselves, for a page of the owner's own making. */
export function ownStatus({ status, position, points, referral_code, referral_url, referral_count }: LinkedSubscriber) {
  return { status, position, points, referral_code, referral_url, referral_count };
}

/** A subscriber's own pages. Opening one changes nothing, because mail scanners open links. */
@Controller('s/:key/status/:token')
export class StatusPageController {
  constructor(
    private readonly access: FormAccess,
    private readonly subscribers: SubscribersService,
  ) {}

  @Get()
  @Keyless(FormAccess)
  async show(
    @PathParam('token') token: string,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<unknown> {
    const subscriber = await this.get(request, token);
    if (!wantsPage(request)) return { success: true, data: ownStatus(subscriber) };
    return this.access.asPage(reply, statusPage(this.access.waitlistOf(request), subscriber));
  }

  @Get('unsubscribe')
  @Keyless(FormAccess)
  async askFirst(
    @PathParam('token') token: string,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const subscriber = await this.get(request, token);
    const pageOf = subscriber.status === 'unsubscribed' ? statusPage : unsubscribePage;
    return this.access.asPage(reply, pageOf(this.access.waitlistOf(request), subscriber));
  }

  @Post('unsubscribe')
  @Keyless(FormAccess)
  async unsubscribe(
    @PathParam('token') token: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<unknown> {
    const waitlist = this.access.waitlistOf(request);
    const subscriber = await this.subscribers.findByToken(waitlist, token);
    if (!subscriber) await this.access.count(request, reply);
    const { id, status, status_url } = found(subscriber, 'subscriber');
    if (status !== 'unsubscribed') {
      await this.subscribers.writeOn(this.access.contextOf(request), waitlist, {
        op: 'update',
        target: { by: 'id', value: id },
        data: { status: 'unsubscribed' },
      });
    }
    // RFC 8058 forbids a redirect.
    const isOneClick = 'List-Unsubscribe' in fieldsOf(request.body);
    return isOneClick ? reply.code(200).send('Unsubscribed.') : reply.redirect(status_url, SEE_OTHER);
  }

  @Post('rejoin')
  @Keyless(FormAccess)
  rejoin(@PathParam('token') token: string, @Res() reply: FastifyReply): Promise<unknown> {
    return this.act('rejoin', token, reply);
  }

  @Post('resend')
  @Keyless(FormAccess)
  resend(@PathParam('token') token: string, @Res() reply: FastifyReply): Promise<unknown> {
    return this.act('request_link', token, reply);
  }

  private async act(op: 'rejoin' | 'request_link', token: string, reply: FastifyReply): Promise<unknown> {
    const { request } = reply;
    const { id, status_url } = await this.get(request, token);
    const operation = { op, target: { by: 'id', value: id } } as const;
    await this.subscribers.writeOn(this.access.contextOf(request), this.access.waitlistOf(request), operation);
    return reply.redirect(status_url, SEE_OTHER);
  }

  private async get(request: FastifyRequest, token: string) {
    return found(await this.subscribers.findByToken(this.access.waitlistOf(request), token), 'subscriber');
  }
}
