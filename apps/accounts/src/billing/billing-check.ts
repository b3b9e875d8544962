import { Inject, Injectable } from '@nestjs/common';
import { Catalogue } from '@ropeline/plans';
import { PublicUrl } from '@ropeline/platform';
import type Stripe from 'stripe';
import type { Finding } from './billing.schemas';
import { BillingService } from './billing.service';
import { toPrice } from './prices';
import { isStripeError, STRIPE } from './stripe-client';
import { NEEDED_EVENTS, StripeEvents, WEBHOOK_PATH } from './stripe-events';

/** A fault that a check found, in words for the operator. */
class Fault extends Error {}

/** Compares the operator's Stripe account with what billing needs. It changes nothing there. */
@Injectable()
export class BillingCheck {
  constructor(
    @Inject(STRIPE) private readonly stripe: Stripe | null,
    private readonly catalogue: Catalogue,
    private readonly billing: BillingService,
    private readonly events: StripeEvents,
    private readonly url: PublicUrl,
  ) {}

  async run(): Promise<{ ok: boolean; findings: Finding[] }> {
    const findings = await this.findAll();
    return { ok: findings.every(({ ok }) => ok), findings };
  }

  private async findAll(): Promise<Finding[]> {
    const { stripe } = this;
    if (!stripe)
      return [
        { subject: 'Key', ok: false, detail: 'Billing is off. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.' },
      ];
    const key = await finding('Key', () => checkKey(stripe));
    if (!key.ok) return [key];

    const sold = this.catalogue.plans.flatMap(({ name, stripe_price: price }) => (price ? { name, price } : []));
    const findings = await Promise.all([
      ...sold.map(({ name, price }) => finding(`Price of ${name}`, () => checkPrice(stripe, price))),
      finding('Portal', () =>
        checkPortal(
          stripe,
          sold.map(({ price }) => price),
        ),
      ),
      finding('Webhook', () => checkWebhook(stripe, this.url.origin + WEBHOOK_PATH)),
      finding('Signing secret', () => this.checkSecret()),
    ]);
    const problems = (await this.billing.problems()).map(({ workspace_id, message }) => ({
      subject: workspace_id,
      ok: false,
      detail: message,
    }));
    const unsold =
      sold.length > 0 ? [] : [{ subject: 'Prices', ok: false, detail: 'No plan in the catalogue has a stripe_price.' }];
    return [key, ...unsold, ...findings, ...problems];
  }

  /** Stripe shows a secret only once, so only an event can prove it. */
  private async checkSecret(): Promise<string> {
    const { accepted, refused } = await this.events.lastSeen();
    if (refused && (!accepted || refused > accepted))
      throw new Fault(
        `An event at ${refused} had a signature that does not fit STRIPE_WEBHOOK_SECRET, and none since has fitted.`,
      );
    return accepted
      ? `An event with a good signature came at ${accepted}.`
      : 'Not tried: no event has come yet. Buy a plan in test mode.';
  }
}

async function finding(subject: string, check: () => Promise<string>): Promise<Finding> {
  try {
    return { subject, ok: true, detail: await check() };
  } catch (error) {
    if (!(error instanceof Fault) && !isStripeError(error)) throw error;
    return { subject, ok: false, detail: error.message };
  }
}

async function checkKey(stripe: Stripe): Promise<string> {
  await Promise.all([
    stripe.subscriptions.list({ limit: 1 }),
    stripe.invoices.list({ limit: 1 }),
    stripe.checkout.sessions.list({ limit: 1 }),
  ]);
  return 'Stripe takes it.';
}

async function checkPrice(stripe: Stripe, id: string): Promise<string> {
  const price = await stripe.prices.retrieve(id);
  const known = toPrice(price);
  if (!price.active) throw new Fault(`${id} is archived.`);
  if (!known) throw new Fault(`${id} is paid once. It must recur.`);
  if (price.recurring?.usage_type === 'metered')
    throw new Fault(`${id} is metered, and Ropeline reports no usage to Stripe.`);
  return `${known.label}, in ${price.livemode ? 'live' : 'test'} mode.`;
}

async function checkPortal(stripe: Stripe, prices: string[]): Promise<string> {
  const expand = ['data.features.subscription_update.products'];
  const [portal] = (await stripe.billingPortal.configurations.list({ is_default: true, active: true, expand })).data;
  if (!portal) throw new Fault("It is not set up. Save its settings in Stripe's dashboard.");
  const { payment_method_update, subscription_cancel, subscription_update: update } = portal.features;
  const unlisted = prices.filter((price) => !update.products?.some((product) => product.prices.includes(price)));
  const mustSwitch = prices.length > 1;
  const faults = [
    !payment_method_update.enabled && 'Let customers update their payment methods.',
    !subscription_cancel.enabled && 'Let customers cancel.',
    mustSwitch && !update.enabled && 'Let customers switch plans.',
    mustSwitch &&
      update.enabled &&
      unlisted.length > 0 &&
      `Add these prices to those that they can switch to: ${unlisted.join(', ')}.`,
    update.enabled &&
      update.proration_behavior !== 'always_invoice' &&
      'Invoice prorations immediately, or an upgrade is had before it is paid.',
  ].filter(Boolean);
  if (faults.length > 0) throw new Fault(faults.join(' '));
  return `Customers can mend a payment${mustSwitch ? ', switch plans' : ''} and cancel.`;
}

async function checkWebhook(stripe: Stripe, url: string): Promise<string> {
  const { data } = await stripe.webhookEndpoints.list({ limit: 100 });
  const events = data
    .filter((each) => each.url === url && each.status === 'enabled')
    .flatMap((each) => each.enabled_events);
  if (events.length === 0)
    throw new Fault(`No enabled endpoint has the address ${url}. Add one, or mend ROPELINE_PUBLIC_URL.`);
  const lacking = events.includes('*') ? [] : NEEDED_EVENTS.filter((event) => !events.includes(event));
  if (lacking.length > 0) throw new Fault(`${url} also needs these events: ${lacking.join(', ')}.`);
  return `${url} gets the events that it needs.`;
}
