import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { Tables } from '@ropeline/database';
import { MIGRATIONS } from '../migrations';
import { PeopleModule } from '../people/people.module';
import { CapWarnings } from '../plans/cap-warnings';
import { PlansController } from '../plans/plans.controller';
import { PlansService } from '../plans/plans.service';
import { PricingController } from '../plans/pricing.controller';

import { BillingAccount } from './billing-account.entity';
import { BillingCheck } from './billing-check';
import { BillingSync } from './billing-sync';
import { BillingController } from './billing.controller';
import { BillingService } from './billing.service';
import { Prices } from './prices';
import { stripeProvider } from './stripe-client';
import { StripeEvents } from './stripe-events';
import { StripeController } from './stripe.controller';

export const BILLING_TABLES: Tables = { owner: 'accounts', entities: [BillingAccount], migrations: MIGRATIONS };

/** The plans, and selling them. */
@Module({
  imports: [TypeOrmModule.forFeature(BILLING_TABLES.entities), PeopleModule],
  controllers: [PlansController, PricingController, BillingController, StripeController],
  providers: [
    stripeProvider,
    PlansService,
    CapWarnings,
    BillingService,
    BillingSync,
    BillingCheck,
    Prices,
    StripeEvents,
  ],
})
export class BillingModule {}
