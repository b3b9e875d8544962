import { MANIFEST } from '@ropeline/manifest';
import { ALGORITHMS, MAX_LIMIT } from '@ropeline/throttler';
import { z } from 'zod';
import { PEOPLE_CATEGORIES } from './people-policies';

/** The categories of endpoints that a plan's policies can cover. */
export const PLAN_CATEGORIES = MANIFEST.categories;

/** Both the category of the endpoints outside the plan and the policy that limits them. */
export const ACCOUNT = 'account';

/** Likewise for what the dashboard reads of those. */
export const DASHBOARD = 'dashboard';

export const FORM_CATEGORIES = ['sign_ups', 'views'] as const;
export type FormCategory = (typeof FORM_CATEGORIES)[number];

/** A keyless request is charged to its address under its category, and then to its waitlist under this one. */
export const perWaitlist = (category: string): string => `${category}.waitlist`;

export const ALL_CATEGORIES: readonly string[] = [
  ...PLAN_CATEGORIES,
  ACCOUNT,
  DASHBOARD,
  ...FORM_CATEGORIES,
  ...FORM_CATEGORIES.map(perWaitlist),
  ...PEOPLE_CATEGORIES,
];

/** The limiter's plan for the keyless routes, under the one name that a catalogue's plan cannot have. */
export const FORM_PLAN = '';

export const policyScope = z.enum(['key', 'workspace']);
export const policyMode = z.enum(['enforce', 'monitor']);
export const policyAlgorithm = z.enum(ALGORITHMS);
export const policyWindow = z
  .union([z.int(), z.literal('month')], 'must be whole seconds, or month')
  .describe(
    "Seconds, or a month: the calendar's in UTC, or from a paying workspace's billing day. Under `concurrent`, how long a server that dies holds its slots.",
  );

/** What a plan can cap, each with the name of what it counts. */
export const CAPS = {
  max_leads: 'leads',
  max_subscribers: 'subscribers',
  max_members: 'members',
  max_mails: 'mails a month',
} as const;
export type Cap = keyof typeof CAPS;
export const ALL_CAPS = Object.keys(CAPS) as Cap[];

const MAX_PLANS = 100;
const cap = (least: number) => z.int().min(least).max(MAX_LIMIT).optional();
const stripePrice = z.string().regex(/^[\w-]{1,255}$/, 'must be the id of a Stripe price, like price_123');
const planName = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u, 'must be 1 to 200 characters of text');

// Ranges are the limiter's to judge: see findPlanFaults.
const policySchema = z
  .strictObject({
    scope: policyScope,
    limit: z.int(),
    sandbox_limit: z.int().optional().describe('The limit for sandbox keys, where it differs.'),
    window: policyWindow,
    algorithm: policyAlgorithm,
    mode: policyMode.default('enforce'),
    categories: z.array(z.enum(PLAN_CATEGORIES)).min(1),
  })
  .meta({ id: 'Policy' });

/** These two are filled in when a catalogue is read, not when it is stored, so that a policy covers apps that come later. */
const writtenPolicySchema = policySchema.partial({ algorithm: true, categories: true });

export const planSchema = z.strictObject({
  self_serve: z.boolean().default(false).describe('Whether a workspace may move itself to and from this plan.'),
  stripe_price: stripePrice.optional().describe('With one, the plan is bought through Checkout.'),
  former_stripe_prices: z
    .array(stripePrice)
    .max(100)
    .optional()
    .describe('Prices that are no longer sold, and whose subscribers keep this plan.'),
  max_keys: z.int().min(1).optional(),
  max_leads: cap(0).describe('In production and the sandbox together.'),
  max_subscribers: cap(0).describe('On all waitlists, in production and the sandbox together.'),
  max_members: cap(1),
  max_mails: cap(0).describe('Mails to subscribers, each month.'),
  block: z
    .strictObject({ after: z.int(), within: z.int(), for: z.int() })
    .optional()
    .describe('A key is blocked `for` seconds `after` so many refusals `within` so many seconds.'),
  policies: z.record(z.string(), policySchema),
});

/** Keyless requests a minute: from one address to all of a workspace's waitlists, and from everyone to one waitlist. */
function formLimits(address: number, waitlist: number) {
  const perMinute = z.int().min(1).max(MAX_LIMIT);
  return z
    .strictObject({ per_address: perMinute.default(address), per_waitlist: perMinute.default(waitlist) })
    .prefault({});
}

export const catalogueSchema = z.strictObject({
  default_plan: z.string(),
  upgrade_url: z
    .url({ protocol: /^https?$/, error: 'must be a URL like https://example.com/pricing' })
    .max(2_000)
    .optional()
    .describe("Where errors send those whom a higher plan would help. Default: the dashboard's plans page."),
  past_due_grace_days: z
    .number()
    .min(0)
    .max(365)
    .default(3)
    .describe('How long a workspace keeps its plan after a payment has failed.'),
  plans: z
    .record(planName, planSchema.extend({ policies: z.record(z.string(), writtenPolicySchema) }))
    .refine((plans) => Object.keys(plans).length <= MAX_PLANS, `must be at most ${MAX_PLANS} plans`),
  forms: z.strictObject({ sign_ups: formLimits(30, 30_000), views: formLimits(300, 300_000) }).prefault({}),
});

export type CatalogueFile = z.output<typeof catalogueSchema>;

const limit = z.int().min(0).max(MAX_LIMIT);

export const overrideSchema = z
  .strictObject({ limit: limit.optional(), sandbox_limit: limit.optional(), mode: policyMode.optional() })
  .meta({ id: 'Override' });

/** One workspace's departures from its plan, by policy name. */
export type Overrides = Record<string, z.infer<typeof overrideSchema>>;
