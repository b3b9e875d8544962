import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PLANNER_SETTINGS } from '../planner-settings';

/** PGlite's own parameters turn fsync off (-F), and its default method, fdatasync, is a no-op under WebAssembly. */
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ...PLANNER_SETTINGS.flatMap((setting) => ['-c', setting]),
  // Everything waits while ANALYZE runs, so it takes a smaller sample.
  ...['-c', 'default_statistics_target=10'],
  // The same goes for a checkpoint, which writes out these buffers. The operating system caches the rest.
  ...['-c', 'shared_buffers=32MB'],
];

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
}

/** Opens the PostgreSQL cluster in `directory`, making it first if need be, so that a commit is on disk when it returns. */
export async function openDurablePGlite(directory: string): Promise<PGlite> {
  if (!existsSync(directory)) await createCluster(directory);

  const pglite = await PGlite.create({
    dataDir: directory,
    startParams: START_PARAMETERS,
    extensions: { pg_trgm },
    // As node-postgres gives them, so that one code serves both.
    parsers: { [types.INT8]: (value) => value },
  });

  // Emscripten's file system has no fsync, and reports success without one.
  const files = pglite.Module.NODEFS as unknown as NodeFileSystem;
  files.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) flushDirectory(files.realPath(node));
    else fsyncSync(nfd);
    return 0;
  };
  return pglite;
}

/** Built aside and renamed, so that a first start that is cut short leaves nothing half-made. */
async function createCluster(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: draft })).close();

  for (const entry of readdirSync(draft, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isDirectory()) flushDirectory(path);
    else flush(path, 'r+');
  }
  flushDirectory(draft);
  renameSync(draft, directory);
  flushDirectory(dirname(directory));
}

function flushDirectory(path: string): void {
  // Windows cannot flush a directory, and has no need to.
  if (process.platform !== 'win32') flush(path, 'r');
}

function flush(path: string, mode: string): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
