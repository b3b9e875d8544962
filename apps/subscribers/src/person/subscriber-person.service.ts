import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { RequestContext } from '@ropeline/auth';
import { Conditions, type Page, type PageQuery, paginate, readInTurn } from '@ropeline/database';
import { eraseMailsStatement, findMails } from '@ropeline/mail';
import {
  erasePerson,
  findOwnRecords,
  findTraces,
  MOST_OF_A_KIND,
  type Person,
  type RecordKind,
} from '@ropeline/personal-data';
import { DataSource, type EntityManager, In, type Repository } from 'typeorm';
import { POSITION } from '../ranking/ranking';
import { Links } from '../subscribers/links';
import { Subscriber } from '../subscribers/subscriber.entity';
import type { PlacedSubscriber } from '../subscribers/subscriber.schemas';
import { SubscribersService } from '../subscribers/subscribers.service';
import { Waitlist } from '../waitlists/waitlist.entity';
import { subjectOf } from '../writing/subscriber-events';
import { BY_DATE, type Subscription, type SubscriptionQuery } from './subscriber-person.schemas';

const SUBSCRIBERS: RecordKind = {
  resource: 'subscribers',
  subjectPrefix: 'wl_',
  blanks: { email: '', name: null, phone: null, referring_domain: null, metadata: {} },
  eraseRemains: eraseMailsStatement,
};

function inTenant({ tenantId }: RequestContext): Conditions {
  return new Conditions().match(
    'waitlist_id IN (SELECT id FROM waitlists WHERE tenant_id = ? AND deleted_at IS NULL)',
    tenantId,
  );
}

/** One person, across a workspace's waitlists. */
@Injectable()
export class SubscriberPersonService {
  constructor(
    private readonly dataSource: DataSource,
    @InjectRepository(Subscriber) private readonly rows: Repository<Subscriber>,
    private readonly subscribers: SubscribersService,
    private readonly links: Links,
  ) {}

  list(context: RequestContext, query: SubscriptionQuery): Promise<Page<Subscription>> {
    return this.page(context, inTenant(context).match('email = ?', query.email), query);
  }

  async export(context: RequestContext, email: string) {
    const person = await this.find(context, email);
    const where = inTenant(context).match(
      'id = ANY(?)',
      person.records.map(({ id }) => id),
    );
    const { data: subscribers } = await this.page(context, where, { sort_by: 'date', limit: MOST_OF_A_KIND });
    const mail = await readInTurn(this.dataSource, context, (manager) =>
      findMails(manager, context.tenantId, email, MOST_OF_A_KIND),
    );
    const traces = await findTraces(this.dataSource, context, SUBSCRIBERS, person, [subscribers, mail.mails]);
    return { subscribers, ...mail, ...traces };
  }

  async erase(context: RequestContext, email: string) {
    return erasePerson(this.dataSource, context, SUBSCRIBERS, await this.find(context, email));
  }

  private async page(
    context: RequestContext,
    where: Conditions,
    query: PageQuery<'date'>,
  ): Promise<Page<Subscription>> {
    const listing = { computed: POSITION, where, sorts: BY_DATE };
    const { data, pagination } = await paginate<Subscriber, 'date', PlacedSubscriber>(
      context,
      this.rows,
      listing,
      query,
    );
    const placed = await withWaitlists(this.rows.manager, data);
    return {
      data: placed.map(([row, waitlist]) => ({ ...this.links.addTo(waitlist, row), waitlist: waitlist.key })),
      pagination,
    };
  }

  private async find(context: RequestContext, email: string): Promise<Person> {
    const ids = await findOwnRecords(context, this.rows, inTenant(context), email);
    const placed = await readInTurn(this.dataSource, context, async (manager) => {
      const rows = await manager.find(Subscriber, { select: { id: true, waitlist_id: true }, where: { id: In(ids) } });
      return withWaitlists(manager, rows);
    });
    return {
      email,
      records: placed.map(([{ id }, waitlist]) => ({
        id,
        subject: subjectOf(waitlist, id),
        delete: (own) => this.subscribers.writeOn(own, waitlist, { op: 'delete', target: { by: 'id', value: id } }),
      })),
    };
  }
}

/** Leaves out those whose waitlist has just been deleted. */
async function withWaitlists<Row extends Subscriber>(manager: EntityManager, rows: Row[]): Promise<[Row, Waitlist][]> {
  const waitlists = await manager.findBy(Waitlist, { id: In(rows.map(({ waitlist_id }) => waitlist_id)) });
  const byId = new Map(waitlists.map((waitlist) => [waitlist.id, waitlist]));
  return rows.filter(({ waitlist_id }) => byId.has(waitlist_id)).map((row) => [row, byId.get(row.waitlist_id)!]);
}
