import { MANIFEST } from '@ropeline/manifest';
import { algorithmOf, ALGORITHMS, MAX_LIMIT } from '@ropeline/throttler';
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
  .describe('Seconds, or a calendar month in UTC. Under `concurrent`, how long a server that dies holds its slots.');

// Ranges are the limiter's to judge: see findPlanFaults.
const policySchema = z
  .strictObject({
    scope: policyScope,
    limit: z.int(),
    sandbox_limit: z.int().optional().describe('The limit for sandbox keys, where it differs.'),
    window: policyWindow,
    algorithm: policyAlgorithm,
    mode: policyMode.default('enforce'),
    categories: z
      .array(z.enum(PLAN_CATEGORIES))
      .min(1)
      .default([...PLAN_CATEGORIES]),
  })
  .meta({ id: 'Policy' });

/** In a catalogue the algorithm may be left out, and then follows from the window. */
const writtenPolicySchema = policySchema
  .partial({ algorithm: true })
  .transform((policy) => ({ ...policy, algorithm: algorithmOf(policy) }));

export const planSchema = z.strictObject({
  self_serve: z.boolean().default(false).describe('Whether a workspace may move itself to and from this plan.'),
  max_keys: z.int().min(1).optional(),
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
  plans: z.record(z.string().min(1), planSchema.extend({ policies: z.record(z.string(), writtenPolicySchema) })),
  forms: z.strictObject({ sign_ups: formLimits(30, 30_000), views: formLimits(300, 300_000) }).prefault({}),
});

export type CatalogueFile = z.output<typeof catalogueSchema>;

const limit = z.int().min(0).max(MAX_LIMIT);

export const overrideSchema = z
  .strictObject({ limit: limit.optional(), sandbox_limit: limit.optional(), mode: policyMode.optional() })
  .meta({ id: 'Override' });

/** One workspace's departures from its plan, by policy name. */
export type Overrides = Record<string, z.infer<typeof overrideSchema>>;
