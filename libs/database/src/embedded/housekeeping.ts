import type { DataSource } from 'typeorm';
import { refineSearchStatistics } from './search-statistics';

const CHECKPOINT_AFTER_BYTES = 32 * 2 ** 20;

/** PGlite runs no background processes. This does their work, without which the log and the tables would only grow. */
export async function keepHouse(dataSource: DataSource): Promise<void> {
  // As autovacuum does, it takes the tables that hold large values apart from their owners. Everything waits meanwhile.
  const tables = await dataSource.query<{ name: string; isBloated: boolean; isChanged: boolean }[]>(`
    SELECT relid::regclass::text AS name, n_dead_tup > 50 + n_live_tup / 5 AS "isBloated",
      n_mod_since_analyze > 50 + n_live_tup / 10 AND schemaname <> 'pg_toast' AS "isChanged"
    FROM pg_stat_all_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema') AND n_dead_tup + n_mod_since_analyze > 50`);
  for (const { name, isBloated, isChanged } of tables) {
    if (isBloated) await dataSource.query(`VACUUM (PROCESS_TOAST false) ${name}`);
    if (isChanged) await dataSource.query(`ANALYZE ${name}`);
  }

  await refineSearchStatistics(dataSource);

  const due = await dataSource.query<unknown[]>(
    `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}`,
  );
  if (due.length > 0) await dataSource.query('CHECKPOINT');
}
