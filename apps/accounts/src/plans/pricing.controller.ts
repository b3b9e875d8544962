import { hash } from 'node:crypto';
import { Controller, Get, Inject, Res } from '@nestjs/common';
import { notFound } from '@ropeline/errors';
import { Catalogue } from '@ropeline/plans';
import { CONFIG, type Config, Requires } from '@ropeline/platform';
import type { FastifyReply } from 'fastify';
import { PlansService } from './plans.service';
import { PRICING_STYLE, pricingPage } from './pricing-page';

const CONTENT_POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', PRICING_STYLE, 'base64')}'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

@Controller('pricing')
export class PricingController {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly catalogue: Catalogue,
    private readonly plans: PlansService,
  ) {}

  /** A server that offers strangers nothing keeps its plans to itself. */
  @Get()
  @Requires('anyone')
  async page(@Res() reply: FastifyReply): Promise<unknown> {
    const isSignUpOpen = this.config.ROPELINE_SIGN_UP === 'open';
    if (!isSignUpOpen && !this.config.STRIPE_SECRET_KEY) throw notFound('page');
    const plans = (await this.plans.list()).plans.filter((plan) => this.catalogue.isOnOffer(plan));
    return reply
      .header('content-security-policy', CONTENT_POLICY)
      .type('text/html; charset=utf-8')
      .send(pricingPage(plans, isSignUpOpen));
  }
}
