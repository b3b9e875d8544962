import { randomBytes } from 'node:crypto';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type RequestContext, Workspace } from '@ropeline/auth';
import { readInTurn, runAll } from '@ropeline/database';
import { ApiError, found, invalid } from '@ropeline/errors';
import { Catalogue } from '@ropeline/plans';
import { Caps, PublicUrl } from '@ropeline/platform';
import type Stripe from 'stripe';
import { IsNull, Not, type Repository } from 'typeorm';
import type { z } from 'zod';
import { BillingAccount } from './billing-account.entity';
import { BillingSync } from './billing-sync';
import type { billingSchema } from './billing.schemas';
import { isGranted } from './standing';
import { isMissing, isStripeError, STRIPE } from './stripe-client';
import { closeCheckouts, hasEnded, type Subscription } from './subscriptions';
import { syncSoon } from './sync-job';

const MAX_PROBLEMS = 100;

/** Sends people to Stripe's own pages, so that no card comes here. */
@Injectable()
export class BillingService {
  private readonly logger = new Logger('Billing');

  constructor(
    @Inject(STRIPE) private readonly stripe: Stripe | null,
    @InjectRepository(BillingAccount) private readonly accounts: Repository<BillingAccount>,
    private readonly billing: BillingSync,
    private readonly catalogue: Catalogue,
    private readonly caps: Caps,
    private readonly url: PublicUrl,
  ) {}

  async get(context: RequestContext): Promise<z.input<typeof billingSchema>> {
    const { principal } = context;
    const { manager } = this.accounts;
    const workspace = found(await manager.findOneBy(Workspace, { id: principal.workspace.id }), 'workspace');
    const account = await this.accounts.findOneBy({ workspace_id: workspace.id });
    const { status = null, period_end = null, cancel_at = null, grace_ends_at = null } = account ?? {};
    return {
      enabled: this.stripe !== null,
      plan: workspace.plan,
      granted: isGranted(this.catalogue, workspace.plan, account?.plan),
      ...{ status, period_end, cancel_at, grace_ends_at },
      has_portal: this.stripe !== null && Boolean(account?.customer_id),
      caps: await readInTurn(manager.dataSource, context, (own) => this.caps.usage(own, principal.tenantId)),
    };
  }

  checkout(context: RequestContext, planName: string): Promise<{ url: string }> {
    return this.atStripe(context, async (stripe, workspace_id) => {
      const price = this.priceOf(planName);
      const { plan } = found(await this.accounts.manager.findOneBy(Workspace, { id: workspace_id }), 'workspace');
      const known = await this.accounts.findOneBy({ workspace_id });
      if (isGranted(this.catalogue, plan, known?.plan)) {
        throw new ApiError(
          'PLAN_REQUIRED',
          `The operator granted the ${plan} plan, so buying another would change nothing.`,
          {
            suggestion: "Contact this server's operator.",
          },
        );
      }

      try {
        return await this.pageFor(stripe, await this.visit(stripe, workspace_id, known), price);
      } catch (error) {
        // Its customer was deleted at Stripe, or was made with test keys. One that has a subscription is the operator's to look into.
        if (!known || known.period_end || !isMissing(error) || (error as { param?: string }).param !== 'customer')
          throw error;
        return this.pageFor(stripe, await this.visit(stripe, workspace_id, null), price);
      }
    });
  }

  portal(context: RequestContext): Promise<{ url: string }> {
    return this.atStripe(context, async (stripe, workspace_id) => {
      const known = await this.accounts.findOneBy({ workspace_id });
      if (!known?.customer_id) {
        throw new ApiError('CONFLICT', 'This workspace has never bought a plan, so it has no Portal.', {
          suggestion: 'Buy one with POST /v1/billing/checkout.',
        });
      }
      return this.openPortal(stripe, await this.visit(stripe, workspace_id, known));
    });
  }

  /** Someone is back from Stripe. What they did there holds before they see a page, even if its event is still on its way. */
  async welcomeBack(workspace_id: string, token: string): Promise<void> {
    if (!this.stripe || !(await this.accounts.existsBy({ workspace_id, token }))) return;
    await runAll(this.accounts.manager, [syncSoon('workspace_id = $1', workspace_id)]);
    const sync = async () => this.billing.sync(await this.accounts.findOneByOrFail({ workspace_id }));
    // The job tries again, and tells the operator.
    await this.billing.inTurn(workspace_id, sync).catch(() => undefined);
  }

  async problems(): Promise<{ workspace_id: string; message: string }[]> {
    const accounts = await this.accounts.find({
      where: { problem: Not(IsNull()) },
      order: { workspace_id: 'ASC' },
      take: MAX_PROBLEMS,
    });
    return accounts.map(({ workspace_id, problem }) => ({ workspace_id, message: problem! }));
  }

