import { isDeepStrictEqual } from 'node:util';
import { type Rules, WorkingSet } from '@ropeline/batches';
import { newId } from '@ropeline/database';
import { ApiError, invalid, notFound, preconditionFault } from '@ropeline/errors';
import { mailboxOf, mergeMetadata, type Metadata, metadataSizeFault, newEtag, withPatch } from '@ropeline/fields';
import type { Room } from '@ropeline/platform';
import { allowedChanges } from '@ropeline/transfer';
import { limitedPoints, rankKeyOf } from '../ranking/rank-key';
import { newStatusToken } from '../subscribers/links';
import { isUnconfirmed, type Subscriber } from '../subscribers/subscriber.entity';
import { type PlacedSubscriber, plainFields, type SubscriberPatch } from '../subscribers/subscriber.schemas';
import { addressHash, domainOf } from '../waitlists/visitor';
import type { Waitlist } from '../waitlists/waitlist.entity';
import {
  furthestStatus,
  type History,
  isKnownTo,
  type Newcomer,
  SUBSCRIBER_FINDERS,
  type SubscriberImport,
  type SubscriberOperation,
  type SubscriberOutcome,
} from './operations';
import { newReferralCode, reasonToWithhold } from './referrals';

/** Those that an update stores just as they are sent. */
const PLAIN_FIELDS = Object.keys(plainFields) as (keyof typeof plainFields)[];

/** Between two requests for one person's link. It also shields their inbox from an owner's own mail, sent by webhook. */
export const LINK_PAUSE_MINUTES = 5;

type Operation<Name> = Extract<SubscriberOperation, { op: Name }>;

function withoutAddress({ client_ip: _address, ...rest }: Metadata): Metadata {
  return rest;
}

/** The rules of every write to one waitlist, applied in memory to the subscribers that the operations could touch. */
export class SubscriberRules implements Rules<Subscriber, SubscriberOperation, SubscriberOutcome> {
  readonly subscribers = new WorkingSet<Subscriber, keyof typeof SUBSCRIBER_FINDERS>(SUBSCRIBER_FINDERS);

