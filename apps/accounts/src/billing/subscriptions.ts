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
  /** When the oldest invoice since that one fell due. */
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
  const owes = typeof invoice === 'object' && invoice !== null && invoice.status !== 'paid';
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
    ...(owes && !hasEnded(subscription) && (await readPayments(stripe, id))),
  };
}

/** A subscription is active while a bank debit is still on its way, and has its new price before an upgrade is paid. */
async function readPayments(stripe: Stripe, subscription: string): Promise<Partial<Subscription>> {
  const { data: newestFirst } = await stripe.invoices.list({ subscription, limit: 100 });
  const place = newestFirst.findIndex(({ status }) => status === 'paid');
  const oldestOwed = (place < 0 ? newestFirst : newestFirst.slice(0, place)).findLast(
    ({ status }) => status !== 'void',
  );
  // Lines below zero give credit for the price that was left.
  const lines = newestFirst[place]?.lines.data.filter(({ amount }) => amount >= 0) ?? [];
  const prices = lines
    .sort((a, b) => b.period.end - a.period.end)
    .flatMap(({ pricing }) => pricing?.price_details?.price ?? []);
  return {
    paidPrices: prices.map(idOf),
    ...(oldestOwed && { owingSince: dateOf(oldestOwed.due_date ?? oldestOwed.created) }),
  };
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
