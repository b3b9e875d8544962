import type { DataSource } from 'typeorm';
import { repeat, type Repeating } from './repeat';

const INTERVAL_MS = 60_000;
const ROWS_AT_ONCE = 2_000;

/** Deletes a table's outdated rows every minute. */
export function pruneRegularly(dataSource: DataSource, table: string, outdated: string): Repeating {
  return repeat(`Pruning ${table}`, INTERVAL_MS, () => prune(dataSource, table, outdated));
}

/** A few at a time, so that nothing waits long, and skipping those that another process is deleting. */
export async function prune(dataSource: DataSource, table: string, outdated: string): Promise<void> {
  for (let deleted = ROWS_AT_ONCE; deleted === ROWS_AT_ONCE;) {
    [, deleted] = await dataSource.query<[unknown, number]>(
      `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(SELECT ctid FROM ${table} WHERE ${outdated} LIMIT ${ROWS_AT_ONCE} FOR UPDATE SKIP LOCKED))`,
    );
  }
}
