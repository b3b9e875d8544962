import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { prepared } from './postgres/prepared';
import type { Statement } from './statements';
import { type Table, tableOf } from './table';

export interface Change<Row> {
  /** Absent for a new row. */
  before: Row | undefined;
  /** Absent for a deleted row. */
  after: Row | undefined;
}

/**
 * Set-based writes to several tables, sent as one statement. Each writes all its entity's columns. The parts share one
 * snapshot, so no two of them may touch the same row.
 */
export class BulkWrite {
  private readonly parts: string[] = [];
  private readonly parameters: string[] = [];

  constructor(private readonly manager: EntityManager) {}

  insert<Row extends ObjectLiteral>(entity: EntityTarget<Row>, rows: readonly NoInfer<Row>[], onConflict = ''): this {
    return this.add(entity, rows, ({ name, keyColumns, otherColumns }, source) => {
      const columns = [...keyColumns, ...otherColumns].join(', ');
      return `INSERT INTO ${name} (${columns}) SELECT ${columns} FROM ${source} ${onConflict}`;
    });
  }

  /** A document that a row leaves out stays as it is stored. */
  private update<Row extends ObjectLiteral>(entity: EntityTarget<Row>, rows: readonly Partial<Row>[]): this {
    return this.add(entity, rows, (table, source) => {
      const documents = table.documents.map((name) => `"${name}"`);
      const assignments = table.otherColumns.map((column) =>
        documents.includes(column)
          ? `${column} = coalesce(given.${column}, ${table.name}.${column})`
          : `${column} = given.${column}`,
      );
      return `UPDATE ${table.name} SET ${assignments.join(', ')} FROM ${source} WHERE ${sameKey(table)}`;
    });
  }

  /** @param keys Each row's primary key. */
  delete<Row extends ObjectLiteral>(entity: EntityTarget<Row>, keys: readonly Partial<NoInfer<Row>>[]): this {
    return this.add(
      entity,
      keys,
      (table, source) => `DELETE FROM ${table.name} USING ${source} WHERE ${sameKey(table)}`,
    );
  }

  changes<Row extends { id: string }>(entity: EntityTarget<Row>, changes: readonly Change<NoInfer<Row>>[]): this {
    const inserted = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
    const { documents } = tableOf(this.manager, entity);
    const updated = changes.flatMap(({ before, after }) => {
      if (!before || !after) return [];
      // Sending one that has not changed would store a second copy of it.
      const row: Partial<Row> = { ...after };
      for (const name of documents) if (after[name] === before[name]) row[name] = undefined;
      return [row];
    });
    const deleted = changes.flatMap(({ before, after }) => (before && !after ? [{ id: before.id } as Row] : []));
    return this.insert(entity, inserted).update(entity, updated).delete(entity, deleted);
  }

  /** Adds each row's count to the one stored under its primary key. Rows with the same key are summed first. */
  addUp<Row extends ObjectLiteral>(entity: EntityTarget<Row>, count: keyof Row & string, rows: NoInfer<Row>[]): this {
    const { primaryColumns } = this.manager.dataSource.getMetadata(entity);
    const totals = new Map<string, Record<string, number>>();
    for (const row of rows) {
      const key = primaryColumns.map(({ propertyName }) => row[propertyName] as unknown).join('\0');
      const total = totals.get(key);
      if (total) total[count]! += row[count] as number;
      else totals.set(key, { ...row });
    }
    // In key order, so that two transactions lock the rows they share in the same order.
    const net = [...totals.keys()].sort().flatMap((key) => (totals.get(key)![count] ? (totals.get(key) as Row) : []));
    const { name, keyColumns } = tableOf(this.manager, entity);
    const sum = `${count} = ${name}.${count} + excluded.${count}`;
    return this.insert(entity, net, `ON CONFLICT (${keyColumns.join(', ')}) DO UPDATE SET ${sum}`);
  }

  /** One statement, or none where there are no rows. */
  toStatements(conflict?: Statement['conflict']): Statement[] {
    if (this.parts.length === 0) return [];
    const parts = this.parts.map((part, index) => `part_${index} AS (${part})`);
    return [{ sql: prepared(`WITH ${parts.join(', ')} SELECT`), parameters: this.parameters, conflict }];
  }

  private add<Row extends ObjectLiteral>(
    entity: EntityTarget<Row>,
    rows: readonly Partial<Row>[],
    statement: (table: Table<Row>, source: string) => string,
  ): this {
    if (rows.length === 0) return this;
    const table = tableOf(this.manager, entity);
    const parameter = this.parameters.push(table.toJson(rows));
    this.parts.push(statement(table, `json_populate_recordset(NULL::${table.name}, $${parameter}) given`));
    return this;
  }
}

function sameKey({ name, keyColumns }: Pick<Table<object>, 'name' | 'keyColumns'>): string {
  return keyColumns.map((column) => `${name}.${column} = given.${column}`).join(' AND ');
}
