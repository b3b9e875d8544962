import { timestamp } from '@ropeline/fields';
import { ALL_CAPS } from '@ropeline/plans';
import { z } from 'zod';

export const priceSchema = z
  .object({
    amount: z
      .int()
      .nullable()
      .describe("In the currency's smallest unit. Null for a price that is not one flat amount."),
    currency: z.string(),
    interval: z.string().describe('`day`, `week`, `month` or `year`.'),
    interval_count: z.int(),
    label: z.string().describe('All of that in words: "$29 a month".'),
  })
  .meta({ id: 'Price' });
export type Price = z.output<typeof priceSchema>;

export const billingSchema = z
  .object({
    enabled: z.boolean().describe('Whether this server sells plans.'),
    plan: z.string(),
    granted: z.boolean().describe('Whether the operator granted the plan. No subscription then changes it.'),
    status: z
      .string()
      .nullable()
      .describe(
        "The subscription's, in Stripe's words, such as `trialing`, `active`, `past_due` or `canceled`. Null without one.",
      ),
    period_end: timestamp.nullable().describe('When the subscription renews, unless it is cancelled.'),
    cancel_at: timestamp.nullable().describe('When a cancelled subscription ends.'),
    grace_ends_at: timestamp.nullable().describe('After a failed payment, when the plan is lost.'),
    has_portal: z.boolean().describe('Whether the workspace has been to Checkout, and so has a Customer Portal.'),
    caps: z
      .array(z.object({ cap: z.enum(ALL_CAPS), limit: z.int(), used: z.int() }).meta({ id: 'CapUsage' }))
      .describe("The plan's caps. Its quotas are in `GET /v1/status`."),
  })
  .meta({ id: 'Billing' });

export const billingPageSchema = z
  .object({ url: z.string().describe('A page at Stripe. Send the browser there soon, since it expires.') })
  .meta({ id: 'BillingPage' });

export const billingProblemsSchema = z
  .object({
    problems: z
      .array(z.object({ workspace_id: z.string(), message: z.string() }).meta({ id: 'BillingProblem' }))
      .describe('Up to 100.'),
  })
  .meta({ id: 'BillingProblems' });

const findingSchema = z
  .object({ subject: z.string(), ok: z.boolean(), detail: z.string() })
  .meta({ id: 'BillingFinding' });
export type Finding = z.output<typeof findingSchema>;

export const billingCheckSchema = z
  .object({ ok: z.boolean(), findings: z.array(findingSchema) })
  .meta({ id: 'BillingCheck' });