  room?: Room;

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
    return { position: this.positions.get(this.finalKeyOf(subscriber) ?? '') ?? null, ...subscriber };
  }

  apply(operation: SubscriberOperation): SubscriberOutcome | ApiError {
    if (operation.op === 'sign_up') return this.signUp(operation);
    if (operation.op === 'import') return this.import(operation);
    const stored =
      operation.op === 'invite'
        ? this.front[this.invitations++]
        : this.subscribers.find(operation.target.by, operation.target.value);
    if (!stored) return notFound('subscriber');

    switch (operation.op) {
      case 'update':
        return preconditionFault(stored, operation.ifMatch, 'subscriber') ?? this.update(stored, operation.data);
      case 'delete':
        return preconditionFault(stored, operation.ifMatch, 'subscriber') ?? this.delete(stored);
      case 'invite':
      case 'invite_chosen':
        return stored.status === 'waiting' ? this.move(stored, 'invited') : this.unchanged(stored);
      case 'confirm':
        if (stored.status !== 'pending') return this.unchanged(stored);
        return this.change(stored, { ...stored, status: 'waiting', confirmed_at: this.now });
      case 'rejoin':
        return stored.status === 'unsubscribed' ? this.rejoin(stored) : this.unchanged(stored);
      case 'request_link':
        return this.requestLink(stored);
    }
  }

  private signUp({ data, visitor, isInBatch }: Operation<'sign_up'>): SubscriberOutcome | ApiError {
    const known = this.subscribers.find('email', data.email);
    if (known) return visitor && !isKnownTo(visitor, known) ? this.repeatFromElsewhere(known) : this.unchanged(known);
    if (this.waitlist.closed) return new ApiError('WAITLIST_CLOSED', 'This waitlist is closed to new sign-ups.');
    const overCap = this.room?.take();
    if (overCap) return overCap;
    const newcomer = this.waitlist.double_opt_in ? { ...data, status: 'pending' as const } : data;
    const outcome = this.add(newcomer, false, visitor?.statusToken);
    outcome.milestone = this.waitlist.double_opt_in ? 'pending' : undefined;
    outcome.isInBatch = isInBatch;
    return outcome;
  }

  /** Until the inbox confirms, nobody knows whose it is. Whoever typed it first must not keep the page of whoever came second. */
  private repeatFromElsewhere(known: Subscriber): SubscriberOutcome {
    if (!isUnconfirmed(known)) return this.requestLink(known);
    const { subscriber, milestone } = this.requestLink(known);
    return { ...this.change(known, { ...subscriber, status_token: newStatusToken() }), milestone };
  }

  private import({ data, existing, startingPoints }: SubscriberImport): SubscriberOutcome | ApiError {
    const known = this.subscribers.find('email', data.email);
    if (!known) return this.room?.take() ?? this.add({ ...data, points: data.points ?? startingPoints }, true);
    const patch = allowedChanges(known, data, existing);
    return this.update(known, { ...patch, status: furthestStatus(known.status, patch.status) });
  }

  private add(data: Newcomer & History, is_imported: boolean, statusToken?: string): SubscriberOutcome {
    const party = { mailbox: mailboxOf(data.email), address_hash: addressHash(this.waitlist, data.client_ip) };
    const referrer = this.subscribers.find('referral_code', data.referred_by);
    // Where a file states points or counts, its referrals are in them already.
    const isSettled = data.points !== undefined || data.referral_count !== undefined;
    const mailboxIsKnown = this.subscribers.find('mailbox', party.mailbox) !== undefined;
    const withheld =
      data.referred_by && !isSettled
        ? reasonToWithhold(referrer, party, mailboxIsKnown)
        : (data.referral_withheld ?? null);
    const earnsCredit = referrer && !isSettled && !withheld && data.status !== 'pending';

    const subscriber = this.put({
      id: newId('sub'),
      waitlist_id: this.waitlist.id,
      email: data.email,
      mailbox: party.mailbox,
      address_hash: party.address_hash,
      name: data.name ?? null,
      phone: data.phone ?? null,
      status: data.status ?? 'waiting',
      left_as: null,
      points: data.points ?? this.waitlist.signup_points,
      referral_code: this.freeCode(data.referral_code),
      referred_by: referrer || isSettled ? (data.referred_by ?? null) : null,
      referral_count: data.referral_count ?? 0,
      referral_withheld: withheld,
      referrer_points: earnsCredit ? this.waitlist.referral_points : null,
      referring_domain: domainOf(data.referring_domain),
      status_token: statusToken ?? newStatusToken(),
      metadata: withoutAddress(data.metadata ?? {}),
      is_imported,
      join_number: this.nextJoinNumber++,
      joined_at: data.joined_at ?? this.now,
      confirmed_at: null,
      link_requested_at: null,
      // For `put` to fill in. Adding them to a copy is several times slower.
      rank_key: '',
      updated_at: this.now,
      etag: '',
    });
    return { line: this, effect: 'created', subscriber, referrer: earnsCredit ? this.credit(referrer) : undefined };
  }

  private update(stored: Subscriber, patch: SubscriberPatch): SubscriberOutcome | ApiError {
    if (patch.status === 'pending' && stored.status !== 'pending')
      return invalid('status', 'Only a new sign-up can be pending');
    const updated = withPatch(stored, patch, PLAIN_FIELDS);
    updated.metadata = mergeMetadata(stored.metadata, patch.metadata && withoutAddress(patch.metadata));
    if (isDeepStrictEqual(updated, stored)) return this.unchanged(stored);

    const oversize = patch.metadata && metadataSizeFault(updated.metadata);
    return oversize ? invalid('metadata', `${oversize}, once merged`) : this.change(stored, updated);
  }

  private move(stored: Subscriber, status: Subscriber['status']): SubscriberOutcome {
    return this.change(stored, { ...stored, status });
  }

  /** With the points and the time that they had. An invitation that they take up again is not a new one. */
  private rejoin(stored: Subscriber): SubscriberOutcome {
    const outcome = this.move(stored, stored.left_as ?? 'waiting');
    if (stored.left_as !== 'pending') return { ...outcome, milestone: undefined };
    const { subscriber, milestone } = this.requestLink(outcome.subscriber);
    return { ...outcome, subscriber, milestone: milestone && 'pending' };
  }

  /** Nobody becomes unconfirmed a second time, so a referral is credited once, whoever lets them in. */
  private change(previous: Subscriber, row: Subscriber): SubscriberOutcome {
    const isMoved = row.status !== previous.status;
    if (isMoved) {
      row.left_as = row.status === 'unsubscribed' ? previous.status : null;
      // Leaving and rejoining is no way round the pause between confirmations.
      if (!isUnconfirmed(row)) row.link_requested_at = null;
    }
    const isLetIn = isUnconfirmed(previous) && !isUnconfirmed(row);
    const referrer = isLetIn ? this.referrerOf(row) : undefined;
    if (referrer) row.referrer_points = this.waitlist.referral_points;

    const entered = isMoved && (row.status === 'invited' || row.status === 'pending') ? row.status : undefined;
    return {
      line: this,
      effect: 'updated',
      subscriber: this.put(row),
      previous,
      milestone: entered ?? (isLetIn ? 'confirmed' : undefined),
      referrer: referrer && this.credit(referrer),
    };
  }

  private delete(subscriber: Subscriber): SubscriberOutcome {
    this.subscribers.remove(subscriber.id);
    this.room?.giveBack();
    const referrer = isUnconfirmed(subscriber) ? undefined : this.referrerOf(subscriber);
    // A referral from a file, or from before points were noted, counts at today's value.
    const points = subscriber.referrer_points ?? this.waitlist.referral_points;
    const debited = referrer?.referral_count ? this.credit(referrer, -1, -points) : undefined;
    return { line: this, effect: 'deleted', subscriber, referrer: debited };
  }

  /** No reply shows the time of the request, so the record keeps its ETag. */
  private requestLink(stored: Subscriber): SubscriberOutcome {
    const since = this.now.getTime() - (stored.link_requested_at?.getTime() ?? -Infinity);
    if (since < LINK_PAUSE_MINUTES * 60_000) return this.unchanged(stored);
    const subscriber = this.subscribers.put({ ...stored, link_requested_at: this.now });
    return { ...this.unchanged(subscriber), milestone: 'link_requested' };
  }

  private unchanged(subscriber: Subscriber): SubscriberOutcome {
    return { line: this, effect: 'unchanged', subscriber };
  }

  /** Whoever has the credit for a subscriber, or will have it. */
  private referrerOf({ id, referred_by, referral_withheld }: Subscriber): Subscriber | undefined {
    const referrer = referral_withheld ? undefined : this.subscribers.find('referral_code', referred_by);
    return referrer?.id === id ? undefined : referrer;
  }

  private credit(referrer: Subscriber, referrals = 1, points = this.waitlist.referral_points): Subscriber {
    const referral_count = referrer.referral_count + referrals;
    return this.put({ ...referrer, points: limitedPoints(referrer.points + points), referral_count });
  }

  private freeCode(wanted: string | undefined): string {
    return wanted && !this.subscribers.find('referral_code', wanted) ? wanted : newReferralCode();
  }

  private put(row: Subscriber): Subscriber {
    return this.subscribers.put({ ...row, rank_key: rankKeyOf(row), updated_at: this.now, etag: newEtag() });
  }
}
