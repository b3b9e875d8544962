import { readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { StartupError } from '@ropeline/errors';
import { PLANNER_SETTINGS } from '../planner-settings';
import { checkTableFiles, isPresent } from './cluster-check';
import { flushPath } from './flush';
import { Supervisor } from './supervisor';

/** Emscripten's errors have no message, and numbers of their own. */
const NO_SPACE = 51;

/** PGlite's own parameters turn fsync off (-F), and its default method, fdatasync, is a no-op under WebAssembly. */
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  // Its posix_fallocate reserves nothing, so a full disk would take rows that it could never write out.
  ...['-c', 'file_extend_method=write_zeros'],
  ...PLANNER_SETTINGS.flatMap((setting) => ['-c', setting]),
  // Everything waits while ANALYZE runs, so it takes a smaller sample.
  ...['-c', 'default_statistics_target=10'],
  // The same goes for a checkpoint, which writes out these buffers. The operating system caches the rest.
  ...['-c', 'shared_buffers=32MB'],
];

/**
 * Opens the PostgreSQL cluster in `directory`, making it first if need be, so that a commit is on disk when it returns. The
 * caller must hold the data folder's lock.
 */
export async function openDurablePGlite(directory: string): Promise<PGlite> {
  const supervisor = new Supervisor(directory);
  let pglite: PGlite;
  try {
    if (!isPresent(directory)) await createCluster(directory);
    // A crash can leave it empty, and PostgreSQL would then never start.
    rmSync(join(directory, 'postmaster.pid'), { force: true });
    pglite = await PGlite.create({
      dataDir: directory,
      startParams: START_PARAMETERS,
      extensions: { pg_trgm, supervisor: supervisor.extension },
      onStderr: supervisor.onStderr,
      // As node-postgres gives them, so that one code serves both.
      parsers: { [types.INT8]: (value) => value },
    });
  } catch (error) {
    const { errno, message = `file system error ${errno}` } = error as { errno?: number; message?: string };
    const cause = supervisor.lastWords ?? (errno === NO_SPACE ? 'No space left on device' : message);
    throw new StartupError(`ROPELINE_DATA_DIR: cannot start the database in ${directory}: ${cause}`);
  }

  supervisor.watchQueries(pglite);
  try {
    await checkTableFiles(pglite, directory);
    return pglite;
  } catch (error) {
    await pglite.close();
    throw error;
  }
}

/** Built aside and renamed, so that a first start that is cut short leaves nothing half-made. */
async function createCluster(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  const discard = () => rmSync(draft, { recursive: true, force: true });
  discard();
  try {
    await (await PGlite.create({ dataDir: draft })).close();
    for (const entry of readdirSync(draft, { recursive: true, withFileTypes: true }))
      flushPath(join(entry.parentPath, entry.name), entry.isDirectory() ? 'r' : 'r+');
    flushPath(draft, 'r');
    renameSync(draft, directory);
    flushPath(dirname(directory), 'r');
  } finally {
    discard();
  }
}
