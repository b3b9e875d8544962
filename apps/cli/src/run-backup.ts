import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { backUp, type DatabaseLocation, explainSetUpError, openDatabase, restore } from '@ropeline/database';
import { StartupError } from '@ropeline/errors';
import { readConfig, tablesOf } from '@ropeline/platform';
import { UsageError } from './connection';
import { APPS } from './generated/apps';

export function runBackup(file: string): Promise<void> {
  return explaining(async () => {
    const location = locate();
    if ('folder' in location && !existsSync(location.folder))
      throw new UsageError(`There is no database in ${location.folder}.`);
    await using database = await openDatabase(location, []);

    // Renamed when whole and on disk, so that a failure neither looks complete nor replaces an earlier backup.
    const draft = `${file}.part`;
    try {
      await pipeline(
        backUp(database.dataSource),
        createGzip({ level: 3 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
    console.log(`Wrote ${file}.`);
  });
}

export function runRestore(file: string): Promise<void> {
  return explaining(async () => {
    await (await open(file)).close();
    await using database = await openDatabase(locate(), []);
    const rows = await restore(database.dataSource, tablesOf(APPS), unzipped(file));
    console.log(`Restored ${rows.toLocaleString('en')} rows. Every key, and the operator's token, works as before.`);
  });
}

function unzipped(file: string): AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: 2 ** 18 });
  // A failure anywhere destroys `gunzip` with its error, and is met by whoever reads it.
  pipeline(createReadStream(file), gunzip).catch(() => undefined);
  return gunzip;
}

function locate(): DatabaseLocation {
  const { DATABASE_URL, ROPELINE_DATA_DIR } = readConfig(process.env);
  return DATABASE_URL ? { url: DATABASE_URL } : { folder: ROPELINE_DATA_DIR };
}

/** The file system's and gzip's errors say all that the operator needs. */
async function explaining(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    const error = explainSetUpError(thrown);
    if (!(error instanceof StartupError || (error instanceof Error && 'errno' in error))) throw error;
    throw new UsageError(
      'code' in error && String(error.code).startsWith('Z_')
        ? `The backup is cut short or damaged: ${error.message}.`
        : error.message,
    );
  }
}
