import type { QueryRunner } from 'typeorm';

const ROWS_AT_ONCE = 1_000;

/**
 * For a migration: goes through a table's rows by their `id`, a few at a time, and runs `update` for each lot, with the objects
 * that `change` gives as JSON in `$1`.
 *
 * @param select Of the rows, with a WHERE clause.
 */
export async function backfill<Row extends { id: string }>(
  runner: QueryRunner,
  { select, change, update }: { select: string; change: (row: Row) => object; update: string },
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Row[] = await runner.manager.query(`${select} AND id > $1 ORDER BY id LIMIT ${ROWS_AT_ONCE}`, [after]);
    await runner.query(update, [JSON.stringify(rows.map(change))]);
    after = rows.at(-1)?.id;
  }
}
