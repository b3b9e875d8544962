import type Stripe from 'stripe';
import { type Checkout, isRunning, itemOf, type Ledger, present, presentInvoice, type Some, unixNow } from './ledger';

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly error: { type: string; message: string; code?: string; param?: string },
  ) {
    super(error.message);
  }
}

/** What an operator sets up in Stripe's dashboard. */
export interface Account {
  url: string;
  ledger: Ledger;
  /** In cents a month, by id. */
  prices: Record<string, number>;
  prorationBehavior: Stripe.BillingPortal.Configuration.Features.SubscriptionUpdate.ProrationBehavior;
  endpoints: Some<Stripe.WebhookEndpoint>[];
  portals: Map<string, Stripe.BillingPortal.SessionCreateParams>;
}

const invalid = (message: string) => new Refusal(400, { type: 'invalid_request_error', message });

function existing<Value>(value: Value | undefined, param: string, id: string | undefined): Value {
  if (value !== undefined) return value;
  throw new Refusal(404, {
    type: 'invalid_request_error',
    code: 'resource_missing',
    param,
    message: `No such ${param}: '${id}'`,
  });
}

function list<Item>(data: Some<Item>[]) {
  return { object: 'list', has_more: false, data };
}

/** The calls that Ropeline makes, each by its method and path. A handler gets the parameters, and the id in the path. */
export function apiOf(account: Account): Record<string, (params: never, id: string) => object> {
  const { ledger, url } = account;
  const customerOf = (id: string | undefined) =>
    existing(
      ledger.customers.find((each) => each.id === id),
      'customer',
      id,
    ).id;
  const subscriptionOf = (id: string | undefined) =>
    existing(
      ledger.subscriptions.find((each) => each.id === id),
      'subscription',
      id,
    );
  const sessionOf = ({ id, customer, status, params }: Checkout): Some<Stripe.Checkout.Session> => {
    return {
      id,
      customer,
      status,
      url: `${url}/checkout/${id}`,
      expires_at: unixNow() + 86_400,
      metadata: params.metadata as Stripe.Metadata,
    };
  };

  return {
    'POST /v1/customers'({ metadata }: Stripe.CustomerCreateParams) {
      const customer = { id: ledger.newId('cus'), metadata };
      ledger.customers.push(customer);
      return customer;
    },

    'GET /v1/prices/:id'(_, id): Some<Stripe.Price> {
      const unit_amount = existing(account.prices[id], 'price', id);
      return {
        id,
        active: true,
        livemode: false,
        currency: 'usd',
        unit_amount,
        recurring: { interval: 'month', interval_count: 1, usage_type: 'licensed' },
      };
    },

    'POST /v1/checkout/sessions'(params: Stripe.Checkout.SessionCreateParams) {
      if ('payment_method_types' in params) throw invalid('Received unknown parameter: payment_method_types');
      if (params.mode !== 'subscription' || !params.success_url)
        throw invalid('Only subscriptions, with a success_url');
      const price = params.line_items?.[0]?.price ?? '';
      existing(account.prices[price], 'price', price);
      const checkout: Checkout = {
        id: ledger.newId('cs'),
        customer: customerOf(params.customer),
        price,
        status: 'open',
        params,
      };
      ledger.checkouts.push(checkout);
      return sessionOf(checkout);
    },

    'GET /v1/checkout/sessions'({ customer, status }: Stripe.Checkout.SessionListParams) {
      if (customer) customerOf(customer);
      return list<Stripe.Checkout.Session>(
        ledger.checkouts.filter((each) => each.customer === customer && each.status === status).map(sessionOf),
      );
    },

    'POST /v1/checkout/sessions/:id/expire'(_, id) {
      const checkout = existing(
        ledger.checkouts.find((each) => each.id === id),
        'session',
        id,
      );
      if (checkout.status !== 'open') throw invalid('Only an open session can be expired');
      checkout.status = 'expired';
      return sessionOf(checkout);
    },

    'GET /v1/subscriptions'({ customer, status, expand }: Stripe.SubscriptionListParams) {
      if (customer) customerOf(customer);
      const own = ledger.subscriptions.filter(
        (each) => each.customer === customer && (status === 'all' || isRunning(each)),
      );
      return list<Stripe.Subscription>(own.map((each) => present(each, expand?.includes('data.latest_invoice'))));
    },

    'DELETE /v1/subscriptions/:id'(_, id) {
      ledger.end(subscriptionOf(id));
      return present(subscriptionOf(id));
    },

    'GET /v1/invoices': ({ subscription }: Stripe.InvoiceListParams) =>
      list<Stripe.Invoice>(subscription ? subscriptionOf(subscription).invoices.map(presentInvoice) : []),

    'POST /v1/billing_portal/sessions'(
      params: Stripe.BillingPortal.SessionCreateParams,
    ): Some<Stripe.BillingPortal.Session> {
      customerOf(params.customer);
      const change = params.flow_data?.subscription_update_confirm;
      if (change) {
        const subscription = subscriptionOf(change.subscription);
        const { id, price = '' } = change.items[0]!;
        existing(account.prices[price], 'price', price);
        if (id !== itemOf(subscription) || price === subscription.price) throw invalid('There is no change to confirm');
      }
      const id = ledger.newId('bps');
      account.portals.set(id, params);
      return { id, url: `${url}/portal/${id}` };
    },

    'GET /v1/billing_portal/configurations'() {
      const products = [{ prices: Object.keys(account.prices) }];
      const subscription_update = { enabled: true, products, proration_behavior: account.prorationBehavior };
      const features = {
        payment_method_update: { enabled: true },
        subscription_cancel: { enabled: true },
        subscription_update,
      };
      return list<Stripe.BillingPortal.Configuration>([{ id: 'bpc_1', features }]);
    },

    'GET /v1/webhook_endpoints': () => list<Stripe.WebhookEndpoint>(account.endpoints),
  };
}

/** Reads `a[0][b]=c` as the SDK meant it. */
export function parseParams(encoded: string): object {
  const root: Record<string, unknown> = {};
  for (const [name, value] of new URLSearchParams(encoded)) {
    const steps = name.match(/[^[\]]+/g)!;
    const parent = steps
      .slice(0, -1)
      .reduce((node, step, index) => (node[step] ??= /^\d+$/.test(steps[index + 1]!) ? [] : {}) as typeof node, root);
    parent[steps.at(-1)!] = value;
  }
  return root;
}
