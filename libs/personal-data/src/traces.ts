import { audit, type RequestContext } from '@ropeline/auth';
import { type CommitHook, readInTurn, runAll, type Statement, write, type WriteContext } from '@ropeline/database';
import { ApiError } from '@ropeline/errors';
import { eraseEventsStatement, type EventsAbout, findEvents } from '@ropeline/events';
import { eraseRepliesStatement } from '@ropeline/idempotency';
import { eraseFailedRowsStatement, findFailedRows, type RowsAbout } from '@ropeline/transfer';
import type { DataSource } from 'typeorm';
import type { Erasure, Traces } from './person.schemas';

/** Bounds an export's memory. */
export const MOST_OF_A_KIND = 500;

/** What an app tells of its records about people. */
export interface RecordKind {
  resource: RowsAbout['resource'];
  /** Starts the subject of each of their events. */
  subjectPrefix: string;
  /** Their personal fields, as they are once erased. */
  blanks: object;
  /** For what the app itself keeps of a deleted record. */
  eraseRemains?(tenantId: number, email: string, ids: string[]): Statement;
}

export interface Person {
  email: string;
  records: { id: string; subject: string; delete(context: WriteContext): Promise<unknown> }[];
}

function criteriaFor(
  { tenantId }: RequestContext,
  { resource, subjectPrefix }: RecordKind,
  { email, records }: Person,
): EventsAbout & RowsAbout {
  return { tenantId, email, resource, subjectPrefix, subjects: records.map(({ subject }) => subject) };
}

/** The trail outlives an erasure, so it does not say who the person was. */
function entryFor(verb: string, { resource }: RecordKind, { records }: Person) {
  return { action: `person.${verb}`, details: { resource, records: records.length } } as const;
}

/** @param lists The export's other lists, each of at most `MOST_OF_A_KIND` items. */
export async function findTraces(
  dataSource: DataSource,
  context: RequestContext,
  kind: RecordKind,
  person: Person,
  lists: unknown[][],
): Promise<Traces> {
  await write(dataSource, context, (manager) => audit(manager, context, entryFor('exported', kind, person)));
  return readInTurn(dataSource, context, async (manager) => {
    const about = criteriaFor(context, kind, person);
    const traces = {
      webhook_events: await findEvents(manager, about, MOST_OF_A_KIND),
      failed_import_rows: await findFailedRows(manager, about, MOST_OF_A_KIND),
    };
    return {
      ...traces,
      is_complete: [...lists, ...Object.values(traces)].every(({ length }) => length < MOST_OF_A_KIND),
    };
  });
}

/** The records go last, since they lead to the rest. So an erasure that was cut short is finished by the next. */
export async function erasePerson(
  dataSource: DataSource,
  context: RequestContext,
  kind: RecordKind,
  person: Person,
): Promise<Erasure> {
  const { tenantId, workspaceId } = context;
  const { email, records } = person;
  const ids = records.map(({ id }) => id);
  const about = criteriaFor(context, kind, person);
  const own = kind.eraseRemains ? [kind.eraseRemains(tenantId, email, ids)] : [];
  const traces = [
    eraseRepliesStatement(tenantId, [email, ...ids]),
    eraseEventsStatement(about, kind.blanks),
    eraseFailedRowsStatement(about),
    ...own,
  ];
  await write(dataSource, context, async (manager) => {
    await runAll(manager, traces);
    await audit(manager, context, entryFor('erased', kind, person));
  });

  // A deletion leaves remains of its own, which must never be seen.
  const eraseRemains: CommitHook<unknown, Statement> = {
    rowsFor: () => [eraseEventsStatement({ ...about, subjectPrefix: null }, kind.blanks), ...own],
    statementsFor: (statements) => statements,
  };
  for (const record of records) await record.delete({ workspaceId, commitWith: [eraseRemains] }).catch(unlessGone);
  return { deleted: records.length };
}

function unlessGone(error: unknown): void {
  if (!(error instanceof ApiError && error.code === 'NOT_FOUND')) throw error;
}