  private async atStripe(
    { principal: { environment, workspace } }: RequestContext,
    work: (stripe: Stripe, workspaceId: string) => Promise<{ url: string }>,
  ): Promise<{ url: string }> {
    const { stripe } = this;
    if (environment === 'sandbox') throw new ApiError('INSUFFICIENT_SCOPE', 'The sandbox cannot buy or change a plan.');
    if (!stripe)
      throw new ApiError('CONFLICT', 'This server does not sell plans.', {
        suggestion: "Contact this server's operator.",
      });
    try {
      return await this.billing.inTurn(workspace.id, () => work(stripe, workspace.id));
    } catch (error) {
      if (!isStripeError(error)) throw error;
      // Stripe's words are about the operator's account.
      this.logger.error({ msg: `Stripe gave no page: ${error.message}`, workspace_id: workspace.id });
      throw new ApiError(
        'SERVICE_UNAVAILABLE',
        'The payment service cannot be used at the moment. Nothing was charged.',
      );
    }
  }

  private priceOf(planName: string): string {
    const price = this.catalogue.find(planName)?.stripe_price;
    if (price) return price;
    const sold = this.catalogue.plans.filter(({ stripe_price }) => stripe_price).map(({ name }) => name);
    throw invalid('plan', `Must be a plan with a price: ${sold.join(', ') || 'there is none'}`);
  }

  /** Notes the visit, and makes the customer if there is none. The token is stored first, so that a crash makes no second one. */
  private async visit(stripe: Stripe, workspace_id: string, known: BillingAccount | null): Promise<BillingAccount> {
    const account =
      known ??
      this.accounts.create({ workspace_id, token: randomBytes(16).toString('hex'), customer_id: null, plan: null });
    account.visited_at = new Date();
    await this.accounts.manager.transaction(async (manager) => {
      await manager.save(account);
      await runAll(manager, [syncSoon('workspace_id = $1', workspace_id)]);
    });
    if (account.customer_id) return account;
    const customer = await stripe.customers.create(
      { description: `Ropeline workspace ${workspace_id}`, metadata: { workspace_id } },
      { idempotencyKey: `customer-${account.token}` },
    );
    await this.accounts.update({ workspace_id }, { customer_id: customer.id });
    return Object.assign(account, { customer_id: customer.id });
  }

  /** A customer has at most one open Checkout, and none while it has a subscription. */
  private async pageFor(stripe: Stripe, account: BillingAccount, price: string): Promise<{ url: string }> {
    const { workspace_id, customer_id } = account;
    const open = await closeCheckouts(stripe, customer_id!, price);
    const subscription = (await this.billing.sync(account)).find((each) => !hasEnded(each));
    if (subscription) {
      if (open) await closeCheckouts(stripe, customer_id!);
      return this.openPortal(stripe, account, this.changeOfPrice(account, subscription, price));
    }
    const session =
      open ??
      (await stripe.checkout.sessions.create({
        mode: 'subscription',
        customer: customer_id!,
        client_reference_id: workspace_id,
        line_items: [{ price, quantity: 1 }],
        allow_promotion_codes: true,
        metadata: { price },
        subscription_data: { metadata: { workspace_id } },
        success_url: this.returnUrl(account),
        cancel_url: `${this.url.origin}/#/plans?workspace=${workspace_id}`,
      }));
    return { url: session.url! };
  }

  /** Gives nothing where there is nothing to change, or a payment to mend first. The Portal's first page has that. */
  private changeOfPrice(
    account: BillingAccount,
    { id, status, items, paidPrices }: Subscription,
    price: string,
  ): Stripe.BillingPortal.SessionCreateParams.FlowData | undefined {
    const [item, ...others] = items;
    if (!item || others.length > 0) return undefined;
    const isPaidUp = status === 'trialing' || (status === 'active' && paidPrices.includes(item.price));
    // By plan, so that someone on a former price is not led to give it up for nothing.
    if (!isPaidUp || this.catalogue.soldAt(item.price) === this.catalogue.soldAt(price)) return undefined;
    return {
      type: 'subscription_update_confirm',
      subscription_update_confirm: { subscription: id, items: [{ id: item.id, price, quantity: 1 }] },
      after_completion: { type: 'redirect', redirect: { return_url: this.returnUrl(account) } },
    };
  }

  private async openPortal(
    stripe: Stripe,
    account: BillingAccount,
    flow_data?: Stripe.BillingPortal.SessionCreateParams.FlowData,
  ): Promise<{ url: string }> {
    const { url } = await stripe.billingPortal.sessions.create({
      customer: account.customer_id!,
      return_url: this.returnUrl(account),
      flow_data,
    });
    return { url };
  }

  private returnUrl({ workspace_id, token }: BillingAccount): string {
    return `${this.url.origin}/billing/return/${workspace_id}/${token}`;
  }
}
