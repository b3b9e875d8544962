import { Injectable } from '@nestjs/common';
import type { Caller } from '@ropeline/auth';
import { BatchedReader, Conditions, containing, type Page, paginate, prepared, type Rider } from '@ropeline/database';
import { found, unwrap } from '@ropeline/errors';
import { DataSource } from 'typeorm';
import { startOfLine } from '../ranking/rank-key';
import { POSITION } from '../ranking/ranking';
import { SEARCH_TEXT } from '../subscribers.schema';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { type WaitlistIdentity, WaitlistsService } from '../waitlists/waitlists.service';
import { newcomerOf, type RosterOperation, targetOf } from '../writing/roster';
import { type PlacedOutcome, RosterWriter } from '../writing/roster-writer';
import { Links } from './links';
import {
  type Invitation,
  type Invite,
  type PlacedRow,
  type SignedUp,
  type SignUp,
  type Subscriber,
  SUBSCRIBER_SORTS,
  type SubscriberPatch,
  type SubscriberQuery,
} from './subscriber.schemas';

@Injectable()
export class SubscribersService {
  private readonly byId = new BatchedReader<PlacedRow>(
    (ids) =>
      this.dataSource.query(prepared(`SELECT *, ${POSITION} FROM subscribers WHERE id = ANY($1::text[])`), [ids]),
    ({ id }) => id,
  );

  /** Keyed by the waitlist's id, a space and the email. */
  private readonly byEmail = new BatchedReader<PlacedRow>(
    (keys) =>
      this.dataSource.query(
        prepared(`SELECT found.*, ${POSITION} FROM unnest($1::text[]) key, LATERAL (
           SELECT * FROM subscribers WHERE email = split_part(key, ' ', 2) AND waitlist_id + 0 = split_part(key, ' ', 1)::int LIMIT 1
         ) found`),
        [keys],
      ),
    ({ waitlist_id, email }) => `${waitlist_id} ${email}`,
  );

  constructor(
    private readonly dataSource: DataSource,
    private readonly waitlists: WaitlistsService,
    private readonly writer: RosterWriter,
    private readonly links: Links,
  ) {}

  async get(caller: Caller, key: string, idOrEmail: string): Promise<Subscriber> {
    const waitlist = await this.waitlists.get(caller, key);
    const { by, value } = targetOf(idOrEmail);
    const row = await (by === 'id' ? this.byId.read(value) : this.byEmail.read(`${waitlist.id} ${value}`));
    return this.linked(waitlist, row);
  }

  async getByToken(waitlist: Waitlist, token: string): Promise<Subscriber> {
    const [row] = await this.dataSource.query<PlacedRow[]>(
      `SELECT *, ${POSITION} FROM subscribers WHERE status_token = $1`,
      [token],
    );
    return this.linked(waitlist, row);
  }

  async list(caller: Caller, key: string, query: SubscriberQuery): Promise<Page<Subscriber>> {
    return this.page(await this.waitlists.get(caller, key), query);
  }

  async page(waitlist: Waitlist, query: SubscriberQuery): Promise<Page<Subscriber>> {
    const where = new Conditions()
      .match('status = ?', query.status)
      .match(`${SEARCH_TEXT} ILIKE ?`, containing(query.search));
    // The index of rank keys knows a waitlist by the start of its keys.
    if (query.sort_by !== 'position') where.match('waitlist_id = ?', waitlist.id);
    else where.match('rank_key > ?', startOfLine(waitlist.id)).match('rank_key < ?', startOfLine(waitlist.id + 1));

    const listing = { from: 'subscribers', computed: POSITION, where, sorts: SUBSCRIBER_SORTS };
    const { data, pagination } = await paginate<PlacedRow, SubscriberQuery['sort_by']>(
      this.dataSource.manager,
      listing,
      query,
    );
    return { data: data.map((row) => this.links.addTo(waitlist, row)), pagination };
  }

  signUp(caller: Caller, key: string, signUp: SignUp): Promise<SignedUp> {
    return this.write(caller, key, { op: 'sign_up', data: newcomerOf(signUp) });
  }

  update(caller: Caller, key: string, idOrEmail: string, data: SubscriberPatch): Promise<Subscriber> {
    return this.write(caller, key, { op: 'update', target: targetOf(idOrEmail), data });
  }

  delete(caller: Caller, key: string, idOrEmail: string): Promise<Subscriber> {
    return this.write(caller, key, { op: 'delete', target: targetOf(idOrEmail) });
  }

  async invite(caller: Caller, key: string, { count }: Invite): Promise<Invitation> {
    const { id } = await this.waitlists.identify(caller, key);
    return this.writer.many({ owner: id, operations: [{ op: 'invite', count }] }, caller.riders, ([outcome]) => {
      const { waitlist, subscribers } = unwrap(outcome!);
      return { invited: subscribers.length, subscribers: subscribers.map((row) => this.links.addTo(waitlist, row)) };
    });
  }

  present({ waitlist, subscribers, effect }: PlacedOutcome): SignedUp {
    return { ...this.links.addTo(waitlist, subscribers[0]!), is_new_sign_up: effect === 'created' };
  }

  writeOn({ id }: WaitlistIdentity, operation: RosterOperation, riders: readonly Rider[] = []): Promise<SignedUp> {
    return this.writer.one(id, operation, riders, (outcome) => this.present(outcome));
  }

  private linked(waitlist: Waitlist, row: PlacedRow | undefined): Subscriber {
    return this.links.addTo(waitlist, found(row?.waitlist_id === waitlist.id ? row : undefined, 'subscriber'));
  }

  private async write(caller: Caller, key: string, operation: RosterOperation): Promise<SignedUp> {
    return this.writeOn(await this.waitlists.identify(caller, key), operation, caller.riders);
  }
}
