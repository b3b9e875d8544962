import { Batcher } from './batcher';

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
