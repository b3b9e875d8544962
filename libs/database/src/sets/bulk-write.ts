import { prepared } from '../postgres/prepared';
import type { Statement } from '../statements';
import type { Change } from './working-set';

/**
 * Set-based writes to several tables, sent as one statement. Rows are objects named as their table's columns. The parts
 * share one snapshot, so no two of them may touch the same row.
 */
export class BulkWrite {
  private readonly parts: string[] = [];
  private readonly parameters: string[] = [];

  /** A column that the rows lack becomes null, not its default. */
  insert(table: string, rows: readonly object[], onConflict = ''): this {
    return this.add(table, rows, (source) => `INSERT INTO ${table} SELECT * FROM ${source} ${onConflict}`);
  }

  update(table: string, key: readonly string[], columns: readonly string[], rows: readonly object[]): this {
    const assignments = columns.map((column) => `${column} = given.${column}`).join(', ');
    return this.add(
      table,
      rows,
      (source) => `UPDATE ${table} SET ${assignments} FROM ${source} given WHERE ${sameKey(table, key)}`,
    );
  }

  delete(table: string, key: readonly string[], rows: readonly object[]): this {
    return this.add(table, rows, (source) => `DELETE FROM ${table} USING ${source} given WHERE ${sameKey(table, key)}`);
  }

  /** @param columns Those that an update may change. */
  changes<Row extends { id: string }>(
    table: string,
    columns: readonly (keyof Row & string)[],
    changes: readonly Change<Row>[],
  ): this {
    const inserted = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
    const updated = changes.flatMap(({ before, after }) => (after && before ? [after] : []));
    const deleted = changes.flatMap(({ before, after }) => (before && !after ? [{ id: before.id }] : []));
    return this.insert(table, inserted).update(table, ['id'], columns, updated).delete(table, ['id'], deleted);
  }

  /** Adds each row's numbers to those stored under its key. Rows with the same key are summed first. */
  addUp<Row extends object>(
    table: string,
    key: readonly (keyof Row & string)[],
    sums: readonly (keyof Row & string)[],
    rows: Iterable<Row>,
  ): this {
    const totals = new Map<string, Record<string, number>>();
    for (const row of rows) {
      const id = key.map((column) => row[column]).join('\0');
      const total = totals.get(id);
      if (total) for (const column of sums) total[column]! += row[column] as number;
      else totals.set(id, { ...row } as Record<string, number>);
    }
    // In key order, so that two transactions lock the rows they share in the same order.
    const net = [...totals.keys()]
      .sort()
      .map((id) => totals.get(id)!)
      .filter((total) => sums.some((column) => total[column] !== 0));
    const assignments = sums.map((column) => `${column} = ${table}.${column} + excluded.${column}`).join(', ');
    return this.insert(table, net, `ON CONFLICT (${key.join(', ')}) DO UPDATE SET ${assignments}`);
  }

  /** One statement, or none where there are no rows. */
  toStatements(): Statement[] {
    if (this.parts.length === 0) return [];
    const parts = this.parts.map((part, index) => `part_${index} AS (${part})`);
    return [{ sql: prepared(`WITH ${parts.join(', ')} SELECT`), parameters: this.parameters }];
  }

  private add(table: string, rows: readonly object[], statement: (source: string) => string): this {
    if (rows.length === 0) return this;
    const parameter = this.parameters.push(JSON.stringify(rows));
    this.parts.push(statement(`json_populate_recordset(NULL::${table}, $${parameter})`));
    return this;
  }
}

function sameKey(table: string, key: readonly string[]): string {
  return key.map((column) => `${table}.${column} = given.${column}`).join(' AND ');
}
