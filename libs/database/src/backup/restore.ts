import { StartupError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import { applyAll, findUnknown, isIn, readLedgers, stepsOf, type Tables, withMigrationLock } from '../migrate';
import { PLAN_FREELY } from '../planner-settings';
import { notABackup, readBackup } from './backup-format';
import { type Definition, describeTables } from './catalog';
import { markFinished, markUnfinished, undoUnfinished } from './restore-mark';
import { TableLoader } from './table-loader';

/**
 * Fills an empty database, wholly or not at all: it makes the tables as they were, loads them, and runs the later migrations.
 *
 * @returns The number of rows.
 */
export async function restore(
  dataSource: DataSource,
  tables: readonly Tables[],
  file: AsyncIterable<Buffer>,
): Promise<number> {
  const parts = readBackup(file);
  const { value: header } = await parts.next();
  if (!header || !('migrations' in header)) throw notABackup();
  const { migrations: ledgers } = header;
  const steps = stepsOf(tables);
  const unknown = findUnknown(ledgers, Object.keys(ledgers), steps);
  if (unknown)
    throw new StartupError(
      `This data is from a newer Ropeline, or one with other apps (${unknown}). Run that version.`,
    );

  await using runner = dataSource.createQueryRunner();
  const { manager } = runner;
  return await withMigrationLock(runner, async () => {
    await undoUnfinished(manager);
    if (Object.keys(await readLedgers(manager)).length > 0)
      throw new StartupError('This database is in use already. Restore into an empty database or a new data folder.');
    await markUnfinished(manager);
    try {
      const others = await describeTables(manager);
      await applyAll(
        runner,
        steps.filter((step) => isIn(ledgers, step)),
      );
      const rows = await manager.transaction(() => load(manager, others, parts));
      await applyAll(
        runner,
        steps.filter((step) => !isIn(ledgers, step)),
      );
      await manager.transaction(async () => {
        for (const { afterRestore } of tables) await afterRestore?.(manager);
        await markFinished(manager);
      });
      return rows;
    } catch (error) {
      // If this fails too, the mark stays, and the next restore does it.
      await undoUnfinished(manager).catch(() => undefined);
      throw error;
    }
  });
}

async function load(
  manager: EntityManager,
  others: Definition[],
  parts: ReturnType<typeof readBackup>,
): Promise<number> {
  await manager.query(
    `SET LOCAL idle_in_transaction_session_timeout = 0; SET CONSTRAINTS ALL IMMEDIATE; ${PLAN_FREELY}`,
  );
  const loader = await TableLoader.open(manager, others);
  for await (const part of parts) {
    if ('json' in part) await loader.insert(part);
    else if ('table' in part) await loader.begin(part);
    else if ('end' in part && part.rows === loader.rows) return loader.finish(part.sequences).then(() => loader.rows);
  }
  throw new StartupError('The backup is cut short or damaged. Nothing was restored.');
}
