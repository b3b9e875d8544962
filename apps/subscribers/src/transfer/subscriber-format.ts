import { ApiError, check } from '@ropeline/errors';
import { email, label, metadata, text } from '@ropeline/fields';
import { CONTACT_HEADINGS, type Format } from '@ropeline/transfer';
import { z } from 'zod';
import { contactFields, points, subscriberStatus } from '../subscribers/subscriber.schemas';
import { WITHHOLDING_REASONS } from '../writing/referrals';
import type { History, Newcomer } from '../writing/subscriber-rules';

export const EXPORT_COLUMNS = [
  'id',
  'email',
  'name',
  'phone',
  'status',
  'position',
  'points',
  'referral_code',
  'referred_by',
  'referral_count',
  'referral_withheld',
  'referring_domain',
  'referral_url',
  'status_url',
  'metadata',
  'joined_at',
  'updated_at',
] as const;

const STATUSES = new Map<string, z.infer<typeof subscriberStatus>>([
  ...subscriberStatus.options.map((status) => [status, status] as const),
  ['subscribed', 'waiting'],
  ['cleaned', 'unsubscribed'],
  ['optedout', 'unsubscribed'],
]);
const REASONS = new Map(WITHHOLDING_REASONS.map((reason) => [reason.replaceAll('_', ''), reason]));

/** With or without a thousands separator, which in a whole number cannot be mistaken. */
const WHOLE_NUMBER = /^(-?(?:\d+|\d{1,3}(?:[\s,.']\d{3})+))(?:[.,]00?)?$/;

const fieldsSchema = z.object({
  email,
  ...contactFields,
  points: points.optional(),
  referral_count: points.min(0).optional(),
  referral_code: label(100).optional(),
  referred_by: label(100).optional(),
  referring_domain: text(2_000).optional(),
  client_ip: text(100).optional(),
  metadata: metadata.optional(),
});

type Field =
  | Exclude<keyof z.infer<typeof fieldsSchema>, keyof typeof CONTACT_HEADINGS>
  | 'status'
  | 'joined_at'
  | 'unsubscribed_at'
  | 'referral_withheld';

export const SUBSCRIBER_FORMAT: Format<Field, Newcomer & History> = {
  headings: {
    ...CONTACT_HEADINGS,
    status: ['status', 'subscription status'],
    points: ['points', 'score'],
    referral_code: ['referral code', 'referral token'],
    referred_by: ['referred by', 'referred by code', 'referrer code'],
    referral_count: ['referral count', 'referrals', 'total referrals'],
    referral_withheld: ['referral withheld'],
    referring_domain: ['referring domain'],
    client_ip: ['client ip'],
    joined_at: [
      'joined at',
      'joined',
      'join date',
      'signed up',
      'signed up at',
      'sign-up date',
      'subscribed at',
      'optin time',
      'confirm time',
      'created at',
      'created',
      'created time',
      'create date',
      'created date',
      'date',
    ],
    unsubscribed_at: ['unsub time', 'clean time', 'unsubscribed at'],
  },
  essential: ['email'],
  dateField: 'joined_at',
  signatureColumns:
    `id email name phone status position points referral_code referred_by referral_count referral_withheld
    referring_domain referral_url status_url metadata joined_at updated_at`.split(/\s+/),
  derivedColumns: ['id', 'position', 'referral_url', 'status_url', 'updated_at'],

  identify: (row) => row.single('email')?.toLowerCase() ?? '',
  lasting: ({ status }) => (status === 'unsubscribed' ? { status } : undefined),

  read(row) {
    // Mailchimp puts those who left in a file of their own, which only this column tells from the others.
    const hasLeft = row.peek('unsubscribed_at') !== undefined;
    const status = row.choice('status', STATUSES);
    const history = {
      status: hasLeft ? 'unsubscribed' : status,
      joined_at: row.date('joined_at'),
      referral_withheld: row.choice('referral_withheld', REASONS),
    } as const;
    const subscriber = check(fieldsSchema, {
      email: row.single('email'),
      name: row.name(),
      phone: row.phone(),
      points: row.value('points', wholeNumber),
      referral_count: row.value('referral_count', wholeNumber),
      referral_code: row.text('referral_code'),
      referred_by: row.text('referred_by'),
      referring_domain: row.text('referring_domain'),
      client_ip: row.text('client_ip'),
      metadata: row.metadata(),
    });
    return subscriber instanceof ApiError ? subscriber : Object.assign(subscriber, history);
  },
};

/** Anything else stays text, for the schema to refuse. */
function wholeNumber(cell: string): number | string {
  const digits = WHOLE_NUMBER.exec(cell)?.[1];
  return digits ? Number(digits.replace(/[^-\d]/g, '')) : cell;
}
