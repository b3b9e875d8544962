import { pageParameters, type Sort } from '@ropeline/database';
import { bodyFor, clearable, email, metadata, type SchemasFor, search, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { MAX_POINTS } from '../ranking/rank-key';
import { WITHHOLDING_REASONS } from '../writing/referrals';
import { type Subscriber, SUBSCRIBER_STATUSES } from './subscriber.entity';

export const subscriberStatus = z.enum(SUBSCRIBER_STATUSES).meta({ id: 'SubscriberStatus' });

/** The entity's fields that no reply shows, and those that only replies have. */
type Hidden =
  'waitlist_id' | 'mailbox' | 'search_text' | 'etag' | 'rank_key' | 'address_hash' | 'status_token' | 'join_number';
type Derived = Record<'position' | 'referral_url' | 'status_url', z.ZodType>;

export const subscriberSchema = z
  .object({
    id: z.string(),
    email: z.string().describe('Kept in lower case.'),
    name: z.string().nullable(),
    phone: z.string().nullable(),
    status: subscriberStatus,
    position: z.int().nullable().describe('From 1, among those waiting: more points first, then who joined first.'),
    points: z.int(),
    referral_code: z.string(),
    referral_url: z.string().describe('The link for this subscriber to share.'),
    status_url: z
      .string()
      .describe("This subscriber's own page, with a button to unsubscribe. Give it to nobody else."),
    referred_by: z.string().nullable().describe("The referrer's code."),
    referral_count: z.int().describe('Referrals that were credited to this subscriber.'),
    referral_withheld: z.enum(WITHHOLDING_REASONS).nullable().describe('Why this sign-up earned its referrer nothing.'),
    referring_domain: z.string().nullable(),
    metadata,
    joined_at: timestamp,
    updated_at: timestamp,
  } satisfies SchemasFor<Subscriber, Hidden> & Derived)
  .meta({ id: 'Subscriber' });
export type LinkedSubscriber = z.infer<typeof subscriberSchema>;
export type PlacedSubscriber = Subscriber & Pick<LinkedSubscriber, 'position'>;

export const signedUpSchema = subscriberSchema.extend({ is_new_sign_up: z.boolean() }).meta({ id: 'SignUp' });
export type SignedUp = z.infer<typeof signedUpSchema>;

export const contactFields = { name: clearable(255).optional(), phone: clearable(64).optional() };
export const points = z.int().min(-MAX_POINTS).max(MAX_POINTS);

export const signUpSchema = z.strictObject({
  email,
  ...contactFields,
  metadata: metadata
    .nullish()
    .describe(
      'Your own fields. `referred_by` (a code), `referring_domain` and `client_ip` are read from it, and of the last only a hash is kept.',
    ),
});
export type SignUp = z.output<typeof signUpSchema>;

export const plainFields = { ...contactFields, points: points.optional(), status: subscriberStatus.optional() };

export const subscriberPatchSchema = bodyFor(signedUpSchema, { ...plainFields, metadata: metadata.nullish() });
export type SubscriberPatch = z.output<typeof subscriberPatchSchema>;

export const inviteSchema = z.strictObject({ count: z.int().min(1).max(10_000) });
export type Invite = z.output<typeof inviteSchema>;

export const invitationSchema = z
  .object({
    invited: z.int().describe('Fewer than asked, where fewer were waiting.'),
    subscribers: z.array(subscriberSchema),
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof invitationSchema>;

const BY_JOIN_NUMBER = { sql: 'join_number', type: 'bigint' } as const;

export const SUBSCRIBER_SORTS = {
  date: { terms: [{ sql: 'joined_at', type: 'timestamptz' }, BY_JOIN_NUMBER], direction: 'desc' },
  position: { terms: [{ sql: 'rank_key', type: 'text' }], direction: 'asc' },
  points: { terms: [{ sql: 'points', type: 'bigint' }, BY_JOIN_NUMBER], direction: 'desc' },
  referral_count: { terms: [{ sql: 'referral_count', type: 'bigint' }, BY_JOIN_NUMBER], direction: 'desc' },
  email: { terms: [{ sql: 'email', type: 'text' }], direction: 'asc' },
} satisfies Record<string, Sort>;

export const subscriberFiltersSchema = z.strictObject({
  status: subscriberStatus.optional(),
  search: search
    .optional()
    .describe('Words that all occur in the name, email or phone. Case and accents do not matter.'),
});
export type SubscriberFilters = z.output<typeof subscriberFiltersSchema>;

export const subscriberQuerySchema = subscriberFiltersSchema.extend(pageParameters(SUBSCRIBER_SORTS));
export type SubscriberQuery = z.output<typeof subscriberQuerySchema>;
