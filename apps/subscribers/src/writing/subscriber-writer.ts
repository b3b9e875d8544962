import { Injectable } from '@nestjs/common';
import { LookUps, OperationWriter, type WriteRequest } from '@ropeline/batches';
import { BulkWrite, type Change, prepared, type Statement, tableOf } from '@ropeline/database';
import { type ApiError, notFound } from '@ropeline/errors';
import { type Event, hasWebhooks, type Subject } from '@ropeline/events';
import { DataSource, type EntityManager } from 'typeorm';
import { endOfLine, startOfLine } from '../ranking/rank-key';
import { moveStatements, positionsOf } from '../ranking/ranking';
import { SignUpCount } from '../stats/stats.entities';
import { Links } from '../subscribers/links';
import { Subscriber } from '../subscribers/subscriber.entity';
import { Waitlist } from '../waitlists/waitlist.entity';
import { mailboxOf } from './referrals';
import { subjectOf, subscriberEvents } from './subscriber-events';
import { type SubscriberOperation, type SubscriberOutcome, SubscriberRules } from './subscriber-rules';

/** Every write to subscribers. Many referrals to one person in a batch cost one update. */
@Injectable()
export class SubscriberWriter extends OperationWriter<
  Subscriber,
  SubscriberOperation,
  SubscriberOutcome,
  SubscriberRules
> {
  constructor(
    dataSource: DataSource,
    private readonly links: Links,
  ) {
    super(dataSource);
  }

  /** Reserves a join number for each operation. The time is the database's, so that it never runs back between processes. */
  protected async lock(manager: EntityManager, reserved: Map<number, number>): Promise<Map<number, SubscriberRules>> {
    const table = tableOf(manager, Waitlist);
    const [waitlists] = await manager.query<[(Waitlist & { now: Date; has_webhooks: boolean })[]]>(
      prepared(`UPDATE waitlists SET last_join_number = last_join_number + ($2::int[])[array_position($1::int[], id)]
       WHERE id = ANY(ARRAY(SELECT id FROM waitlists WHERE id = ANY($1::int[]) ORDER BY id FOR NO KEY UPDATE))
       RETURNING ${table.selectList}, clock_timestamp() AS now, ${hasWebhooks('waitlists.tenant_id')} AS has_webhooks`),
      [[...reserved.keys()], [...reserved.values()]],
    );
    return new Map(
      table.hydrate(waitlists).map((row) => {
        const firstJoinNumber = row.last_join_number - reserved.get(row.id)! + 1;
        return [row.id, new SubscriberRules(row, row.has_webhooks, firstJoinNumber, row.now)];
      }),
    );
  }

  protected load(manager: EntityManager, requests: WriteRequest<SubscriberOperation>[]): Promise<Subscriber[]> {
    const lookUps = new LookUps(Subscriber, 'waitlist_id', {
      id: 'id',
      email: 'email',
      mailbox: 'mailbox',
      code: 'referral_code',
    });
    for (const { owner, operations } of requests) {
      for (const operation of operations) {
        // An invitation has its transaction to itself.
        if (operation.op === 'invite') return frontOfLine(manager, owner, operation.count);
        if ('target' in operation) {
          lookUps.add(operation.target.by, owner, operation.target.value);
        } else {
          const { email, referred_by } = operation.data;
          lookUps.add('email', owner, email);
          lookUps.add('code', owner, referred_by);
          if (referred_by) lookUps.add('mailbox', owner, mailboxOf(email));
          if (operation.op === 'import') lookUps.add('code', owner, operation.data.referral_code);
        }
      }
    }
    return lookUps.run(manager);
  }

  protected ownerOf(subscriber: Subscriber): number {
    return subscriber.waitlist_id;
  }

  protected ownerGone(): ApiError {
    return notFound('waitlist');
  }

  protected saveStatements(manager: EntityManager, rules: SubscriberRules[]): Statement[] {
    const changes = rules.flatMap(({ subscribers }) => subscribers.changes());
    const rows = new BulkWrite(manager)
      .changes(Subscriber, changes)
      .addUp(SignUpCount, 'subscribers', changes.flatMap(signUpCounts));
    return [...rows.toStatements(), ...moveStatements(changes)];
  }

  /** Positions are as they stand at the commit, after the whole batch. A referrer's is only for webhooks. */
  protected override async readBack(manager: EntityManager, outcomes: SubscriberOutcome[]): Promise<void> {
    const keys = outcomes.flatMap(({ line, subscribers, referrer }) =>
      (referrer && line.hasWebhooks ? [...subscribers, referrer] : subscribers).flatMap(
        (row) => line.finalKeyOf(row) ?? [],
      ),
    );
    const positions = await positionsOf(manager, [...new Set(keys)]);
    for (const { line } of outcomes) line.positions = positions;
  }

  protected eventsOf(outcome: SubscriberOutcome): Event[] {
    return subscriberEvents(this.links, outcome);
  }

  protected deletedSubjectOf({ effect, line, subscribers }: SubscriberOutcome): Subject | undefined {
    if (effect !== 'deleted') return undefined;
    return { tenantId: line.waitlist.tenant_id, subject: subjectOf(line.waitlist, subscribers[0]!.id) };
  }
}

async function frontOfLine(manager: EntityManager, waitlistId: number, count: number): Promise<Subscriber[]> {
  const table = tableOf(manager, Subscriber);
  const sql = `SELECT ${table.selectList} FROM subscribers WHERE rank_key > $1 AND rank_key < $2 ORDER BY rank_key LIMIT $3`;
  return table.hydrate(await manager.query<Subscriber[]>(sql, [startOfLine(waitlistId), endOfLine(waitlistId), count]));
}

function signUpCounts({ before, after }: Change<Subscriber>): SignUpCount[] {
  if (before && after) return [];
  const { waitlist_id, joined_at, referring_domain } = (before ?? after)!;
  const subscribers = after ? 1 : -1;
  return [
    { waitlist_id, dimension: 'day', value: joined_at.toISOString().slice(0, 10), subscribers },
    { waitlist_id, dimension: 'domain', value: referring_domain ?? '', subscribers },
  ];
}
