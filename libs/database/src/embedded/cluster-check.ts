import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { StartupError } from '@ropeline/errors';

/** Of the PostgreSQL in PGlite. */
const MAJOR_VERSION = '19';

/** Some of the folders are empty, and so are left out by some ways of copying. */
const REQUIRED = [
  ...['PG_VERSION', 'postgresql.conf', 'global/pg_control', 'global/pg_filenode.map'],
  ...['base/5/PG_VERSION', 'base/5/pg_filenode.map', 'pg_logical/mappings', 'pg_logical/snapshots'],
  ...['pg_commit_ts', 'pg_notify', 'pg_replslot', 'pg_snapshots', 'pg_subtrans', 'pg_tblspc', 'pg_twophase'],
];
/** Each has at least one file with a hexadecimal name. */
const LOGS = ['pg_wal', 'pg_xact', 'pg_multixact/offsets'];

/**
 * Refuses, by reading alone, a cluster that is not whole. Without PG_VERSION, PGlite would write a new one over it. Without
 * pg_xact's files, recovery would take what was committed for rolled back.
 */
export function checkCluster(directory: string): void {
  const versionFile = join(directory, 'PG_VERSION');
  const version = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : undefined;
  if (version && version !== MAJOR_VERSION)
    throw new StartupError(
      `ROPELINE_DATA_DIR: ${directory} was made by PostgreSQL ${version}, and this Ropeline embeds ${MAJOR_VERSION}. ` +
        'Run `ropeline backup` with the version that made it, then `ropeline restore` with this one, into a new folder.',
    );

  const hasSegment = (log: string) => existsSync(log) && readdirSync(log).some((name) => /^[\dA-F]+$/.test(name));
  refuseIfLacking(directory, [
    ...REQUIRED.filter((piece) => !existsSync(join(directory, piece))),
    ...LOGS.filter((log) => !hasSegment(join(directory, log))).map((log) => `the files of ${log}`),
  ]);
}

/** Only the running database knows which files its tables have. */
export async function checkTableFiles(pglite: PGlite, directory: string): Promise<void> {
  const { rows } = await pglite.query<{ path: string }>(
    `SELECT pg_relation_filepath(oid) AS path FROM pg_class WHERE relfilenode <> 0 AND relpersistence = 'p'`,
  );
  refuseIfLacking(
    directory,
    rows.map(({ path }) => path).filter((path) => !existsSync(join(directory, path))),
  );
}

/** A link counts even if it leads nowhere, since its disk may be only unmounted. */
export function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function refuseIfLacking(directory: string, [first, ...others]: string[]): void {
  if (!first) return;
  throw new StartupError(
    `ROPELINE_DATA_DIR: ${directory} lacks ${first}${others.length > 0 ? ` and ${others.length} more` : ''}. ` +
      'Put back what is missing, or move it away and restore a backup.',
  );
}
