import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Effect, type Rules, WorkingSet } from '@ropeline/batches';
import { newId } from '@ropeline/database';
import { type ApiError, invalid, notFound, preconditionFault } from '@ropeline/errors';
import { mergeMetadata, type Metadata, metadataSizeFault, newEtag, normalizeEmail, withPatch } from '@ropeline/fields';
import { allowedChanges, type Existing } from '@ropeline/transfer';
import { MAX_POINTS, rankKeyOf } from '../ranking/rank-key';
import { type Subscriber, SUBSCRIBER_STATUSES } from '../subscribers/subscriber.entity';
import {
  type PlacedSubscriber,
  plainFields,
  type SignUp,
  type SubscriberPatch,
} from '../subscribers/subscriber.schemas';
import { addressHash, domainOf } from '../waitlists/visitor';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { mailboxOf, newReferralCode, reasonToWithhold } from './referrals';

/** Those that an update stores just as they are sent. */
const PLAIN_FIELDS = Object.keys(plainFields) as (keyof typeof plainFields)[];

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

export type SubscriberOperation =
  | { op: 'sign_up'; data: Newcomer }
  | SubscriberImport
  | { op: 'update'; target: SubscriberTarget; data: SubscriberPatch; ifMatch?: string }
  | { op: 'delete'; target: SubscriberTarget; ifMatch?: string }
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
  isInvitation?: boolean;
  /** Who earned a referral by this sign-up. */
  referrer?: Subscriber;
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

function withoutAddress({ client_ip: _address, ...rest }: Metadata): Metadata {
  return rest;
}

/** The rules of every write to one waitlist, applied in memory to the subscribers that the operations could touch. */
export class SubscriberRules implements Rules<Subscriber, SubscriberOperation, SubscriberOutcome> {
  readonly subscribers = new WorkingSet<Subscriber, keyof typeof SUBSCRIBER_FINDERS>(SUBSCRIBER_FINDERS);

  /** By rank key, once the changes are saved. */
  positions = new Map<string, number>();

  /** For invitations: the front of the line as far as it is loaded, and how much of it is used up. */
  readonly front: Subscriber[] = [];
  invitations = 0;

  constructor(
    readonly waitlist: Waitlist,
    readonly webhooks: number,
    private nextJoinNumber: number,
    private readonly now: Date,
  ) {}

  load(subscriber: Subscriber): void {
    this.subscribers.load(subscriber);
    this.front.push(subscriber);
  }

  /** Where a subscriber who was waiting stands after the whole batch, if they still are. */
  finalKeyOf({ id, status }: Subscriber): string | undefined {
    const final = this.subscribers.find('id', id);
    return status === 'waiting' && final?.status === 'waiting' ? final.rank_key : undefined;
  }

  placed(subscriber: Subscriber): PlacedSubscriber {
    return { ...subscriber, position: this.positions.get(this.finalKeyOf(subscriber) ?? '') ?? null };
  }

  apply(operation: SubscriberOperation): SubscriberOutcome | ApiError {
    switch (operation.op) {
      case 'sign_up': {
        const known = this.subscribers.find('email', operation.data.email);
        return known ? { line: this, effect: 'unchanged', subscriber: known } : this.add(operation.data);
      }
      case 'import':
        return this.import(operation);
      case 'update':
      case 'delete': {
        const subscriber = this.subscribers.find(operation.target.by, operation.target.value);
        if (!subscriber) return notFound('subscriber');
        const stale = preconditionFault(subscriber, operation.ifMatch, 'subscriber');
        if (stale) return stale;
        if (operation.op === 'update') return this.update(subscriber, operation.data);
        this.subscribers.remove(subscriber.id);
        return { line: this, effect: 'deleted', subscriber };
      }
      case 'invite': {
        const first = this.front[this.invitations++];
        return first ? this.update(first, { status: 'invited' }) : notFound('subscriber');
      }
    }
  }

  private add(data: Newcomer & History): SubscriberOutcome {
    const party = { mailbox: mailboxOf(data.email), address_hash: addressHash(this.waitlist, data.client_ip) };
    const referrer = this.subscribers.find('referral_code', data.referred_by);
    // Where a file states points or counts, its referrals are in them already.
    const isSettled = data.points !== undefined || data.referral_count !== undefined;
    const mailboxIsKnown = this.subscribers.find('mailbox', party.mailbox) !== undefined;
    const withheld =
      data.referred_by && !isSettled
        ? reasonToWithhold(referrer, party, mailboxIsKnown)
        : (data.referral_withheld ?? null);

    const subscriber = this.put({
      id: newId('sub'),
      waitlist_id: this.waitlist.id,
      email: data.email,
      ...party,
      name: data.name ?? null,
      phone: data.phone ?? null,
      status: data.status ?? 'waiting',
      points: data.points ?? this.waitlist.signup_points,
      referral_code: this.freeCode(data.referral_code),
      referred_by: referrer || isSettled ? (data.referred_by ?? null) : null,
      referral_count: data.referral_count ?? 0,
      referral_withheld: withheld,
      referring_domain: domainOf(data.referring_domain),
      status_token: randomUUID().replaceAll('-', ''),
      metadata: withoutAddress(data.metadata ?? {}),
      join_number: this.nextJoinNumber++,
      joined_at: data.joined_at ?? this.now,
    });
    const earnsCredit = referrer && !isSettled && !withheld;
    return {
      line: this,
      effect: 'created',
      subscriber,
      referrer: earnsCredit ? this.credit(referrer) : undefined,
    };
  }

  private credit(referrer: Subscriber): Subscriber {
    const points = Math.min(MAX_POINTS, referrer.points + this.waitlist.referral_points);
    return this.put({ ...referrer, points, referral_count: referrer.referral_count + 1 });
  }

  private freeCode(wanted: string | undefined): string {
    return wanted && !this.subscribers.find('referral_code', wanted) ? wanted : newReferralCode();
  }

  private import({ data, existing, startingPoints }: SubscriberImport): SubscriberOutcome | ApiError {
    const known = this.subscribers.find('email', data.email);
    if (!known) return this.add({ ...data, points: data.points ?? startingPoints });
    const patch = allowedChanges(known, data, existing);
    return this.update(known, { ...patch, status: furthestStatus(known.status, patch.status) });
  }

  private update(stored: Subscriber, patch: SubscriberPatch): SubscriberOutcome | ApiError {
    const updated = withPatch(stored, patch, PLAIN_FIELDS);
    updated.metadata = mergeMetadata(stored.metadata, patch.metadata && withoutAddress(patch.metadata));
    if (isDeepStrictEqual(updated, stored)) return { line: this, effect: 'unchanged', subscriber: stored };

    const oversize = patch.metadata && metadataSizeFault(updated.metadata);
    if (oversize) return invalid('metadata', `${oversize}, once merged`);
    return {
      line: this,
      effect: 'updated',
      isInvitation: updated.status === 'invited' && stored.status !== 'invited',
      subscriber: this.put(updated),
      previous: stored,
    };
  }

  private put(row: Omit<Subscriber, 'rank_key' | 'updated_at' | 'etag'>): Subscriber {
    return this.subscribers.put({ ...row, rank_key: rankKeyOf(row), updated_at: this.now, etag: newEtag() });
  }
}
