import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { Keyless, PathParam } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SubscribersService } from '../subscribers/subscribers.service';
import { FormAccess, wantsPage } from './form-access';
import { statusPage } from './pages';

/** A subscriber's own page. Opening it changes nothing, because mail scanners open links. */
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
    const waitlist = this.access.waitlistOf(request);
    const subscriber = await this.subscribers.getByToken(waitlist, token);
    if (wantsPage(request)) return this.access.asPage(reply, statusPage(waitlist, subscriber));
    const { status, position, points, referral_code, referral_url, referral_count } = subscriber;
    return { success: true, data: { status, position, points, referral_code, referral_url, referral_count } };
  }

  @Post('unsubscribe')
  @Keyless(FormAccess)
  async unsubscribe(
    @PathParam('token') token: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<unknown> {
    const waitlist = this.access.waitlistOf(request);
    const { id, status_url } = await this.subscribers.getByToken(waitlist, token);
    await this.subscribers.writeOn(this.access.contextOf(request), waitlist, {
      op: 'update',
      target: { by: 'id', value: id },
      data: { status: 'unsubscribed' },
    });
    return reply.redirect(status_url, 303);
  }
}
