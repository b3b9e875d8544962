import { setTimeout as sleep } from 'node:timers/promises';
import { Logger, type Type } from '@nestjs/common';
import { StartupError } from '@ropeline/errors';
import type { DataSource, EntityManager, MigrationInterface, QueryRunner } from 'typeorm';
import { assertFinished } from './backup/restore-mark';
import { isDeadlock, isLockTimeout } from './failures';
import { PLAN_FREELY } from './planner-settings';

const MIGRATION_LOCK = 7_673_002;
/** Requests queue behind a migration that waits for a table's lock. So it waits only briefly, and then tries again. */
const LOCK_TIMEOUT_MS = 200;
const RETRY_PAUSE_MS = 1_000;
const TURN_POLL_MS = 100;

/** TypeORM's, in a class whose name ends in its 13-digit time. Migrations only go forward: to go back, restore a backup. */
export type Migration = Omit<MigrationInterface, 'down'>;

/** The tables that one project owns. */
export interface Tables {
  /** Names the project's ledger of migrations. Lower-case letters, digits and `_`. */
  owner: string;
  entities: Type<object>[];
  migrations: Type<Migration>[];
  /** Runs at the end of a restore, in its transaction, on tables that are up to date. */
  afterRestore?: (manager: EntityManager) => Promise<unknown>;
}

/** The names of the migrations that have run, by owner. */
export type Ledgers = Record<string, string[]>;

export interface Step {
  owner: string;
  name: string;
  time: number;
  migration: Migration;
}

/** Every project's migrations, oldest first. */
export function stepsOf(tables: readonly Tables[]): Step[] {
  const steps = tables.flatMap(({ owner, migrations }) =>
    migrations.map((type) => {
      const migration = new type();
      const { name = type.name } = migration;
      if (!/\d{13}$/.test(name)) throw new StartupError(`The migration ${name} needs a name that ends in its time.`);
      return { owner, name, time: Number(name.slice(-13)), migration };
    }),
  );
  return steps.sort((a, b) => a.time - b.time);
}

export function isIn(ledgers: Ledgers, { owner, name }: Step): boolean {
  return ledgers[owner]?.includes(name) ?? false;
}

/** The first migration in these owners' ledgers that this version does not have. */
export function findUnknown(ledgers: Ledgers, owners: string[], steps: Step[]): string | undefined {
  const known = new Set(steps.map(({ owner, name }) => `${owner}/${name}`));
  return owners
    .flatMap((owner) => ledgers[owner]?.map((name) => `${owner}/${name}`) ?? [])
    .find((id) => !known.has(id));
}

export async function readLedgers(manager: EntityManager): Promise<Ledgers> {
  const owners = await manager.query<{ owner: string }[]>(
    `SELECT substr(tablename, 12) AS owner FROM pg_tables WHERE schemaname = current_schema() AND tablename ~ '^migrations_[a-z0-9_]+$'`,
  );
  const ledgers: Ledgers = {};
  for (const { owner } of owners) {
    const rows = await manager.query<{ name: string }[]>(`SELECT name FROM migrations_${owner} ORDER BY id`);
    ledgers[owner] = rows.map(({ name }) => name);
  }
  return ledgers;
}

/** Applies the pending migrations while other processes serve. Processes that start together take turns. */
export async function migrate(dataSource: DataSource, tables: readonly Tables[]): Promise<void> {
  if (tables.length === 0) return;
  await using runner = dataSource.createQueryRunner();
  if ((await pendingSteps(runner, tables)).length > 0)
    await withMigrationLock(runner, async () => applyAll(runner, await pendingSteps(runner, tables)));
}

export async function withMigrationLock<Result>(runner: QueryRunner, work: () => Promise<Result>): Promise<Result> {
  // By polling, because an index that is being built concurrently would wait for a statement that waits for this lock.
  while ((await runner.manager.query<unknown[]>(`SELECT WHERE pg_try_advisory_lock(${MIGRATION_LOCK})`)).length === 0)
    await sleep(TURN_POLL_MS);
  try {
    return await work();
  } finally {
    await runner.query(`SELECT pg_advisory_unlock(${MIGRATION_LOCK})`);
  }
}

export async function applyAll(runner: QueryRunner, steps: Step[]): Promise<void> {
  for (const step of steps)
    await (step.migration.transaction === false ? apply(runner, step) : applyInTransaction(runner, step));
}

async function apply(runner: QueryRunner, { owner, name, time, migration }: Step): Promise<void> {
  await migration.up(runner);
  const ledger = `migrations_${owner}`;
  await runner.query(
    `CREATE TABLE IF NOT EXISTS ${ledger} (id serial PRIMARY KEY, timestamp bigint NOT NULL, name varchar NOT NULL)`,
  );
  await runner.query(`INSERT INTO ${ledger} (timestamp, name) VALUES ($1, $2)`, [time, name]);
}

async function applyInTransaction(runner: QueryRunner, step: Step): Promise<void> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await runner.manager.transaction(async () => {
        await runner.query(`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}; ${PLAN_FREELY}`);
        await apply(runner, step);
      });
    } catch (error) {
      if (!isLockTimeout(error) && !isDeadlock(error)) throw error;
      if (attempt === 1) new Logger('Migrations').warn(`${step.name} is waiting for a table that is in use.`);
      await sleep(RETRY_PAUSE_MS);
    }
  }
}

async function pendingSteps({ manager }: QueryRunner, tables: readonly Tables[]): Promise<Step[]> {
  await assertFinished(manager);
  const steps = stepsOf(tables);
  const ledgers = await readLedgers(manager);
  const unknown = findUnknown(
    ledgers,
    tables.map(({ owner }) => owner),
    steps,
  );
  if (unknown) throw new StartupError(`A newer Ropeline has changed this database (${unknown}). Run that version.`);
  return steps.filter((step) => !isIn(ledgers, step));
}
