import { Injectable } from '@nestjs/common';
import { type Bulk, LookUps, OperationWriter, type WriteRequest } from '@ropeline/batches';
import { BulkWrite, prepared, type Statement, tableOf } from '@ropeline/database';
import { type ApiError, notFound } from '@ropeline/errors';
import { type Event, type Subject, webhookCount } from '@ropeline/events';
import { searchTextOf } from '@ropeline/fields';
import { Mailer } from '@ropeline/mail';
import { Caps, type Room } from '@ropeline/platform';
import { DataSource, type EntityManager } from 'typeorm';
import { mailsAfter, mailWeight, withdrawMailStatements } from '../mails/subscriber-mails';
import { endOfLine, startOfLine } from '../ranking/rank-key';
import { moveStatements, positionsOf } from '../ranking/ranking';
import { SignUpCount, signUpCounts } from '../stats/stats.entities';
import { Links } from '../subscribers/links';
import { isUnconfirmed, Subscriber } from '../subscribers/subscriber.entity';
import { Waitlist } from '../waitlists/waitlist.entity';
import { soughtBy, type SubscriberOperation, type SubscriberOutcome } from './operations';
import { subjectOf, subscriberEvents } from './subscriber-events';
import { SubscriberRules } from './subscriber-rules';

const LOOK_UPS = { id: 'id', email: 'email', mailbox: 'mailbox', referral_code: 'referral_code' };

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
    private readonly mailer: Mailer,
    private readonly caps: Caps,
  ) {
    super(dataSource);
  }

  protected lockRooms(manager: EntityManager, waitlists: number[]): Promise<Map<number, Room>> {
    return this.caps.lock(manager, 'max_subscribers', waitlists, '(SELECT tenant_id FROM waitlists WHERE id = owner)');
  }

  protected mayCreate(operation: SubscriberOperation): boolean {
    return this.takesNumber(operation);
  }

  /** Reserves join numbers. The time is the database's, so that it never runs back between processes. */
  protected async lock(manager: EntityManager, reserved: Map<number, number>): Promise<Map<number, SubscriberRules>> {
    const table = tableOf(manager, Waitlist);
    const [waitlists] = await manager.query<[(Waitlist & { now: Date; webhooks: number })[]]>(
      prepared(`UPDATE waitlists SET last_join_number = last_join_number + ($2::int[])[array_position($1::int[], id)]
       WHERE id = ANY(ARRAY(SELECT id FROM waitlists WHERE id = ANY($1::int[]) AND deleted_at IS NULL ORDER BY id FOR NO KEY UPDATE))
       RETURNING ${table.selectList}, clock_timestamp() AS now, ${webhookCount('waitlists.tenant_id')} AS webhooks`),
      [[...reserved.keys()], [...reserved.values()]],
    );
    return new Map(
      table.hydrate(waitlists).map((row) => {
        const firstJoinNumber = row.last_join_number - reserved.get(row.id)! + 1;
        return [row.id, new SubscriberRules(row, row.webhooks, firstJoinNumber, row.now)];
      }),
    );
  }

  protected takesNumber({ op }: SubscriberOperation): boolean {
    return op === 'sign_up' || op === 'import';
  }

  protected async load(
    manager: EntityManager,
    requests: WriteRequest<SubscriberOperation>[],
    rules: Map<number, SubscriberRules> | undefined,
  ): Promise<Subscriber[]> {
    const lookUps = new LookUps(Subscriber, 'waitlist_id', LOOK_UPS);
    let hasDeletion = false;
    for (const { owner, operations } of requests) {
      for (const operation of operations) {
        // An invitation has its transaction to itself.
        if (operation.op === 'invite') return nextInLine(manager, owner, operations.length, rules?.get(owner));
        for (const [by, value] of soughtBy(operation)) lookUps.add(by, owner, value);
        hasDeletion ||= operation.op === 'delete';
      }
    }
    const found = await lookUps.run(manager);

    // Only the stored rows tell who may gain or lose a referral.
    const referrers = new LookUps(Subscriber, 'waitlist_id', LOOK_UPS);
    for (const row of found)
      if (hasDeletion || isUnconfirmed(row)) referrers.add('referral_code', row.waitlist_id, row.referred_by);
    return [...found, ...(await referrers.run(manager))];
  }

  protected bulkOf(outcome: SubscriberOutcome): Bulk {
    return { metadata: outcome.subscriber.metadata, extraRows: mailWeight(outcome) };
  }

  protected ownerOf(subscriber: Subscriber): number {
    return subscriber.waitlist_id;
  }

  protected ownerGone(): ApiError {
    return notFound('waitlist');
  }

  protected saveStatements(manager: EntityManager, rules: SubscriberRules[]): Statement[] {
    const changes = rules
      .flatMap(({ subscribers }) => subscribers.changes())
      .map(({ before, after }) => ({ before, after: after && { search_text: searchTextOf(after), ...after } }));
    const rows = new BulkWrite(manager)
      .changes(Subscriber, changes)
      .addUp(SignUpCount, 'subscribers', changes.flatMap(signUpCounts));
    const waitlists = new Map(rules.map(({ waitlist }) => [waitlist.id, waitlist]));
    return [...rows.toStatements(), ...moveStatements(changes), ...withdrawMailStatements(waitlists, changes)];
  }

  /** Positions are as they stand at the commit, after the whole batch. A referrer's is only for webhooks and mail. */
  protected override async readBack(manager: EntityManager, outcomes: SubscriberOutcome[]): Promise<void> {
    const keys = outcomes.flatMap(({ line, subscriber, referrer }) => {
      const isReferrerTold = referrer && (line.webhooks || line.waitlist.mails.referral.enabled);
      return (isReferrerTold ? [subscriber, referrer] : [subscriber]).flatMap((row) => line.finalKeyOf(row) ?? []);
    });
    const positions = await positionsOf(manager, [...new Set(keys)]);
    for (const { line } of outcomes) line.positions = positions;
  }

  protected eventsOf(outcome: SubscriberOutcome): Event[] {
    return subscriberEvents(this.links, outcome);
  }

  protected override followUpStatements(outcomes: SubscriberOutcome[]): Statement[] {
    return this.mailer.queueStatements(mailsAfter(this.links, outcomes));
  }

  protected deletedSubjectOf({ effect, line: { waitlist }, subscriber, referrer }: SubscriberOutcome): Subject[] {
    if (effect !== 'deleted') return [];
    const paths = referrer ? [[subscriber.id], [referrer.id, subscriber.id]] : [[subscriber.id]];
    return paths.map((ids) => ({ tenantId: waitlist.tenant_id, subject: subjectOf(waitlist, ...ids) }));
  }
}

async function nextInLine(
  manager: EntityManager,
  waitlistId: number,
  count: number,
  line: SubscriberRules | undefined,
): Promise<Subscriber[]> {
  if (line && line.invitations > line.front.length) return [];
  const after = line?.front.at(-1)?.rank_key ?? startOfLine(waitlistId);
  const table = tableOf(manager, Subscriber);
  const sql = `SELECT ${table.selectList} FROM subscribers WHERE rank_key > $1 AND rank_key < $2 ORDER BY rank_key LIMIT $3`;
  return table.hydrate(await manager.query<Subscriber[]>(sql, [after, endOfLine(waitlistId), count]));
}
