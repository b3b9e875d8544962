import { chmodSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '@ropeline/errors';
import { checkCluster, isPresent } from './cluster-check';
import { tryLock } from './file-lock';

export interface DataFolder {
  /** Where PostgreSQL's files are, or are to be made. */
  cluster: string;
  release: () => void;
}

/**
 * Checks the folder, makes it private and takes it for this process: PGlite would let a second one in, and lose writes. The
 * lock is the kernel's, so it goes with the process however that ends.
 */
export function claimDataFolder(folder: string): DataFolder {
  const cluster = join(folder, 'postgres');
  try {
    if (isPresent(cluster)) checkCluster(cluster);
    else if (isPresent(join(folder, 'global', 'pg_control')))
      throw new StartupError(`ROPELINE_DATA_DIR: ${folder} holds PostgreSQL's own files. Name the folder above it.`);

    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
    // Windows cannot lock a file that is open only for appending.
    const lock = openSync(join(folder, 'lock'), 'a+', 0o600);
    if (tryLock(lock)) return { cluster, release: () => closeSync(lock) };
    closeSync(lock);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`ROPELINE_DATA_DIR: cannot use ${folder}: ${(error as Error).message}`);
  }
  throw new StartupError(
    `ROPELINE_DATA_DIR: another Ropeline process is using ${folder}. To run several, set DATABASE_URL and REDIS_URL.`,
  );
}
