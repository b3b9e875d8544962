import { Inject, Injectable, Logger, type OnApplicationBootstrap } from '@nestjs/common';
import { Setting } from '@ropeline/database';
import { enqueueSql, type JobType, JobWorker, Postponed } from '@ropeline/jobs';
import { Catalogue } from '@ropeline/plans';
import type Stripe from 'stripe';
import { EntityManager } from 'typeorm';
import { z } from 'zod';
import type { Price } from './billing.schemas';
import { isStripeError, STRIPE } from './stripe-client';

const REFRESH_SECONDS = 6 * 3_600;
const RETRY_SECONDS = 60;
/** Stripe counts these in hundredths, though they have no such unit. */
const IN_HUNDREDTHS = [
  'isk',
  'ugx',
  'huf',
  'twd',
  'idr',
  'cop',
  'pkr',
  'all',
  'afn',
  'lak',
  'lbp',
  'mmk',
  'rsd',
  'sos',
  'yer',
];

const stored = new Setting<Record<string, Price>>('stripe_prices');
const PRICES_JOB: JobType<object> = {
  name: 'billing.prices',
  payload: z.object({}),
  timeoutSeconds: 60,
  retrySeconds: [60, 600, 3_600],
};

/** Keeps a copy of the catalogue's prices, so that showing them never waits for Stripe. */
@Injectable()
export class Prices implements OnApplicationBootstrap {
  private lastFault: string | undefined;

  constructor(
    @Inject(STRIPE) private readonly stripe: Stripe | null,
    private readonly manager: EntityManager,
    private readonly catalogue: Catalogue,
    worker: JobWorker,
  ) {
    if (stripe) worker.handle(PRICES_JOB, () => this.refresh(stripe));
  }

  async onApplicationBootstrap(): Promise<void> {
    if (!this.stripe) return;
    // Failing that, the job's own timer comes.
    this.catalogue.onChange(() => void this.refreshSoon().catch(() => undefined));
    await this.refreshSoon();
  }

  /** By id. */
  async known(): Promise<Map<string, Price>> {
    return new Map(Object.entries((this.stripe && (await stored.read(this.manager))) ?? {}));
  }

  private async refreshSoon(): Promise<void> {
    await this.manager.query(enqueueSql(PRICES_JOB, `SELECT 'billing_prices', NULL::int, '', '{}'::json, 0, now()`));
  }

  private async refresh(stripe: Stripe): Promise<never> {
    const known = await this.known();
    const faults: string[] = [];
    const read = async (id: string) => {
      const price = await stripe.prices.retrieve(id).then(toPrice, (error: unknown) => {
        if (!isStripeError(error)) throw error;
        faults.push(`Cannot read the price ${id} from Stripe: ${error.message}`);
        return known.get(id);
      });
      return price ? [[id, price] as const] : [];
    };
    const prices = await Promise.all(this.catalogue.plans.flatMap(({ stripe_price }) => stripe_price ?? []).map(read));
    await stored.write(this.manager, Object.fromEntries(prices.flat()));
    const fault = faults.sort().join(' ');
    if (fault && fault !== this.lastFault) new Logger('Billing').error(fault);
    this.lastFault = fault;
    throw new Postponed(fault ? RETRY_SECONDS : REFRESH_SECONDS);
  }
}

/** Gives nothing for a price that does not recur. */
export function toPrice({ unit_amount: amount, currency, recurring }: Stripe.Price): Price | undefined {
  if (!recurring) return undefined;
  const { interval, interval_count } = recurring;
  const money = new Intl.NumberFormat('en', { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
  const digits = IN_HUNDREDTHS.includes(currency) ? 2 : money.resolvedOptions().maximumFractionDigits!;
  const period = interval_count === 1 ? `a ${interval}` : `every ${interval_count} ${interval}s`;
  const label = amount === null ? 'By use' : `${money.format(amount / 10 ** digits)} ${period}`;
  return { amount, currency, interval, interval_count, label };
}
