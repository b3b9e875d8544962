import { Injectable } from '@nestjs/common';
import { type Job, LookUps, OperationWriter } from '@ropeline/database';
import type { ApiError } from '@ropeline/errors';
import { DataSource, type EntityManager } from 'typeorm';
import { LIKENESS } from '../leads.schema';
import type { Lead } from '../leads/lead.schemas';
import { hasIdentity, LeadBook, type LeadOperation, type LeadOutcome, likenessOf } from './lead-book';
import { saveLeadChanges } from './save-lead-changes';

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

async function applyJobs(manager: EntityManager, jobs: Job<LeadOperation>[]): Promise<(LeadOutcome | ApiError)[][]> {
  const firstChanges = await lockBooks(manager, jobs);
  const now = new Date();
  const books = await openBooks(manager, jobs, now);
  const outcomes = jobs.map(({ owner, operations }) =>
    operations.map((operation) => books.get(owner)!.apply(operation)),
  );
  if (jobs[0]?.isRehearsal) return outcomes;

  const changes = [...books].flatMap(([tenantId, { leads }]) =>
    leads.changes().map((change, index) => ({ ...change, number: firstChanges.get(tenantId)! + index })),
  );
  await saveLeadChanges(manager, changes, outcomes.flat(), now);
  return outcomes;
}

/** Reserves a change number for each operation, and gives each tenant's first. */
async function lockBooks(manager: EntityManager, jobs: Job<LeadOperation>[]): Promise<Map<number, number>> {
  const reserved = new Map<number, number>();
  for (const { owner, operations } of jobs) reserved.set(owner, (reserved.get(owner) ?? 0) + operations.length);

  // In order, so that two batches cannot each hold a book that the other waits for.
  const books = await manager.query<{ tenant_id: number; last_change: string }[]>(
    `INSERT INTO lead_books SELECT * FROM unnest($1::int[], $2::int[]) ORDER BY 1
     ON CONFLICT (tenant_id) DO UPDATE SET last_change = lead_books.last_change + excluded.last_change RETURNING *`,
    [[...reserved.keys()], [...reserved.values()]],
  );
  return new Map(
    books.map(({ tenant_id, last_change }) => [tenant_id, Number(last_change) - reserved.get(tenant_id)! + 1]),
  );
}

async function openBooks(
  manager: EntityManager,
  jobs: Job<LeadOperation>[],
  now: Date,
): Promise<Map<number, LeadBook>> {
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

  const books = new Map(jobs.map(({ owner }) => [owner, new LeadBook(owner, now)]));
  for (const lead of await lookUps.run<Lead>(manager)) books.get(lead.tenant_id)!.leads.load(lead);
  return books;
}
