import { StartupError } from '@ropeline/errors';
import { DataSource, type EntityManager, MigrationExecutor, type MigrationInterface, type QueryRunner } from 'typeorm';

const MIGRATION_LOCK = 7_673_002;

/** The tables that one project owns. */
export interface Schema {
  /** Names the project's ledger of migrations. */
  owner: string;
  entities: (new () => object)[];
  migrations: Migration[];
}

interface Migration extends MigrationInterface {
  name: string;
  /** Those that it creates, in order, for backups. */
  tables: string[];
}

/** @param name Ends in a 13-digit timestamp, by which TypeORM orders a ledger. */
export function sqlMigration(name: string, sql: string): Migration {
  return {
    name,
    tables: Array.from(sql.matchAll(/CREATE TABLE (\w+)/g), ([, table]) => table!),
    up: (runner: QueryRunner) => runner.query(sql),
    down: () => Promise.reject(new Error('Migrations only go forward. To go back, restore a backup.')),
  };
}

/** Applies every pending migration in the manager's transaction, under a lock that processes starting together take in turn. */
export async function migrate(manager: EntityManager, schemas: readonly Schema[]): Promise<void> {
  await manager.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  for (const schema of schemas) await migrateLedger(manager, schema);
}

async function migrateLedger(manager: EntityManager, { owner, migrations }: Schema): Promise<void> {
  // TypeORM keeps one ledger for each data source. This one only names it, and never connects.
  const ledger = new DataSource({ ...manager.dataSource.options, migrationsTableName: `migrations_${owner}` });
  ledger.migrations.push(...migrations);
  const executor = new MigrationExecutor(ledger, manager.queryRunner);

  const applied = await executor.getExecutedMigrations();
  const unknown = applied.find(({ name }) => !migrations.some((known) => known.name === name));
  if (unknown)
    throw new StartupError(`A newer Ropeline has changed this database (${unknown.name}). Run that version.`);
  if (applied.length < migrations.length) await executor.executePendingMigrations();
}
