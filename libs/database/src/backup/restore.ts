import { StartupError } from '@ropeline/errors';
import type { DataSource, QueryRunner } from 'typeorm';
import { apply, findUnknown, isIn, readLedgers, stepsOf, type Tables } from '../migrate';
import { PLAN_FREELY } from '../planner-settings';
import { notABackup, readBackup } from './backup-format';
import { TableLoader } from './table-loader';

/**
 * Fills an empty database, wholly or not at all: it makes the tables as they were, loads them, and runs the later migrations.
 *
 * @returns The number of rows.
 */
export function restore(
  dataSource: DataSource,
  tables: readonly Tables[],
  file: AsyncIterable<Buffer>,
): Promise<number> {
  return dataSource.transaction(async (manager) => {
    const runner = buildingIndexesAtOnce(manager.queryRunner!);
    await runner.query(
      `SET LOCAL idle_in_transaction_session_timeout = 0; SET CONSTRAINTS ALL IMMEDIATE; ${PLAN_FREELY}`,
    );
    if (Object.keys(await readLedgers(manager)).length > 0)
      throw new StartupError('This database is in use already. Restore into an empty database or a new data folder.');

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

    const loader = await TableLoader.open(manager, async () => {
      for (const step of steps) if (isIn(ledgers, step)) await apply(runner, step);
    });
    for await (const part of parts) {
      if ('json' in part) await loader.insert(part);
      else if ('table' in part) await loader.begin(part);
      else if ('end' in part && part.rows === loader.rows) {
        await loader.finish(part.sequences);
        for (const step of steps) if (!isIn(ledgers, step)) await apply(runner, step);
        for (const { afterRestore } of tables) await afterRestore?.(manager);
        return loader.rows;
      }
    }
    throw new StartupError('The backup is cut short or damaged. Nothing was restored.');
  });
}

/** A transaction cannot build an index concurrently, and nobody is using these tables yet. */
function buildingIndexesAtOnce(runner: QueryRunner): QueryRunner {
  const query = runner.query.bind(runner) as (sql: string, ...rest: unknown[]) => Promise<unknown>;
  const plainQuery = (sql: string, ...rest: unknown[]) =>
    query(sql.replace(/\bINDEX\s+CONCURRENTLY\b/gi, 'INDEX'), ...rest);
  return Object.assign(runner, { query: plainQuery });
}
