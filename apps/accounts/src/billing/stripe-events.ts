import { Inject, Injectable, Logger } from '@nestjs/common';
import { runAll, Setting } from '@ropeline/database';
import { invalid, notFound } from '@ropeline/errors';
import { CONFIG, type Config } from '@ropeline/platform';
import type Stripe from 'stripe';
import { EntityManager } from 'typeorm';
import { z } from 'zod';
import { STRIPE } from './stripe-client';
import { syncSoon } from './sync-job';

export const WEBHOOK_PATH = '/v1/billing/stripe';

export const NEEDED_EVENTS = [
  'checkout.session.completed',
  'customer.subscription.created',
  'customer.subscription.updated',
  'customer.subscription.deleted',
  'invoice.paid',
  'invoice.payment_failed',
] as const satisfies Stripe.Event.Type[];

const NOTE_PAUSE_MS = 60_000;
const lastSeen = {
  accepted: new Setting<string>('stripe_event_accepted_at'),
  refused: new Setting<string>('stripe_event_refused_at'),
};

/** All that is read of an event, which is the same in every version of Stripe's API. */
const eventSchema = z.object({ data: z.object({ object: z.object({ customer: z.string().regex(/^\w+$/) }) }) });

/** Takes Stripe's webhook. An event only says whose subscriptions to read again, so it may be late, repeated or lost. */
@Injectable()
export class StripeEvents {
  private readonly notedAt = { accepted: -Infinity, refused: -Infinity };

  constructor(
    @Inject(STRIPE) private readonly stripe: Stripe | null,
    @Inject(CONFIG) private readonly config: Config,
    private readonly manager: EntityManager,
  ) {}

  async receive(body: Buffer | string = '', signature = ''): Promise<void> {
    if (!this.stripe) throw notFound('route');
    const event = this.verify(this.stripe, body, signature);
    if (signature) await this.note(event ? 'accepted' : 'refused');
    if (!event) throw invalid('Stripe-Signature', 'Must be a recent signature of this body');
    const customer = eventSchema.safeParse(event).data?.data.object.customer;
    if (customer) await runAll(this.manager, [syncSoon('customer_id = $1', customer)]);
  }

  async lastSeen(): Promise<{ accepted?: string; refused?: string }> {
    return { accepted: await lastSeen.accepted.read(this.manager), refused: await lastSeen.refused.read(this.manager) };
  }

  private verify(stripe: Stripe, body: Buffer | string, signature: string): Stripe.Event | undefined {
    try {
      return stripe.webhooks.constructEvent(body, signature, this.config.STRIPE_WEBHOOK_SECRET!);
    } catch {
      return undefined;
    }
  }

  /** Seldom, since anyone can send a wrong signature. */
  private async note(outcome: keyof typeof lastSeen): Promise<void> {
    if (performance.now() - this.notedAt[outcome] < NOTE_PAUSE_MS) return;
    this.notedAt[outcome] = performance.now();
    if (outcome === 'refused') {
      this.notedAt.accepted = -Infinity;
      new Logger('Billing').warn('Refused an event whose signature does not fit STRIPE_WEBHOOK_SECRET.');
    }
    await lastSeen[outcome].write(this.manager, new Date().toISOString());
  }
}
