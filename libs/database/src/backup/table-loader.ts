import { StartupError } from '@ropeline/errors';
import type { EntityManager } from 'typeorm';
import { notABackup, type Rows } from './backup-format';
import { type Definition, describeTables } from './catalog';

const FOREIGN_KEY = /^FOREIGN KEY/;

/**
 * Loads a backup's rows into the tables that its migrations make, and makes those that they do not. Foreign keys and indexes
 * are added after the rows, so the order of tables and rows does not matter, and it is quicker.
 */
export class TableLoader {
  rows = 0;

  private readonly loaded: Pick<Definition, 'table' | 'columns'>[] = [];
  private readonly afterRows: string[] = [];
  /** They come last, because each needs the unique index that it refers to. */
  private readonly foreignKeys: string[] = [];

  private constructor(
    private readonly manager: EntityManager,
    private readonly migrated: Definition[],
  ) {}

  /** @param others Tables that were there before the restore, and are left alone. */
  static async open(manager: EntityManager, others: Definition[]): Promise<TableLoader> {
    const migrated = (await describeTables(manager)).filter(
      ({ table }) => !others.some((other) => other.table === table),
    );
    const loader = new TableLoader(manager, migrated);
    for (const definition of migrated) await loader.setAside(definition);
    // A migration may have put in rows of its own.
    await manager.query(`TRUNCATE ${migrated.map(({ table }) => table).join(', ')}`);
    return loader;
  }

  async begin({
    table,
    columns,
    constraints = [],
    indexes = [],
  }: Partial<Definition> & { table: string }): Promise<void> {
    const made = this.migrated.find((each) => each.table === table);
    if (!made && !columns) throw notABackup();
    const missing = <Part extends { name: string }>(parts: Part[], present: Part[] = []) =>
      parts.filter(({ name }) => !present.some((part) => part.name === name));

    const schema = /^("(?:[^"]|"")+"|\w+)\./.exec(table)?.[1];
    if (!made)
      await this.run(`${schema ? `CREATE SCHEMA IF NOT EXISTS ${schema};` : ''} CREATE TABLE ${table} ()`, table);
    for (const { name, definition } of missing(columns ?? [], made?.columns))
      await this.run(`ALTER TABLE ${table} ADD ${name} ${definition}`, table);
    for (const constraint of missing(constraints, made?.constraints)) this.addLater(table, constraint);
    this.afterRows.push(...missing(indexes, made?.indexes).map(({ definition }) => definition));
    this.loaded.push({ table, columns: columns ?? made!.columns.map((column) => ({ ...column, isText: false })) });
  }

  async insert({ json, count }: Rows): Promise<void> {
    const { table, columns } = this.loaded.at(-1) ?? {};
    if (!table || !columns) throw notABackup();
    const list = (part: (column: Definition['columns'][number]) => string) =>
      columns
        .filter(({ isGenerated }) => !isGenerated)
        .map(part)
        .join(', ');
    await this.run(
      `INSERT INTO ${table} (${list(({ name }) => name)}) OVERRIDING SYSTEM VALUE
       SELECT ${list(({ name, type }) => `${name}::${type}`)}
       FROM json_to_recordset($1) given (${list(({ name, type, isText }) => `${name} ${isText ? 'text' : type}`)})`,
      table,
      [json],
    );
    this.rows += count;
  }

  async finish(sequences: Record<string, string>): Promise<void> {
    for (const { table, columns } of this.loaded) {
      for (const { name } of columns.filter(({ isCounter }) => isCounter)) {
        await this.run(
          `SELECT setval(pg_get_serial_sequence($1, (parse_ident($2))[1]), max(${name})) FROM ${table}`,
          table,
          [table, name],
        );
      }
      await this.run(`ANALYZE ${table}`, table);
    }
    await this.run('SELECT setval(to_regclass(key), value::bigint) FROM json_each_text($1)', 'a sequence', [
      JSON.stringify(sequences),
    ]);
    for (const sql of [...this.afterRows, ...this.foreignKeys]) await this.run(sql, 'an index or a constraint');
  }

  private async setAside({ table, isPartitioned, constraints, indexes }: Definition): Promise<void> {
    for (const constraint of constraints.filter(({ definition }) => FOREIGN_KEY.test(definition))) {
      await this.run(`ALTER TABLE ${table} DROP CONSTRAINT ${constraint.name}`, table);
      this.addLater(table, constraint);
    }
    for (const { name, definition } of indexes) {
      if (isPartitioned || definition.startsWith('CREATE UNIQUE')) continue;
      await this.run(`DROP INDEX ${name}`, table);
      this.afterRows.push(definition);
    }
    // The backup has the rows that triggers made.
    await this.run(`ALTER TABLE ${table} DISABLE TRIGGER USER`, table);
    this.afterRows.push(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  }

  private addLater(table: string, { name, definition }: Definition['constraints'][number]): void {
    const queue = FOREIGN_KEY.test(definition) ? this.foreignKeys : this.afterRows;
    queue.push(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`);
  }

  private async run(sql: string, subject: string, parameters?: unknown[]): Promise<void> {
    await this.manager.query(sql, parameters).catch(({ message }: Error) => {
      throw new StartupError(`Cannot restore ${subject}: ${message}. Nothing was restored.`);
    });
  }
}
