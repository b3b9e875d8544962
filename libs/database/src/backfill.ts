import type { QueryRunner } from 'typeorm';

const ROWS_AT_ONCE = 1_000;

interface Backfill<Row> {
  /** Of the rows, with a WHERE clause. */
  select: string;
  change: (row: Row) => object;
  /** Gets the objects that `change` gives, as JSON in `$1`. */
  update: string;
}

/** For a migration that needs TypeScript: goes through a table's rows by their `id`, a few at a time. */
export async function backfill<Row extends { id: string }>(
  runner: QueryRunner,
  { select, change, update }: Backfill<Row>,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Row[] = await runner.manager.query(`${select} AND id > $1 ORDER BY id LIMIT ${ROWS_AT_ONCE}`, [after]);
    await runner.query(update, [JSON.stringify(rows.map(change))]);
    after = rows.at(-1)?.id;
  }
}
