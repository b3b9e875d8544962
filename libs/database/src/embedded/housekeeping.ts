import type { DataSource } from 'typeorm';

const CHECKPOINT_AFTER_BYTES = 32 * 2 ** 20;

/** PGlite runs no background processes. This does their work, without which the log and the tables would only grow. */
export async function keepHouse(dataSource: DataSource): Promise<void> {
  const tables = await dataSource.query<{ name: string; bloated: boolean }[]>(`
    SELECT relid::regclass::text AS name, n_dead_tup > 50 + n_live_tup / 5 AS bloated
    FROM pg_stat_user_tables
    WHERE n_dead_tup > 50 + n_live_tup / 5 OR n_mod_since_analyze > 50 + n_live_tup / 10`);
  for (const { name, bloated } of tables) await dataSource.query(`${bloated ? 'VACUUM ANALYZE' : 'ANALYZE'} ${name}`);

  const due = await dataSource.query<unknown[]>(
    `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}`,
  );
  if (due.length > 0) await dataSource.query('CHECKPOINT');
}
