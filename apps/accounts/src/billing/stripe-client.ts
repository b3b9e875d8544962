import type { Provider } from '@nestjs/common';
import { CONFIG, type Config } from '@ropeline/platform';
import type Stripe from 'stripe';

const TIMEOUT_MS = 10_000;

/** Stripe's SDK, or null while billing is off. */
export const STRIPE = Symbol('Stripe');

export const stripeProvider: Provider = {
  provide: STRIPE,
  inject: [CONFIG],
  async useFactory({ STRIPE_SECRET_KEY, STRIPE_API_URL }: Config): Promise<Stripe | null> {
    if (!STRIPE_SECRET_KEY) return null;
    // Loaded on demand, so that a server without billing starts no slower.
    const { default: Client } = await import('stripe');
    const address = STRIPE_API_URL ? addressOf(new URL(STRIPE_API_URL)) : {};
    return new Client(STRIPE_SECRET_KEY, { ...address, telemetry: false, timeout: TIMEOUT_MS, maxNetworkRetries: 1 });
  },
};

function addressOf({ protocol, hostname, port }: URL) {
  const isSecure = protocol === 'https:';
  return {
    protocol: isSecure ? 'https' : 'http',
    host: hostname.replace(/[[\]]/g, ''),
    port: port || (isSecure ? 443 : 80),
  } as const;
}

export function isStripeError(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');
}

/** Whether Stripe has no such object, as after its deletion or a change from test keys to live ones. */
export function isMissing(error: unknown): boolean {
  return isStripeError(error) && error.code === 'resource_missing';
}

export function dateOf(unixSeconds: number): Date {
  return new Date(unixSeconds * 1000);
}

export function idOf(object: string | { id: string }): string {
  return typeof object === 'string' ? object : object.id;
}
