import type { ApiError } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';
import { isUniqueViolation } from './failures';

/** A write whose result nobody reads, so that it can be sent together with others. */
export interface Statement {
  sql: string;
  parameters: (string | number | null | Date | readonly string[] | readonly number[])[];
  /** What a unique violation means here. */
  conflict?: () => ApiError;
}

/** What a transaction's work gives: its result, and the statements that are left to run before the commit. */
export interface PendingWrite<Result> {
  result: Result;
  statements: Statement[];
}

const COMMIT: Statement = { sql: 'COMMIT', parameters: [] };

/**
 * Starts two steps on one connection without waiting between them, which saves a round trip. The second sees the first's work
 * and locks. Each must send all its statements before it awaits anything.
 */
export async function inOrder<First, Second>(
  first: () => Promise<First>,
  second: () => Promise<Second>,
): Promise<[First, Second]> {
  const steps = [first(), second()] as const;
  // If the first fails, the second fails only because of it, and may be the quicker to say so.
  await Promise.allSettled(steps);
  return [await steps[0], await steps[1]];
}

/** Sends them at once, to run in order. Use a transaction's manager, or each would get a connection of its own. */
export async function runAll(manager: EntityManager, statements: readonly Statement[]): Promise<void> {
  const outcomes = await Promise.allSettled(statements.map(({ sql, parameters }) => manager.query(sql, parameters)));
  // Once one has failed, the rest fail only because of it.
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') continue;
    throw (isUniqueViolation(outcome.reason) && statements[index]!.conflict?.()) || outcome.reason;
  }
}

/**
 * A transaction in few round trips: BEGIN travels with the work's first statements, and COMMIT with its last. If one of those
 * fails, PostgreSQL takes the COMMIT for a rollback. TypeORM does not know of this transaction, so the work must be plain SQL.
 *
 * @param manager Of a query runner that is connected.
 * @param setting Holds for this transaction.
 */
export async function pipelined<Result>(
  manager: EntityManager,
  setting: string,
  work: (manager: EntityManager) => Promise<PendingWrite<Result>>,
): Promise<Result> {
  const [, pending] = await inOrder(
    () => manager.query(`BEGIN; SET LOCAL ${setting}`),
    () => work(manager),
  ).catch(async (error: unknown) => {
    // It can fail only on a broken connection, which the pool drops.
    await manager.query('ROLLBACK').catch(() => undefined);
    throw error;
  });
  await runAll(manager, [...pending.statements, COMMIT]);
  return pending.result;
}
