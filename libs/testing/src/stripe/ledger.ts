import type Stripe from 'stripe';

const DAY = 86_400;
const PERIOD = 30 * DAY;

/** The SDK's type, with only the fields that the stand-in fills. */
export type Some<Type> = Type extends (infer Item)[]
  ? Some<Item>[]
  : Type extends string | number | boolean | null | undefined
    ? Type
    : { [Field in keyof Type]?: Some<Type[Field]> };

export interface Invoice {
  id: string;
  status: Stripe.Invoice.Status;
  created: number;
  price: string;
  /** Of a change of price, the one that was left. */
  creditedPrice?: string;
  /** Of the time that it is for. */
  periodEnd: number;
  /** Whether a credit covers it, so that it is paid with no money. */
  isCovered?: boolean;
}

export interface Subscription {
  id: string;
  customer: string;
  status: Stripe.Subscription.Status;
  price: string;
  anchor: number;
  periodStart: number;
  cancelAt: number | null;
  /** Newest first. */
  invoices: Invoice[];
}

export interface Checkout {
  id: string;
  customer: string;
  price: string;
  status: Stripe.Checkout.Session.Status;
  params: Stripe.Checkout.SessionCreateParams;
}

/** `debit` is a bank payment, with which a subscription is active days before the money comes. */
export type Payment = 'card' | 'trial' | 'debit' | 'unconfirmed';

export const unixNow = () => Math.floor(Date.now() / 1000);

/** What a Stripe account holds, and all that can happen to it. Time does not pass here: a renewal is dated back instead. */
export class Ledger {
  readonly customers: { id: string; metadata?: Stripe.Emptyable<Stripe.MetadataParam> }[] = [];
  readonly checkouts: Checkout[] = [];
  /** Newest first. */
  readonly subscriptions: Subscription[] = [];
  private serial = 0;

  constructor(private readonly emit: (type: Stripe.Event.Type, object: object) => void) {}

  newId(prefix: string): string {
    return `${prefix}_${++this.serial}`;
  }

  /** Gives nothing for a Checkout that is no longer open. */
  complete(checkout: Checkout, payment: Payment = 'card'): Subscription | undefined {
    if (checkout.status !== 'open') return undefined;
    checkout.status = 'complete';
    const subscription = this.subscribe(checkout.customer, checkout.price, payment);
    this.emit('checkout.session.completed', { id: checkout.id, customer: checkout.customer });
    return subscription;
  }

  subscribe(customer: string, price: string, payment: Payment = 'card'): Subscription {
    const status = ({ card: 'active', debit: 'active', trial: 'trialing', unconfirmed: 'incomplete' } as const)[
      payment
    ];
    const now = unixNow();
    const subscription = {
      id: this.newId('sub'),
      customer,
      status,
      price,
      anchor: now,
      periodStart: now,
      cancelAt: null,
      invoices: [],
    };
    this.subscriptions.unshift(subscription);
    this.emit('customer.subscription.created', present(subscription));
    this.bill(subscription, payment === 'card' || payment === 'trial');
    return subscription;
  }

  /** The difference is invoiced at once. A move down is covered by credit for the dearer price, even if that was never paid. */
  changePrice(subscription: Subscription, price: string, isPaid = true, { isCovered = false } = {}): void {
    const creditedPrice = subscription.price;
    subscription.price = price;
    this.bill(subscription, isPaid, { creditedPrice, isCovered });
    this.update(subscription, { status: isPaid ? 'active' : 'past_due' });
  }

  /** Ends the period: a cancelled subscription ends with it, and any other is billed for the next. */
  endPeriod(subscription: Subscription, { isPaid = true, daysAgo = 0 } = {}): void {
    if (subscription.cancelAt) return this.end(subscription);
    subscription.periodStart = unixNow() - Math.round(daysAgo * DAY);
    for (const invoice of subscription.invoices)
      invoice.periodEnd = Math.min(invoice.periodEnd, subscription.periodStart);
    this.bill(subscription, isPaid, { created: subscription.periodStart });
    this.update(subscription, { status: isPaid ? 'active' : 'past_due' });
  }

  payWhatIsOwed(subscription: Subscription): void {
    for (const invoice of subscription.invoices) invoice.status = 'paid';
    this.emit('invoice.paid', { customer: subscription.customer });
    this.update(subscription, { status: 'active' });
  }

  /** As the Portal does it, which leaves `cancel_at_period_end` false. */
  cancelAtPeriodEnd(subscription: Subscription): void {
    this.update(subscription, { cancelAt: subscription.periodStart + PERIOD });
  }

  end(subscription: Subscription): void {
    subscription.status = 'canceled';
    this.emit('customer.subscription.deleted', present(subscription));
  }

  update(subscription: Subscription, change: Partial<Subscription>): void {
    this.emit('customer.subscription.updated', present(Object.assign(subscription, change)));
  }

  private bill(subscription: Subscription, isPaid: boolean, extra?: Partial<Invoice>): void {
    const { price, customer } = subscription;
    subscription.invoices.unshift({
      id: this.newId('in'),
      status: isPaid ? 'paid' : 'open',
      created: unixNow(),
      periodEnd: subscription.periodStart + PERIOD,
      price,
      ...extra,
    });
    this.emit(isPaid ? 'invoice.paid' : 'invoice.payment_failed', { customer });
  }
}

export function isRunning({ status }: Subscription): boolean {
  return status !== 'canceled' && status !== 'incomplete_expired';
}

export function present(subscription: Subscription, expandsInvoice = false): Some<Stripe.Subscription> {
  const {
    id,
    customer,
    status,
    price,
    anchor,
    periodStart,
    cancelAt,
    invoices: [invoice],
  } = subscription;
  const period = { current_period_start: periodStart, current_period_end: periodStart + PERIOD };
  return {
    id,
    object: 'subscription',
    customer,
    status,
    created: anchor,
    billing_cycle_anchor: anchor,
    cancel_at: cancelAt,
    cancel_at_period_end: false,
    latest_invoice: invoice ? (expandsInvoice ? presentInvoice(invoice) : invoice.id) : null,
    items: { object: 'list', data: [{ id: itemOf(subscription), price: { id: price }, ...period }] },
  };
}

export function itemOf({ id }: Subscription): string {
  return `si_${id}`;
}

export function presentInvoice(invoice: Invoice): Some<Stripe.Invoice> {
  const { id, status, created, periodEnd, price, creditedPrice, isCovered } = invoice;
  const line = (of: string, amount: number) => ({
    amount,
    period: { start: created, end: periodEnd },
    pricing: { price_details: { price: of } },
  });
  const data = [...(creditedPrice ? [line(creditedPrice, -1)] : []), line(price, 1)];
  return {
    id,
    object: 'invoice',
    status,
    created,
    due_date: null,
    billing_reason: creditedPrice ? 'subscription_update' : 'subscription_cycle',
    amount_paid: status === 'paid' && !isCovered ? 1 : 0,
    lines: { object: 'list', data },
  };
}
