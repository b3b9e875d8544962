import type { DataSource, EntityManager } from 'typeorm';
import { isDeadlock } from './failures';
import { type ShareHolder, sharesOf } from './shares/shares';
import { runAll, type Statement } from './statements';

const MAX_ATTEMPTS = 8;

/**
 * Rows that must commit with a write or not at all, such as its idempotency record. The hooks of one batch that have the same
 * `statementsFor` are saved in one call.
 */
export interface CommitHook<Result = unknown, Row = unknown> {
  /** The rows for a write that succeeded with this result. */
  rowsFor(result: Result): Row[];
  statementsFor(rows: Row[], manager: EntityManager): Statement[];
  committed?(): void;
  progress?: Progress<Row>;
}

/** Notes how far a write in several parts has come. */
export interface Progress<Row> {
  /** The results of the parts that an earlier attempt committed. */
  earlier: unknown[][];
  /** Where some of those are lost: the answer, once the rest is written. */
  fault: Error | undefined;
  rowsFor(part: WrittenPart): Row[];
}

export interface WrittenPart {
  number: number;
  isLast: boolean;
  results: unknown[];
  abridged: unknown[];
}

/** What a write needs of its request. */
export interface WriteContext extends ShareHolder {
  /** The request's first write takes these out, and commits them with its own rows. */
  commitWith: CommitHook[];
}

/** Runs a request's work in one transaction, in its workspace's turn, with all that the request must commit. */
export function write<Result>(
  dataSource: DataSource,
  context: WriteContext,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  const hooks = context.commitWith.splice(0);
  const withHooks = async (manager: EntityManager) => {
    const result = await work(manager);
    await runAll(manager, hookStatements(manager, [{ hooks, result }]));
    return result;
  };
  return tellingHooks(
    hooks,
    sharesOf(dataSource).run(context, (manager) => retryingDeadlocks(() => manager.transaction(withHooks))),
  );
}

/** Tells the hooks once their write has committed. */
export function tellingHooks<Result>(hooks: readonly CommitHook[], written: Promise<Result>): Promise<Result> {
  if (hooks.length === 0) return written;
  return written.then((result) => {
    for (const hook of hooks) hook.committed?.();
    return result;
  });
}

/** Work that loses a deadlock runs again. So it must have no effect outside the database: queue a job for that. */
export function transaction<Result>(
  dataSource: DataSource,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return retryingDeadlocks(() => dataSource.transaction(work));
}

export async function retryingDeadlocks<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let attempts = 1; ; attempts += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (!isDeadlock(error) || attempts === MAX_ATTEMPTS) throw error;
    }
  }
}

export function hookStatements(
  manager: EntityManager,
  writes: readonly { hooks: readonly CommitHook[]; result: unknown }[],
): Statement[] {
  const groups = new Map<CommitHook['statementsFor'], unknown[]>();
  for (const { hooks, result } of writes) {
    for (const hook of hooks) {
      // eslint-disable-next-line @typescript-eslint/unbound-method -- it takes no `this`
      const { statementsFor } = hook;
      const rows = groups.get(statementsFor) ?? [];
      groups.set(statementsFor, rows);
      rows.push(...hook.rowsFor(result));
    }
  }
  return [...groups].flatMap(([statementsFor, rows]) => (rows.length > 0 ? statementsFor(rows, manager) : []));
}
