import { join } from 'node:path';
import { StartupError } from '@ropeline/errors';
import pg from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { claimDataFolder } from './embedded/data-folder';
import { openDurablePGlite } from './embedded/durable-pglite';
import { keepHouse } from './embedded/housekeeping';
import { SingleConnectionPool } from './embedded/single-connection-pool';
import { migrate, type Schema } from './migrate';
import { NamedLocks } from './named-locks';
import { type Claim, claimDatabase } from './process-claim';
import { repeat } from './repeat';
import { settingsSchema } from './settings';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 5_000;
const HOUSEKEEPING_INTERVAL_MS = 5_000;
const OLDEST_POSTGRES = 15;

export type DatabaseLocation = Claim | { folder: string };

export interface Database extends AsyncDisposable {
  dataSource: DataSource;
  locks: NamedLocks;
}

/** Connects to PostgreSQL or opens the embedded database, and brings its tables up to date in the order given. */
export async function openDatabase(location: DatabaseLocation, schemas: readonly Schema[]): Promise<Database> {
  const allSchemas = [settingsSchema, ...schemas];
  const options = {
    type: 'postgres',
    installExtensions: false,
    entities: allSchemas.flatMap(({ entities }) => entities),
  } as const;
  const database = await ('url' in location ? openPostgres(location, options) : openEmbedded(location.folder, options));
  try {
    await migrate(database.dataSource, allSchemas);
    return database;
  } catch (error) {
    await database[Symbol.asyncDispose]();
    throw error;
  }
}

type PostgresOptions = Extract<DataSourceOptions, { type: 'postgres' }>;

async function openPostgres(claim: Claim, options: PostgresOptions): Promise<Database> {
  const { connection, release } = await claimDatabase(claim).catch((error: NodeJS.ErrnoException) => {
    throw error instanceof StartupError
      ? error
      : new StartupError(`DATABASE_URL: cannot connect: ${error.message || error.code}`);
  });
  const dataSource = await new DataSource({
    ...options,
    driver: pg,
    url: claim.url,
    poolSize: POOL_SIZE,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    applicationName: 'ropeline',
  }).initialize();

  const close = () => dataSource.destroy().finally(release);
  if (parseInt(dataSource.driver.version ?? '') < OLDEST_POSTGRES) {
    await close();
    throw new StartupError(`DATABASE_URL: Ropeline needs PostgreSQL ${OLDEST_POSTGRES} or later.`);
  }
  return { dataSource, locks: new NamedLocks(connection), [Symbol.asyncDispose]: close };
}

async function openEmbedded(folder: string, options: PostgresOptions): Promise<Database> {
  const release = claimDataFolder(folder);
  const pglite = await openDurablePGlite(join(folder, 'postgres'));
  const Pool = SingleConnectionPool.bind(null, pglite);
  const dataSource = await new DataSource({ ...options, driver: { Pool } }).initialize();
  const housekeeping = repeat('Housekeeping', HOUSEKEEPING_INTERVAL_MS, () => keepHouse(dataSource));

  return {
    dataSource,
    locks: new NamedLocks(),
    async [Symbol.asyncDispose]() {
      await housekeeping.stop();
      await dataSource.destroy();
      release();
    },
  };
}
