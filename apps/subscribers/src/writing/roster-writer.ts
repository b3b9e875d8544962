import { Injectable } from '@nestjs/common';
import {
  BulkWrite,
  type Change,
  type Closing,
  type Job,
  LookUps,
  operationsByOwner,
  OperationWriter,
  prepared,
  runAll,
} from '@ropeline/database';
import { ApiError, notFound, withoutErrors } from '@ropeline/errors';
import { forgetting, hasWebhooks, publishing } from '@ropeline/events';
import { DataSource, type EntityManager } from 'typeorm';
import { endOfLine, startOfLine } from '../ranking/rank-key';
import { positionsOf, recordingMoves } from '../ranking/ranking';
import { Links } from '../subscribers/links';
import type { PlacedRow, SubscriberRow } from '../subscribers/subscriber.schemas';
import type { Waitlist } from '../waitlists/waitlist.entity';
import { mailboxOf } from './referrals';
import { Roster, type RosterOperation, type RosterOutcome } from './roster';
import { rosterEvents, subjectOf } from './roster-events';

const UPDATED_COLUMNS = [
  'name',
  'phone',
  'status',
  'points',
  'rank_key',
  'referral_count',
  'metadata',
  'updated_at',
] as const;

export interface PlacedOutcome extends RosterOutcome {
  /** As it stood under the lock. */
  waitlist: Waitlist;
  subscribers: PlacedRow[];
  /** Only where a webhook will be told. */
  referrer?: PlacedRow;
}

/**
 * Every write to subscribers: lock the waitlists, load the subscribers that the operations could touch, apply the rules in
 * memory, and save the net changes.
 *
 * A waitlist's writes take turns, a whole batch at a time, so positions and credits have no races. Many referrals to one
 * person in a batch cost one update.
 */
@Injectable()
export class RosterWriter extends OperationWriter<RosterOperation, PlacedOutcome> {
  constructor(dataSource: DataSource, links: Links) {
    super(dataSource, (manager, jobs) => applyJobs(manager, jobs, links));
  }
}

async function applyJobs(
  manager: EntityManager,
  jobs: Job<RosterOperation>[],
  links: Links,
): Promise<Closing<(PlacedOutcome | ApiError)[][]>> {
  const rosters = await openRosters(manager, jobs);
  const outcomes = jobs.map(({ owner, operations }) =>
    operations.map((operation) => rosters.get(owner)?.apply(operation) ?? notFound('waitlist')),
  );
  if (jobs[0]?.isRehearsal) return { result: await place(manager, jobs, outcomes, rosters), statements: [] };

  const changes = [...rosters.values()].flatMap(({ subscribers }) => subscribers.changes());
  const rows = new BulkWrite()
    .changes('subscribers', UPDATED_COLUMNS, changes)
    .addUp('sign_up_counts', ['waitlist_id', 'dimension', 'value'], ['subscribers'], changes.flatMap(signUpCounts));
  // They run in this order, and each sees the work of the last.
  const [, placed] = await Promise.all([
    runAll(manager, [...rows.toStatements(), ...recordingMoves(changes)]),
    place(manager, jobs, outcomes, rosters),
  ]);

  const events = jobs.flatMap((job, index) => {
    const waitlist = rosters.get(job.owner)?.waitlist;
    return waitlist?.has_webhooks && !isImport(job)
      ? withoutErrors(placed[index]!).flatMap((outcome) => rosterEvents(waitlist, links, outcome))
      : [];
  });
  const deleted = changes.flatMap(({ before, after }) =>
    before && !after ? subjectOf(rosters.get(before.waitlist_id)!.waitlist, before.id) : [],
  );
  return { result: placed, statements: [...publishing(events), ...forgetting(deleted)] };
}

async function openRosters(manager: EntityManager, jobs: Job<RosterOperation>[]): Promise<Map<number, Roster>> {
  // They run in this order, so the subscribers are read under the lock.
  const [rosters, stored] = await Promise.all([lockRosters(manager, jobs), findSubscribers(manager, jobs)]);
  for (const {
    owner,
    operations: [operation],
  } of jobs) {
    const roster = rosters.get(owner);
    if (roster && operation?.op === 'invite')
      stored.push(...(roster.front = await frontOfLine(manager, owner, operation.count)));
  }
  for (const row of stored) rosters.get(row.waitlist_id)!.subscribers.load(row);
  return rosters;
}

