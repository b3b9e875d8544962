import type { Effect } from '@ropeline/batches';
import { mailboxOf, normalizeEmail } from '@ropeline/fields';
import type { Existing } from '@ropeline/transfer';
import { type Subscriber, SUBSCRIBER_STATUSES } from '../subscribers/subscriber.entity';
import type { SignUp, SubscriberPatch } from '../subscribers/subscriber.schemas';

import type { SubscriberRules } from './subscriber-rules';

/** A sign-up, with what is known of where it came from. */
export interface Newcomer extends SignUp {
  referred_by?: string;
  referring_domain?: string;
  client_ip?: string;
}

/** What a list that is moved from elsewhere brings with it. */
export type History = Partial<
  Pick<Subscriber, 'status' | 'points' | 'joined_at' | 'referral_code' | 'referral_count' | 'referral_withheld'>
>;

export interface SubscriberImport {
  op: 'import';
  data: Newcomer & History;
  existing: Existing;
  /** For someone who is new, where the file has no points for them. Whoever is there already keeps their own. */
  startingPoints?: number;
}

/** What a sign-up through the form has beyond one by key. */
export interface Visitor {
  /** For them, if they are new. The same form sent twice gives the same one. */
  statusToken?: string;
  /** From their cookie. */
  rememberedToken?: string;
}

export function isKnownTo({ statusToken, rememberedToken }: Visitor, { status_token }: Subscriber): boolean {
  return status_token === statusToken || status_token === rememberedToken;
}

export type SubscriberOperation =
  | { op: 'sign_up'; data: Newcomer; visitor?: Visitor; isInBatch?: true }
  | SubscriberImport
  | { op: 'update'; target: SubscriberTarget; data: SubscriberPatch; ifMatch?: string }
  | { op: 'delete'; target: SubscriberTarget; ifMatch?: string }
  /** What subscribers do from their own pages, and the invitation of a chosen one. */
  | { op: 'confirm' | 'rejoin' | 'request_link' | 'invite_chosen'; target: SubscriberTarget }
  /** Whoever is first in line. A request with one of these has no other kind. */
  | { op: 'invite' };

export interface SubscriberTarget {
  by: 'id' | 'email';
  value: string;
}

export interface SubscriberOutcome {
  /** The waitlist as it stood under the lock, with the positions after the batch. */
  line: SubscriberRules;
  effect: Effect;
  subscriber: Subscriber;
  /** Of an update, the subscriber as they were. */
  previous?: Subscriber;
  /** A step of theirs that has an event of its own. */
  milestone?: 'pending' | 'confirmed' | 'invited' | 'link_requested';
  /** Who earned a referral by this write or, by a deletion, lost one. */
  referrer?: Subscriber;
  /** Its mail gives way to that which someone is waiting for. */
  isInBatch?: true;
}

export function targetOf(idOrEmail: string): SubscriberTarget {
  return idOrEmail.includes('@') ? { by: 'email', value: normalizeEmail(idOrEmail) } : { by: 'id', value: idOrEmail };
}

/** Reads the hints that a keyed sign-up may carry in its metadata. */
export function newcomerOf(signUp: SignUp): Newcomer {
  const hint = (name: string) => {
    const value = signUp.metadata?.[name];
    return (typeof value === 'string' && value.trim()) || undefined;
  };
  return {
    ...signUp,
    referred_by: hint('referred_by'),
    referring_domain: hint('referring_domain'),
    client_ip: hint('client_ip'),
  };
}

export const SUBSCRIBER_FINDERS = {
  email: (row: Subscriber) => row.email,
  mailbox: (row: Subscriber) => row.mailbox,
  referral_code: (row: Subscriber) => row.referral_code,
};

type Sought = [by: keyof typeof SUBSCRIBER_FINDERS | 'id', value: string | undefined];

/** The subscribers that an operation could touch. */
export function soughtBy(operation: Exclude<SubscriberOperation, { op: 'invite' }>): Sought[] {
  if ('target' in operation) return [[operation.target.by, operation.target.value]];
  const { email, referred_by } = operation.data;
  return [
    ['email', email],
    ['referral_code', referred_by],
    ['mailbox', referred_by && mailboxOf(email)],
    ['referral_code', operation.op === 'import' ? operation.data.referral_code : undefined],
  ];
}

/** A file never undoes an invitation or an unsubscription. */
export function furthestStatus(...statuses: History['status'][]): History['status'] {
  return SUBSCRIBER_STATUSES.findLast((status) => statuses.includes(status));
}
