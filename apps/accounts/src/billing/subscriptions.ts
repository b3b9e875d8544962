import type Stripe from 'stripe';
import { dateOf, idOf, isStripeError } from './stripe-client';

const MAX_SUBSCRIPTIONS = 1_000;

/** What matters of a subscription. */
export interface Subscription {
  id: string;
  status: string;
  items: { id: string; price: string }[];
  /** Those of the last invoice that was paid. They differ from the items' until a first payment or an upgrade has gone through. */
  paidPrices: string[];
  /** When the oldest invoice since that one fell due or, if that is later, when the time that was paid for ends. */
  owingSince: Date;
  billingDay: Date;
  periodEnd: Date | null;
  cancelAt: Date | null;
}

export function hasEnded({ status }: Pick<Subscription, 'status'>): boolean {
  return status === 'canceled' || status === 'incomplete_expired';
}

/** A customer's subscriptions as they stand, newest first. */
export async function readSubscriptions(stripe: Stripe, customer: string): Promise<Subscription[]> {
  const all = await stripe.subscriptions
    .list({ customer, status: 'all', limit: 100, expand: ['data.latest_invoice'] })
    .autoPagingToArray({ limit: MAX_SUBSCRIPTIONS });
  return Promise.all(all.map((subscription) => describe(stripe, subscription)));
}

async function describe(stripe: Stripe, subscription: Stripe.Subscription): Promise<Subscription> {
  const { id, status, cancel_at, cancel_at_period_end, latest_invoice: invoice } = subscription;
  const [first] = subscription.items.data;
  const items = subscription.items.data.map((item) => ({ id: item.id, price: item.price.id }));
  const periodEnd = first ? dateOf(first.current_period_end) : null;
  const mayOwe = typeof invoice === 'object' && invoice !== null && !isPayment(invoice);
  return {
    id,
    status,
    items,
    paidPrices: items.map(({ price }) => price),
    owingSince: dateOf(first?.current_period_start ?? subscription.created),
    billingDay: dateOf(subscription.billing_cycle_anchor),
    periodEnd,
    // The Portal sets the one, and the API may set the other.
    cancelAt: cancel_at ? dateOf(cancel_at) : cancel_at_period_end ? periodEnd : null,
    ...(mayOwe && !hasEnded(subscription) && (await readPayments(stripe, id))),
  };
}

/** A change of price can be settled by credit for time that was never paid for, so it proves nothing unless money came. */
function isPayment({ status, billing_reason, amount_paid }: Stripe.Invoice): boolean {
  return status === 'paid' && (billing_reason !== 'subscription_update' || amount_paid > 0);
}

/** A subscription is active while a bank debit is still on its way, and has its new price before an upgrade is paid. */
async function readPayments(stripe: Stripe, subscription: string): Promise<Partial<Subscription>> {
  const { data: newestFirst } = await stripe.invoices.list({ subscription, limit: 100 });
  if (!newestFirst.some(isPayment)) return { paidPrices: [] };
  if (newestFirst[0]!.status === 'paid') return {};

  const place = newestFirst.findIndex((invoice) => invoice.status === 'paid' && chargesOf(invoice).length > 0);
  const charges = place < 0 ? [] : chargesOf(newestFirst[place]!);
  const oldestOwed = newestFirst.slice(0, place).findLast(({ status }) => status !== 'void' && status !== 'paid');
  const paidUntil = charges[0]?.until ?? 0;
  return {
    paidPrices: charges.map(({ price }) => price),
    // An upgrade that fails takes away none of the time that was paid for.
    owingSince: dateOf(Math.max(paidUntil, oldestOwed?.due_date ?? oldestOwed?.created ?? 0)),
  };
}

/** The one that lasts longest is first. Lines below zero are left out: they give credit for the price that was left. */
function chargesOf({ lines }: Stripe.Invoice): { price: string; until: number }[] {
  return lines.data
    .flatMap(({ amount, pricing, period }) => {
      const price = pricing?.price_details?.price;
      return price && amount >= 0 ? { price: idOf(price), until: period.end } : [];
    })
    .sort((a, b) => b.until - a.until);
}

/**
 * Ends the customer's open Checkouts, so that none can become a second subscription. Read the subscriptions afterwards: a
 * Checkout that is completed just now cannot be ended.
 *
 * @param keptPrice One Checkout for this price may stay, and is given.
 */
export async function closeCheckouts(
  stripe: Stripe,
  customer: string,
  keptPrice?: string,
): Promise<Stripe.Checkout.Session | undefined> {
  const { data: open } = await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 });
  const inAnHour = Date.now() / 1000 + 3_600;
  const kept = open.find(
    ({ metadata, expires_at }) => keptPrice && metadata?.price === keptPrice && expires_at > inAnHour,
  );
  for (const { id } of open.filter((session) => session !== kept)) {
    await stripe.checkout.sessions.expire(id).catch((error: unknown) => {
      if (!isStripeError(error) || error.type !== 'StripeInvalidRequestError') throw error;
    });
  }
  return kept;
}
