import type { ObjectLiteral, Repository } from 'typeorm';
import { prepared } from '../postgres/prepared';
import { tableOf } from '../table';
import { Batcher } from './batcher';

/**
 * Finds rows by a unique text column.
 *
 * @param computed More for the select list, in SQL.
 */
export function readerBy<Row extends ObjectLiteral, Found extends Row = Row>(
  { manager, target }: Repository<Row>,
  column: keyof Row & string,
  computed?: string,
): BatchedReader<Found> {
  const table = tableOf(manager, target);
  const columns = computed ? `${table.selectList}, ${computed}` : table.selectList;
  const sql = prepared(`SELECT ${columns} FROM ${table.name} WHERE ${column} = ANY($1::text[]) AND ${table.isLive}`);
  return new BatchedReader(
    async (keys) => table.hydrate(await manager.query<Found[]>(sql, [keys])),
    (row) => row[column],
  );
}

/** Concurrent look-ups by one unique key, made in one query. A look-up never joins a query that began before it. */
export class BatchedReader<Row> {
  private readonly batcher: Batcher<string, Row | undefined>;

  constructor(load: (keys: string[]) => Promise<Row[]>, keyOf: (row: Row) => string) {
    this.batcher = new Batcher(async (keys) => {
      const rows = new Map((await load([...new Set(keys)])).map((row) => [keyOf(row), row]));
      return keys.map((key) => rows.get(key));
    });
  }

  read(key: string): Promise<Row | undefined> {
    return this.batcher.submit(key);
  }
}
