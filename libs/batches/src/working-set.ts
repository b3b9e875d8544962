import type { Change } from '@ropeline/database';

/** The ways to find a row, besides its id. A row for which one gives null cannot be found that way. */
export type Finders<Row, Name extends string> = Record<Name, (row: Row) => string | null>;

/**
 * The rows that a run of operations touches, held in memory while they are applied one after another. Each operation sees
 * those before it, and the database then gets only the net changes. Rows are replaced, never modified.
 */
export class WorkingSet<Row extends { id: string }, Name extends string> {
  private readonly rows = new Map<string, Row>();
  private readonly indexes: Map<string, { keyOf: (row: Row) => string | null; rows: Map<string, Row> }>;
  private readonly originals = new Map<string, Row | undefined>();

  constructor(finders: Finders<Row, Name>) {
    const entries = Object.entries<(row: Row) => string | null>(finders);
    this.indexes = new Map(entries.map(([name, keyOf]) => [name, { keyOf, rows: new Map() }]));
  }

  /** Adds a row as it is stored, unless an earlier operation has it already. */
  load(row: Row): void {
    if (!this.rows.has(row.id) && !this.originals.has(row.id)) this.link(row);
  }

  find(by: Name | 'id', value: string | null | undefined): Row | undefined {
    if (value === null || value === undefined) return undefined;
    return (by === 'id' ? this.rows : this.indexes.get(by)!.rows).get(value);
  }

  put(row: Row): Row {
    this.remove(row.id);
    this.link(row);
    return row;
  }

  remove(id: string): void {
    const row = this.rows.get(id);
    if (!this.originals.has(id)) this.originals.set(id, row);
    if (!row) return;
    this.rows.delete(id);
    for (const { keyOf, rows } of this.indexes.values()) {
      const key = keyOf(row);
      if (key !== null && rows.get(key) === row) rows.delete(key);
    }
  }

  changes(): Change<Row>[] {
    return Array.from(this.originals, ([id, before]) => ({ before, after: this.rows.get(id) })).filter(
      ({ before, after }) => before ?? after,
    );
  }

  private link(row: Row): void {
    this.rows.set(row.id, row);
    for (const { keyOf, rows } of this.indexes.values()) {
      const key = keyOf(row);
      if (key !== null && !rows.has(key)) rows.set(key, row);
    }
  }
}
