import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import {
  BatchedReader,
  Conditions,
  type Listing,
  type Page,
  paginate,
  prepared,
  readerBy,
  readInTurn,
  tableOf,
  type WriteContext,
} from '@ropeline/database';
import { ApiError, found } from '@ropeline/errors';
import type { Repository } from 'typeorm';
import type { LineCopy } from '../ranking/line-copy';
import { startOfLine } from '../ranking/rank-key';
import { POSITION } from '../ranking/ranking';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { type WaitlistIdentity, WaitlistsService } from '../waitlists/waitlists.service';
import { newcomerOf, type SubscriberOperation, type SubscriberOutcome, targetOf } from '../writing/operations';
import { SubscriberWriter } from '../writing/subscriber-writer';
import { assertInvitationFits } from './invitation-size';
import { Links, readConfirmToken } from './links';
import { Subscriber } from './subscriber.entity';
import {
  type Invitation,
  type Invite,
  type PlacedSubscriber,
  type SignedUp,
  type SignUp,
  type LinkedSubscriber,
  SUBSCRIBER_SORTS,
  type SubscriberFilters,
  type SubscriberPatch,
  type SubscriberQuery,
  type WholeSubscriber,
} from './subscriber.schemas';

@Injectable()
export class SubscribersService {
  private readonly byId: BatchedReader<PlacedSubscriber>;
  private readonly byToken: BatchedReader<PlacedSubscriber>;
  /** These are keyed by the waitlist's id, a space and the value. */
  private readonly byEmail: BatchedReader<PlacedSubscriber>;
  private readonly byCode: BatchedReader<PlacedSubscriber>;

  constructor(
    @InjectRepository(Subscriber) private readonly subscribers: Repository<Subscriber>,
    private readonly waitlists: WaitlistsService,
    private readonly writer: SubscriberWriter,
    private readonly links: Links,
  ) {
    this.byId = readerBy(subscribers, 'id', POSITION);
    this.byToken = readerBy(subscribers, 'status_token', POSITION);
    this.byEmail = readerInWaitlist(subscribers, 'email');
    this.byCode = readerInWaitlist(subscribers, 'referral_code');
  }

  async get(context: RequestContext, key: string, idOrEmail: string): Promise<LinkedSubscriber> {
    const waitlist = await this.waitlists.get(context, key);
    const { by, value } = targetOf(idOrEmail);
    const row = await (by === 'id' ? this.byId.read(value) : this.byEmail.read(`${waitlist.id} ${value}`));
    return this.linked(waitlist, row);
  }

  /** By their status token, or by the one in their confirmation mail. */
  async findByToken(waitlist: Waitlist, token: string): Promise<WholeSubscriber | undefined> {
    const id = readConfirmToken(waitlist, token);
    const row = await (id ? this.byId.read(id) : this.byToken.read(token));
    return row?.waitlist_id === waitlist.id ? this.links.addTo(waitlist, row) : undefined;
  }

  async getByConfirmToken(waitlist: Waitlist, token: string): Promise<WholeSubscriber> {
    return this.linked(waitlist, await this.byId.read(found(readConfirmToken(waitlist, token), 'subscriber')));
  }

  async hasCode({ id }: Waitlist, code: string): Promise<boolean> {
    return (await this.byCode.read(`${id} ${code}`)) !== undefined;
  }

  async list(context: RequestContext, key: string, query: SubscriberQuery): Promise<Page<LinkedSubscriber>> {
    return this.page(context, await this.waitlists.get(context, key), query);
  }

  /** @param line Gives the positions, in place of the database. */
  async page(
    context: RequestContext,
    waitlist: Waitlist,
    query: SubscriberQuery,
    line?: LineCopy,
  ): Promise<Page<LinkedSubscriber>> {
    const where = new Conditions()
      .match('status = ?', query.status)
      .match('referral_code = ?', query.referral_code)
      .match('referred_by = ?', query.referred_by)
      .search('search_text', query.search);
    // The index of rank keys knows a waitlist by the start of its keys.
    if (query.sort_by !== 'position') where.match('waitlist_id = ?', waitlist.id);
    else where.match('rank_key > ?', startOfLine(waitlist.id)).match('rank_key < ?', startOfLine(waitlist.id + 1));

    const listing = {
      computed: line ? undefined : POSITION,
      where,
      sorts: SUBSCRIBER_SORTS,
      tally: tallyFor(waitlist.id, query),
    };
    const { data, pagination } = await paginate<Subscriber, SubscriberQuery['sort_by'], PlacedSubscriber>(
      context,
      this.subscribers,
      listing,
      query,
    );
    if (line) for (const row of data) row.position = row.status === 'waiting' ? line.positionOf(row.rank_key) : null;
    return { data: data.map((row) => this.links.addTo(waitlist, row)), pagination };
  }

