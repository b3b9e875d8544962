import { Injectable } from '@nestjs/common';
import { type Closing, type Job, LookUps, operationsByOwner, OperationWriter, prepared } from '@ropeline/database';
import { type ApiError, withoutErrors } from '@ropeline/errors';
import { forgetting, hasWebhooks, publishing } from '@ropeline/events';
import { DataSource, type EntityManager } from 'typeorm';
import { LIKENESS } from '../leads.schema';
import type { Lead } from '../leads/lead.schemas';
import { hasIdentity, LeadBook, type LeadOperation, type LeadOutcome, likenessOf } from './lead-book';
import { leadEvents } from './lead-events';
import { savingLeadChanges } from './save-lead-changes';

/**
 * Every write to leads: lock the tenants' books, load the leads that the operations could touch, apply the rules in memory,
 * and save the net changes in one statement.
 *
 * A tenant's writes take turns, a whole batch at a time. That is what makes its change numbers commit in order, so that the
 * changes feed cannot miss a late commit, and what keeps its counts exact and its emails free of races.
 */
@Injectable()
export class LeadWriter extends OperationWriter<LeadOperation, LeadOutcome> {
  constructor(dataSource: DataSource) {
    super(dataSource, applyJobs);
  }
}

async function applyJobs(
  manager: EntityManager,
  jobs: Job<LeadOperation>[],
): Promise<Closing<(LeadOutcome | ApiError)[][]>> {
  // They run in this order, so the leads are read under the lock.
  const [locked, stored] = await Promise.all([lockBooks(manager, jobs), findLeads(manager, jobs)]);
  const now = new Date();
  const books = new Map(jobs.map(({ owner }) => [owner, new LeadBook(owner, now)]));
  for (const lead of stored) books.get(lead.tenant_id)!.leads.load(lead);
  const outcomes = jobs.map(({ owner, operations }) =>
    operations.map((operation) => books.get(owner)!.apply(operation)),
  );
  if (jobs[0]?.isRehearsal) return { result: outcomes, statements: [] };

  const changes = [...books].flatMap(([tenantId, { leads }]) =>
    leads.changes().map((change, index) => ({ ...change, number: locked.get(tenantId)!.firstChange + index })),
  );
  const done = withoutErrors(outcomes.flat());
  // An import has one event of its own.
  const announced = jobs.flatMap(({ owner, operations }, job) =>
    locked.get(owner)!.hasWebhooks && operations[0]?.op !== 'import' ? withoutErrors(outcomes[job]!) : [],
  );
  const deleted = done.flatMap(({ effect, lead }) => (effect === 'deleted' ? lead.id : []));
  return {
    result: outcomes,
    statements: [
      ...savingLeadChanges(changes, done, now),
      ...publishing(announced.flatMap(leadEvents)),
      ...forgetting(deleted),
    ],
  };
}

interface LockedBook {
  firstChange: number;
  hasWebhooks: boolean;
}

/** Reserves a change number for each operation. */
async function lockBooks(manager: EntityManager, jobs: Job<LeadOperation>[]): Promise<Map<number, LockedBook>> {
  const reserved = operationsByOwner(jobs);

  // In order, so that two batches cannot each hold a book that the other waits for.
  const books = await manager.query<{ tenant_id: number; last_change: string; has_webhooks: boolean }[]>(
    prepared(`INSERT INTO lead_books SELECT * FROM unnest($1::int[], $2::int[]) ORDER BY 1
     ON CONFLICT (tenant_id) DO UPDATE SET last_change = lead_books.last_change + excluded.last_change
     RETURNING *, ${hasWebhooks('lead_books.tenant_id')} AS has_webhooks`),
    [[...reserved.keys()], [...reserved.values()]],
  );
  return new Map(
    books.map(({ tenant_id, last_change, has_webhooks }) => [
      tenant_id,
      { firstChange: Number(last_change) - reserved.get(tenant_id)! + 1, hasWebhooks: has_webhooks },
    ]),
  );
}

function findLeads(manager: EntityManager, jobs: Job<LeadOperation>[]): Promise<Lead[]> {
  const lookUps = new LookUps('leads', 'tenant_id', {
    id: 'id',
    email: 'email',
    external_id: 'external_id',
    likeness: LIKENESS,
  });
  for (const { owner, operations } of jobs) {
    for (const operation of operations) {
      if ('target' in operation) lookUps.add(operation.target.by, owner, operation.target.value);
      if (operation.op === 'delete') continue;
      lookUps.add('email', owner, operation.data.email);
      lookUps.add('external_id', owner, operation.data.external_id);
      if (operation.op !== 'import') continue;
      if (operation.ids) for (const id of operation.ids) lookUps.add('id', owner, id);
      else if (!hasIdentity(operation.data)) lookUps.add('likeness', owner, likenessOf(operation.data));
    }
  }
  return lookUps.run(manager);
}
