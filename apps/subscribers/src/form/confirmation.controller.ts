import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { Keyless, PathParam } from '@ropeline/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SubscribersService } from '../subscribers/subscribers.service';
import { FormAccess, SEE_OTHER, wantsPage } from './form-access';
import { confirmPage } from './pages/status-pages';
import { ownStatus } from './status-page.controller';

/** The link in a confirmation mail. Once it has been used, it leads to the subscriber's page. */
@Controller('s/:key/confirm/:token')
export class ConfirmationController {
  constructor(
    private readonly access: FormAccess,
    private readonly subscribers: SubscribersService,
  ) {}

  /** Only a button, because mail scanners open links. */
  @Get()
  @Keyless(FormAccess)
  async show(@PathParam('token') token: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const waitlist = this.access.waitlistOf(request);
    const subscriber = await this.subscribers.getByConfirmToken(waitlist, token);
    if (subscriber.status !== 'pending') return reply.redirect(subscriber.status_url, SEE_OTHER);
    return reply.send(this.access.asPage(reply, confirmPage(waitlist, subscriber)));
  }

  @Post()
  @Keyless(FormAccess)
  async confirm(@PathParam('token') token: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    const waitlist = this.access.waitlistOf(request);
    const { id, status_token } = await this.subscribers.getByConfirmToken(waitlist, token);
    const operation = { op: 'confirm', target: { by: 'id', value: id } } as const;
    const confirmed = await this.subscribers.writeOn(this.access.contextOf(request), waitlist, operation);
    const { status_url } = confirmed;
    if (!wantsPage(request))
      return reply.code(200).send({ success: true, data: { ...ownStatus(confirmed), status_url } });
    this.access.remember(reply, status_token);
    return reply.redirect(status_url, SEE_OTHER);
  }
}
