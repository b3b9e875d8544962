import { Controller, Get, Headers, HttpCode, Post, Redirect, Req } from '@nestjs/common';
import { PathParam, Public, PublicUrl, Requires } from '@ropeline/platform';
import type { FastifyRequest } from 'fastify';
import { BillingService } from './billing.service';
import { StripeEvents, WEBHOOK_PATH } from './stripe-events';

/** What comes from Stripe: its events, and the people that it sends back. */
@Controller()
export class StripeController {
  constructor(
    private readonly events: StripeEvents,
    private readonly billing: BillingService,
    private readonly url: PublicUrl,
  ) {}

  /** Outside the limit by address, which the renewals of one morning would pass. */
  @Post(WEBHOOK_PATH)
  @Public()
  @HttpCode(200)
  async receive(@Req() { rawBody }: FastifyRequest, @Headers('stripe-signature') signature?: string) {
    await this.events.receive(rawBody, signature);
    return { success: true, data: {} };
  }

  @Get('billing/return/:workspace/:token')
  @Requires('anyone')
  @Redirect(undefined, 303)
  async welcomeBack(@PathParam('workspace') workspace: string, @PathParam('token') token: string) {
    await this.billing.welcomeBack(workspace, token);
    return { url: `${this.url.origin}/#/billing?workspace=${encodeURIComponent(workspace)}` };
  }
}
