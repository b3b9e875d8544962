import { ApiError, check, invalid } from '@ropeline/errors';
import { email, label, metadata, normalizeEmail, text } from '@ropeline/fields';
import {
  bare,
  type Contact,
  CONTACT_HEADINGS,
  type Format,
  isPlaceholder,
  spellings,
  yesOrNo,
} from '@ropeline/transfer';
import { z } from 'zod';
import { type Subscriber, SUBSCRIBER_STATUSES } from '../subscribers/subscriber.entity';
import { contactFields, points } from '../subscribers/subscriber.schemas';
import { WITHHOLDING_REASONS } from '../writing/referrals';
import { furthestStatus, type History, type Newcomer } from '../writing/operations';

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

const DERIVED_COLUMNS = ['id', 'position', 'referral_url', 'status_url', 'updated_at'] as const;
type Imported = Exclude<(typeof EXPORT_COLUMNS)[number], (typeof DERIVED_COLUMNS)[number]>;

/** Those that an import can set. */
export const IMPORTED_FIELDS = EXPORT_COLUMNS.filter((column): column is Imported =>
  DERIVED_COLUMNS.every((derived) => derived !== column),
);

const STATUSES: Record<Exclude<Subscriber['status'], 'pending'>, string[]> = {
  waiting:
    spellings(`waiting, waitlist, waitlisted, on waitlist, queued, subscribed, active, pending, confirmed, verified,
    opted in, joined, signed up, new, wartend, aktiv, angemeldet, en attente, actif, abonné, inscrit, en espera, activo, suscrito`),
  invited: spellings(`invited, approved, accepted, admitted, granted, access granted, onboarded, offboarded, eingeladen,
    invité, invitado`),
  unsubscribed:
    spellings(`unsubscribed, unsubscribe, unsub, opted out, opt out, non-subscribed, not subscribed, cleaned, spam,
    marked as spam, complained, complaint, bounced, bounce, hard bounce, hard bounced, removed, deleted, archived, blocked,
    banned, blacklisted, blocklisted, suppressed, rejected, declined, cancelled, canceled, inactive, left, junk, invalid,
    abgemeldet, désabonné, désinscrit, baja, dado de baja, disiscritto, afgemeld, uitgeschreven`),
};
const REASONS = new Map(WITHHOLDING_REASONS.map((reason) => [bare(reason), reason]));

/** With or without a thousands separator, which in a whole number cannot be mistaken. */
const WHOLE_NUMBER = /^#?(-?(?:\d+|\d{1,3}(?:[\s,.']\d{3})+))(?:[.,]00?)?$/;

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

export type SubscriberField =
  | Exclude<keyof z.infer<typeof fieldsSchema>, keyof typeof CONTACT_HEADINGS>
  | 'position'
  | 'joined_at'
  | 'unsubscribed_at'
  | 'is_subscribed'
  | 'referral_withheld';

/** `position` is their place in another tool's line. */
export type ImportedSubscriber = Newcomer & History & { position?: number };

export const SUBSCRIBER_FORMAT: Format<SubscriberField, ImportedSubscriber> = {
  headings: {
    ...CONTACT_HEADINGS,
    status: [
      ...CONTACT_HEADINGS.status,
      ...spellings('subscription status, subscriber status, email marketing status'),
    ],
    points: spellings('points, score, punkte, puntos'),
    position: spellings('position, rank, waitlist position, queue position, priority, platz, rang, posición'),
    referral_code: spellings('referral code, referral token'),
    referred_by: spellings('referred by, referred by code, referrer code'),
    referral_count: spellings('referral count, referrals, total referrals'),
    referral_withheld: ['referral withheld'],
    referring_domain: ['referring domain'],
    client_ip: ['client ip'],
    joined_at:
      spellings(`joined at, joined, join date, signed up, signed up at, sign-up date, subscribed at, optin time,
      confirm time, created at, created, created time, create date, created date, angemeldet am, date d'inscription,
      fecha de registro, date, datum, fecha, timestamp`),
    unsubscribed_at: spellings(
      'unsub time, clean time, unsubscribed at, unsubscribed, opted out, email opt out, unsubscribe date, unsubscribed date, unsubscribed on, opt out date, abgemeldet am',
    ),
    is_subscribed: spellings('is subscribed, subscribed'),
  },
  statuses: STATUSES,
  essential: ['email'],
  dateField: 'joined_at',
  unstoredFields: ['client_ip'],
  signatureColumns:
    `id email name phone status position points referral_code referred_by referral_count referral_withheld
    referring_domain referral_url status_url metadata joined_at updated_at`.split(/\s+/),
  derivedColumns: DERIVED_COLUMNS,

  identify(row) {
    const address = row.email();
    return [address && normalizeEmail(address)];
  },

  combine: (earlier, later) => ({
    status: furthestStatus(earlier.status, later.status),
    position: earlier.position ?? later.position,
  }),

  read(row) {
    // Mailchimp puts those who left in a file of their own, which only this column tells from the others.
    const hasLeft =
      row.peek('unsubscribed_at').some((cell) => !isPlaceholder(cell) && yesOrNo(cell) !== false) ||
      row.peek('is_subscribed').some((cell) => yesOrNo(cell) === false);
    // Other tools call those in line pending. In our own export they have yet to confirm, and a file cannot do that for them.
    const isPending = row.isFromOurExport && row.text('status') === 'pending';
    const stated = isPending ? 'pending' : row.status(SUBSCRIBER_STATUSES);
    const status = hasLeft ? 'unsubscribed' : stated;
    // It may mean that they have left, so they cannot simply join the line.
    if (status === 'unknown')
      return invalid(
        'status',
        'Is not a known status. Choose which it means (status_mapping), or keep the column in metadata',
      );
    const history = {
      status,
      position: numberIn(row, 'position'),
      joined_at: row.date('joined_at'),
      referral_withheld: row.value('referral_withheld', (cell) => REASONS.get(bare(cell))),
    };
    const subscriber = check(fieldsSchema, {
      email: row.email(),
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

/** The field's value if it is a whole number in the range of points. Its cell is left for `metadata`. */
export function numberIn(row: Contact<SubscriberField>, field: 'points' | 'position'): number | undefined {
  const [cell] = row.peek(field);
  const number = cell && wholeNumber(cell);
  return typeof number === 'number' ? points.safeParse(number).data : undefined;
}

/** Anything else stays text, for the schema to refuse. */
function wholeNumber(cell: string): number | string {
  const digits = WHOLE_NUMBER.exec(cell.normalize('NFKC'))?.[1];
  return digits ? Number(digits.replace(/[^-\d]/g, '')) : cell;
}