  signUp(context: RequestContext, key: string, signUp: SignUp): Promise<SignedUp> {
    return this.write(context, key, { op: 'sign_up', data: newcomerOf(signUp) });
  }

  update(
    context: RequestContext,
    key: string,
    idOrEmail: string,
    data: SubscriberPatch,
    ifMatch?: string,
  ): Promise<LinkedSubscriber> {
    return this.write(context, key, { op: 'update', target: targetOf(idOrEmail), data, ifMatch });
  }

  delete(context: RequestContext, key: string, idOrEmail: string, ifMatch?: string): Promise<LinkedSubscriber> {
    return this.write(context, key, { op: 'delete', target: targetOf(idOrEmail), ifMatch });
  }

  async invite(context: RequestContext, key: string, { count = 0, ids }: Invite): Promise<Invitation> {
    const { id } = await this.waitlists.get(context, key);
    const { dataSource } = this.subscribers.manager;
    const operations =
      ids?.map((who): SubscriberOperation => ({ op: 'invite_chosen', target: targetOf(who) })) ??
      Array<SubscriberOperation>(count).fill({ op: 'invite' });
    return this.writer.inParts(
      context,
      { owner: id, operations },
      {
        check: () => readInTurn(dataSource, context, (manager) => assertInvitationFits(manager, id, count)),
        present: (outcome) =>
          outcome instanceof ApiError || outcome.effect === 'unchanged' ? null : this.present(outcome),
        reply(results) {
          const subscribers = results.filter((result) => result !== null);
          return { invited: subscribers.length, subscribers };
        },
      },
    );
  }

  present({ line, subscriber, effect }: SubscriberOutcome): SignedUp {
    return { is_new_sign_up: effect === 'created', ...this.links.addTo(line.waitlist, line.placed(subscriber)) };
  }

  writeOn(context: WriteContext, { id }: WaitlistIdentity, operation: SubscriberOperation): Promise<SignedUp> {
    return this.writer.one(context, id, operation, (outcome) => this.present(outcome));
  }

  private linked(waitlist: Waitlist, row: PlacedSubscriber | undefined): WholeSubscriber {
    return this.links.addTo(waitlist, found(row?.waitlist_id === waitlist.id ? row : undefined, 'subscriber'));
  }

  private async write(context: RequestContext, key: string, operation: SubscriberOperation): Promise<SignedUp> {
    return this.writeOn(context, await this.waitlists.identify(context, key), operation);
  }
}

function readerInWaitlist(
  subscribers: Repository<Subscriber>,
  column: 'email' | 'referral_code',
): BatchedReader<PlacedSubscriber> {
  const table = tableOf(subscribers.manager, Subscriber);
  const sql = prepared(`SELECT found.*, ${POSITION} FROM unnest($1::text[]) key, LATERAL (
    SELECT ${table.selectList} FROM subscribers
    WHERE ${column} = substr(key, strpos(key, ' ') + 1) AND waitlist_id + 0 = split_part(key, ' ', 1)::int LIMIT 1) found`);
  return new BatchedReader(
    async (keys) => table.hydrate(await subscribers.query<PlacedSubscriber[]>(sql, [keys])),
    (row) => `${row.waitlist_id} ${row[column]}`,
  );
}

/** Whether the filters let everyone through who is waiting. */
export function hasWholeLine({ status = 'waiting', search, referral_code, referred_by }: SubscriberFilters): boolean {
  return status === 'waiting' && (search ?? referral_code ?? referred_by) === undefined;
}

/** Writes keep counts of all a waitlist's subscribers, and of those who are waiting. */
function tallyFor(waitlistId: number, query: SubscriberQuery): Listing<string>['tally'] {
  const { status } = query;
  if (!hasWholeLine(query)) return undefined;
  const where = new Conditions().match('waitlist_id = ?', waitlistId);
  if (!status) return { table: 'sign_up_counts', column: 'subscribers', where: where.add("dimension = 'day'") };
  return { table: 'rank_blocks', column: 'members', where: where.add('level = 2') };
}