/** Reserves a join number for each operation. The time is the database's, so that it never runs back between processes. */
async function lockRosters(manager: EntityManager, jobs: Job<RosterOperation>[]): Promise<Map<number, Roster>> {
  const reserved = operationsByOwner(jobs);

  // In order, so that two batches cannot each hold a waitlist that the other waits for.
  const [waitlists] = await manager.query<
    [(Waitlist & { last_join_number: number; now: Date; has_webhooks: boolean })[]]
  >(
    prepared(`UPDATE waitlists SET last_join_number = last_join_number + ($2::int[])[array_position($1::int[], id)]
     WHERE id = ANY(ARRAY(SELECT id FROM waitlists WHERE id = ANY($1::int[]) ORDER BY id FOR NO KEY UPDATE))
     RETURNING *, clock_timestamp() AS now, ${hasWebhooks('waitlists.tenant_id')} AS has_webhooks`),
    [[...reserved.keys()], [...reserved.values()]],
  );
  return new Map(
    waitlists.map((row) => [row.id, new Roster(row, row.last_join_number - reserved.get(row.id)! + 1, row.now)]),
  );
}

function findSubscribers(manager: EntityManager, jobs: Job<RosterOperation>[]): Promise<SubscriberRow[]> {
  const lookUps = new LookUps('subscribers', 'waitlist_id', {
    id: 'id',
    email: 'email',
    mailbox: 'mailbox',
    code: 'referral_code',
  });
  for (const { owner, operations } of jobs) {
    for (const operation of operations) {
      if ('target' in operation) {
        lookUps.add(operation.target.by, owner, operation.target.value);
      } else if (operation.op !== 'invite') {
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

function frontOfLine(manager: EntityManager, waitlistId: number, count: number): Promise<SubscriberRow[]> {
  const range = [startOfLine(waitlistId), endOfLine(waitlistId)];
  return manager.query('SELECT * FROM subscribers WHERE rank_key > $1 AND rank_key < $2 ORDER BY rank_key LIMIT $3', [
    ...range,
    count,
  ]);
}

function signUpCounts({ before, after }: Change<SubscriberRow>) {
  if (before && after) return [];
  const { waitlist_id, joined_at, referring_domain } = (before ?? after)!;
  const subscribers = after ? 1 : -1;
  return [
    { waitlist_id, dimension: 'day', value: joined_at.toISOString().slice(0, 10), subscribers },
    { waitlist_id, dimension: 'domain', value: referring_domain ?? '', subscribers },
  ];
}

/** Positions are as they stand at the commit, after the whole batch. An import reports none, and so looks none up. */
async function place(
  manager: EntityManager,
  jobs: Job<RosterOperation>[],
  outcomes: (RosterOutcome | ApiError)[][],
  rosters: Map<number, Roster>,
): Promise<(PlacedOutcome | ApiError)[][]> {
  const finalKeyOf = ({ id, waitlist_id, status }: SubscriberRow) => {
    const final = rosters.get(waitlist_id)!.subscribers.find('id', id);
    return status === 'waiting' && final?.status === 'waiting' ? final.rank_key : undefined;
  };
  const referrerOf = ({ referrer }: RosterOutcome) =>
    referrer && rosters.get(referrer.waitlist_id)!.waitlist.has_webhooks ? referrer : undefined;
  const reported = withoutErrors(outcomes.filter((_, job) => !isImport(jobs[job]!)).flat());
  const keys = reported
    .flatMap((outcome) => [...outcome.subscribers, referrerOf(outcome)])
    .flatMap((row) => (row && finalKeyOf(row)) ?? []);
  const positions = await positionsOf(manager, [...new Set(keys)]);

  const placeRow = (row: SubscriberRow) => ({ ...row, position: positions.get(finalKeyOf(row) ?? '') ?? null });
  const placeOutcome = (outcome: RosterOutcome, { waitlist }: Roster) => {
    const referrer = referrerOf(outcome);
    return {
      ...outcome,
      waitlist,
      subscribers: outcome.subscribers.map(placeRow),
      referrer: referrer && placeRow(referrer),
    };
  };
  return outcomes.map((ofJob, job) =>
    ofJob.map((outcome) =>
      outcome instanceof ApiError ? outcome : placeOutcome(outcome, rosters.get(jobs[job]!.owner)!),
    ),
  );
}

function isImport({ operations }: Job<RosterOperation>): boolean {
  return operations[0]?.op === 'import';
}
