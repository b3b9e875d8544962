import { pageParameters, type Sort } from '@ropeline/database';
import { bodyFor, clearable, email, metadata, type SchemasFor, search, text, timestamp } from '@ropeline/fields';
import { z } from 'zod';
import { MAX_POINTS } from '../ranking/rank-key';
import { WITHHOLDING_REASONS } from '../writing/referrals';
import { type Subscriber, SUBSCRIBER_STATUSES } from './subscriber.entity';

export const subscriberStatus = z.enum(SUBSCRIBER_STATUSES).meta({ id: 'SubscriberStatus' });

/** The entity's fields that no reply shows, and those that only replies have. */
type Hidden =
  | 'waitlist_id'
  | 'mailbox'
  | 'search_text'
  | 'etag'
  | 'rank_key'
  | 'address_hash'
  | 'status_token'
  | 'join_number'
  | 'left_as'
  | 'referrer_points'
  | 'is_imported'
  | 'link_requested_at';
type Derived = Record<'position' | 'referral_url' | 'status_url' | 'confirm_url', z.ZodType>;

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
    confirm_url: z
      .string()
      .nullable()
      .describe(
        'While they are `pending`. Send it only to their inbox, since using it is the proof that they read it.',
      ),
    referred_by: z.string().nullable().describe("The referrer's code."),
    referral_count: z.int().describe('Referrals that were credited to this subscriber.'),
    referral_withheld: z.enum(WITHHOLDING_REASONS).nullable().describe('Why this sign-up earned its referrer nothing.'),
    referring_domain: z.string().nullable(),
    metadata,
    joined_at: timestamp,
    confirmed_at: timestamp.nullable().describe('When they confirmed their address, if they have.'),
    updated_at: timestamp,
  } satisfies SchemasFor<Subscriber, Hidden> & Derived)
  .meta({ id: 'Subscriber' });
export type LinkedSubscriber = z.infer<typeof subscriberSchema>;
export type PlacedSubscriber = Subscriber & Pick<LinkedSubscriber, 'position'>;

/** With its secrets, and all else that no reply shows. */
export type WholeSubscriber = PlacedSubscriber & LinkedSubscriber;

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

export const inviteSchema = z
  .strictObject({
    count: z.int().min(1).max(10_000).optional().describe('How many, from the front of the line.'),
    ids: z
      .array(text(320))
      .min(1)
      .max(1_000)
      .optional()
      .describe('In place of `count`: the ids or emails of chosen people.'),
  })
  .refine(({ count, ids }) => (count === undefined) !== (ids === undefined), {
    path: ['count'],
    error: 'Give either count or ids',
  })
  .meta({ examples: [{ count: 1 }] });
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
  referral_code: text(100).optional().describe('For the one whose code this is.'),
  referred_by: text(100).optional().describe('A referral code, for those who joined through it.'),
  search: search
    .optional()
    .describe('Words that all occur in the name, email or phone. Case and accents do not matter.'),
});
export type SubscriberFilters = z.output<typeof subscriberFiltersSchema>;

export const subscriberQuerySchema = subscriberFiltersSchema.extend(pageParameters(SUBSCRIBER_SORTS));
export type SubscriberQuery = z.output<typeof subscriberQuerySchema>;
