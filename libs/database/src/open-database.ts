import { StartupError } from '@ropeline/errors';
import { DataSource, getMetadataArgsStorage, TypeORMError } from 'typeorm';
import { claimDataFolder } from './embedded/data-folder';
import { openDurablePGlite } from './embedded/durable-pglite';
import { adaptEnumArrays } from './embedded/enum-arrays';
import { keepHouse } from './embedded/housekeeping';
import { SingleConnectionPool } from './embedded/single-connection-pool';
import { migrate, type Tables } from './migrate';
import { NamedLocks } from './named-locks';
import { PostgresNames } from './naming-strategy';
import { checkServer } from './postgres/check-server';
import { GuardedPool } from './postgres/guarded-pool';
import { type Claim, ProcessClaim } from './postgres/process-claim';
import { explainConnectionError, explainSetUpError } from './postgres/set-up-errors';
import { repeat } from './repeat';

const HOUSEKEEPING_INTERVAL_MS = 5_000;

/** Without a claim, a process only visits PostgreSQL, beside whatever runs there. */
export type DatabaseLocation = { url: string; claim?: Claim } | { folder: string };

export interface Database extends AsyncDisposable {
  dataSource: DataSource;
  locks: NamedLocks;
  /** Takes note of the types that migrations made. */
  learnTypes?(): Promise<void>;
}

/** Connects to PostgreSQL or opens the embedded database, and brings these tables up to date. */
export async function openDatabase(location: DatabaseLocation, tables: readonly Tables[]): Promise<Database> {
  const database = await ('url' in location ? openPostgres(location, tables) : openEmbedded(location.folder, tables));
  try {
    await migrate(database.dataSource, tables);
    await database.learnTypes?.();
    return database;
  } catch (error) {
    await database[Symbol.asyncDispose]();
    throw 'url' in location ? explainSetUpError(error) : error;
  }
}

/** An entity that is loaded but not listed would have no migration, and fail only when it is first used. */
export function assertEntitiesListed(tables: readonly Tables[]): void {
  const listed = new Set<unknown>(tables.flatMap(({ entities }) => entities));
  const stray = getMetadataArgsStorage().tables.find(({ target }) => !listed.has(target))?.target;
  if (typeof stray === 'function') throw new StartupError(`List the entity ${stray.name} in its app's tables.`);
}

function dataSourceOn(pool: object, tables: readonly Tables[]): Promise<DataSource> {
  // TypeORM makes its pool with `new driver.Pool()`, and a constructor may return an object that is made already.
  const driver = {
    Pool: function Pool() {
      return pool;
    },
  };
  return new DataSource({
    type: 'postgres',
    driver,
    installExtensions: false,
    // Its gen_random_uuid() is built into PostgreSQL, so a UUID column needs no extension.
    uuidExtension: 'pgcrypto',
    namingStrategy: new PostgresNames(),
    entities: tables.flatMap(({ entities }) => entities),
  }).initialize();
}

async function openPostgres(
  { url, claim }: { url: string; claim?: Claim },
  tables: readonly Tables[],
): Promise<Database> {
  await checkServer(url, Boolean(claim));
  const pool = new GuardedPool(url);
  const dataSource = await dataSourceOn(pool, tables).catch((error: NodeJS.ErrnoException) => {
    // TypeORM's own errors are about the entities.
    throw error instanceof TypeORMError ? error : explainConnectionError(error);
  });
  const own = claim && new ProcessClaim(url, claim, pool);
  const close = () => dataSource.destroy().finally(() => own?.release());
  try {
    await own?.take();
  } catch (error) {
    await close();
    throw error instanceof StartupError ? error : explainConnectionError(error as Error);
  }
  return { dataSource, locks: new NamedLocks(own && (() => own.connection)), [Symbol.asyncDispose]: close };
}

async function openEmbedded(folder: string, tables: readonly Tables[]): Promise<Database> {
  const { cluster, release } = claimDataFolder(folder);
  const pglite = await openDurablePGlite(cluster).catch((error: unknown) => {
    release();
    throw error;
  });
  const dataSource = await dataSourceOn(new SingleConnectionPool(pglite), tables);
  const housekeeping = repeat('Housekeeping', HOUSEKEEPING_INTERVAL_MS, () => keepHouse(dataSource));

  return {
    dataSource,
    locks: new NamedLocks(),
    learnTypes: () => adaptEnumArrays(pglite),
    async [Symbol.asyncDispose]() {
      await housekeeping.stop();
      await dataSource.destroy();
      release();
    },
  };
}
