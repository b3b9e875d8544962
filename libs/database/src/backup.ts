import { StartupError } from '@ropeline/errors';
import type { DataSource, EntityManager } from 'typeorm';
import { z } from 'zod';
import { migrate, type Schema } from './migrate';

/**
 * A backup is lines of JSON, which no version of PostgreSQL has a say in: a header with the migrations that made its tables, then
 * each table's name followed by lists of its rows, then a line that marks the end. Parents come before the tables that refer to them.
 */
const headerSchema = z.object({ ropeline_backup: z.literal(1), migrations: z.record(z.string(), z.array(z.string())) });
const markerSchema = z.union([z.object({ table: z.string() }), z.object({ end: z.literal(true), rows: z.int() })]);

const ROWS_PER_LINE = 500;

/** From one snapshot, so it is consistent while servers go on writing. */
export async function* backUp(dataSource: DataSource, schemas: readonly Schema[]): AsyncGenerator<string> {
  const runner = dataSource.createQueryRunner();
  const { manager } = runner;
  try {
    await manager.query(
      'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0',
    );
    const migrations = await appliedMigrations(manager);
    if (Object.keys(migrations).length === 0) throw new StartupError('There is no Ropeline database here to back up.');
    const tables = tablesOf(schemasAt(migrations, schemas));
    yield `${JSON.stringify({ ropeline_backup: 1, migrations })}\n`;

    let total = 0;
    for (const table of tables) {
      yield `${JSON.stringify({ table })}\n`;
      await manager.query(`DECLARE rows CURSOR FOR SELECT to_json(each)::text AS json FROM ${table} each`);
      for (
        let rows;
        (rows = await manager.query<{ json: string }[]>(`FETCH ${ROWS_PER_LINE} FROM rows`)).length > 0;
        total += rows.length
      ) {
        yield `[${rows.map(({ json }) => json).join(',')}]\n`;
      }
      await manager.query('CLOSE rows');
    }
    yield `${JSON.stringify({ end: true, rows: total })}\n`;
  } finally {
    await manager.query('ROLLBACK').finally(() => runner.release());
  }
}

/** Fills an empty database, wholly or not at all, with the tables as they were. Later migrations run at the next start. */
export function restore(
  dataSource: DataSource,
  schemas: readonly Schema[],
  lines: AsyncIterable<string>,
): Promise<number> {
  return dataSource.transaction(async (manager) => {
    if (Object.keys(await appliedMigrations(manager)).length > 0) {
      throw new StartupError('This database is in use already. Restore into an empty database or a new data folder.');
    }

    let tables: string[] | undefined;
    let indexes: string[] = [];
    let table: string | undefined;
    let total = 0;
    for await (const line of lines) {
      if (!tables) {
        tables = await makeTables(manager, schemasAt(read(headerSchema, line).migrations, schemas));
        indexes = await setIndexesAside(manager, tables);
      } else if (table && line.startsWith('[')) {
        const [{ count }] = await manager.query<[{ count: number }]>(
          `WITH added AS (INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1) RETURNING 1) SELECT count(*)::int FROM added`,
          [line],
        );
        total += count;
      } else {
        const marker = read(markerSchema, line);
        if ('end' in marker && marker.rows === total) return finish(manager, tables, indexes).then(() => total);
        table = tables.find((name) => 'table' in marker && name === marker.table);
        if (!table) break;
      }
    }
    throw new StartupError('The backup is cut short or damaged. Nothing was restored.');
  });
}

function read<Value>(schema: z.ZodType<Value>, line: string): Value {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new StartupError('This is not a backup that this version of Ropeline can read.');
  }
}

async function appliedMigrations(manager: EntityManager): Promise<Record<string, string[]>> {
  const ledgers = await manager.query<{ owner: string }[]>(
    `SELECT substr(tablename, 12) AS owner FROM pg_tables WHERE schemaname = current_schema() AND tablename ~ '^migrations_[a-z]+$'`,
  );
  const applied: Record<string, string[]> = {};
  for (const { owner } of ledgers)
    applied[owner] = (await manager.query<{ name: string }[]>(`SELECT name FROM migrations_${owner} ORDER BY id`)).map(
      ({ name }) => name,
    );
  return applied;
}

/** The schemas as they stood with just these migrations. */
function schemasAt(applied: Record<string, string[]>, schemas: readonly Schema[]): Schema[] {
  const past = schemas.map((schema) => ({
    ...schema,
    migrations: schema.migrations.filter(({ name }) => applied[schema.owner]?.includes(name)),
  }));
  if (past.flatMap(({ migrations }) => migrations).length < Object.values(applied).flat().length) {
    throw new StartupError('This data is from a newer Ropeline. Run that version.');
  }
  return past;
}

function tablesOf(schemas: readonly Schema[]): string[] {
  return schemas.flatMap(({ migrations }) => migrations.flatMap(({ tables }) => tables));
}

async function makeTables(manager: EntityManager, schemas: readonly Schema[]): Promise<string[]> {
  await migrate(manager, schemas);
  // A migration may have put in rows of its own.
  await manager.query(`TRUNCATE ${tablesOf(schemas).join(', ')}`);
  return tablesOf(schemas);
}

/** Drops those that no constraint needs, and gives the SQL to make them again, which is quicker than adding to them row by row. */
async function setIndexesAside(manager: EntityManager, tables: string[]): Promise<string[]> {
  const indexes = await manager.query<{ name: string; definition: string }[]>(
    `SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
     FROM pg_index WHERE indrelid::regclass::text = ANY($1) AND NOT indisunique`,
    [tables],
  );
  for (const { name } of indexes) await manager.query(`DROP INDEX ${name}`);
  return indexes.map(({ definition }) => definition);
}

async function finish(manager: EntityManager, tables: string[], indexes: string[]): Promise<void> {
  for (const definition of indexes) await manager.query(definition);
  const counters = await manager.query<{ table_name: string; column_name: string }[]>(
    `SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema() AND is_identity = 'YES' AND table_name = ANY($1)`,
    [tables],
  );
  for (const { table_name, column_name } of counters) {
    await manager.query(
      `SELECT setval(pg_get_serial_sequence('${table_name}', '${column_name}'), max(${column_name})) FROM ${table_name}`,
    );
  }
  await manager.query(`ANALYZE ${tables.join(', ')}`);
}
