import { Body, Controller, Get, Post } from '@nestjs/common';
import type { RequestContext } from '@ropeline/auth';
import { Context, Endpoint } from '@ropeline/platform';
import { type PlanChoice, planChoiceSchema } from '../plans/plan.schemas';
import { BillingCheck } from './billing-check';
import { billingCheckSchema, billingPageSchema, billingProblemsSchema, billingSchema } from './billing.schemas';
import { BillingService } from './billing.service';

@Controller('v1')
export class BillingController {
  constructor(
    private readonly billing: BillingService,
    private readonly billingCheck: BillingCheck,
  ) {}

  @Get('billing')
  @Endpoint({
    id: 'billing.get',
    summary: "Show the workspace's subscription, and its use of the plan's caps",
    access: 'account:read',
    returns: billingSchema,
  })
  get(@Context() context: RequestContext) {
    return this.billing.get(context);
  }

  @Post('billing/checkout')
  @Endpoint({
    id: 'billing.checkout',
    summary: 'Get the page on which to buy a plan',
    description:
      "It is Stripe's Checkout or, for a workspace that has a subscription, the Portal's confirmation of the change. Nothing is charged until someone confirms there. The sandbox cannot call it.",
    access: 'account:write',
    example: { plan: 'pro' },
    revealsSecret: true,
    errors: ['CONFLICT'],
    returns: billingPageSchema,
  })
  checkout(@Context() context: RequestContext, @Body({ schema: planChoiceSchema }) { plan }: PlanChoice) {
    return this.billing.checkout(context, plan);
  }

  @Post('billing/portal')
  @Endpoint({
    id: 'billing.portal',
    summary: 'Get the page for invoices, payment methods and cancelling',
    description: "It is Stripe's Customer Portal, and lets in whoever has its address. The sandbox cannot call it.",
    access: 'account:write',
    revealsSecret: true,
    errors: ['CONFLICT'],
    returns: billingPageSchema,
  })
  portal(@Context() context: RequestContext) {
    return this.billing.portal(context);
  }

  @Get('admin/billing')
  @Endpoint({
    id: 'admin.billing.problems',
    summary: 'List the subscriptions that need the operator',
    access: 'operator',
    returns: billingProblemsSchema,
  })
  async problems() {
    return { problems: await this.billing.problems() };
  }

  @Post('admin/billing/check')
  @Endpoint({
    id: 'admin.billing.check',
    summary: "Check the key, prices, Portal and webhook against Stripe's account",
    description: 'It only reads.',
    access: 'operator',
    returns: billingCheckSchema,
  })
  check() {
    return this.billingCheck.run();
  }
}
