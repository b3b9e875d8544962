import { chmodSync, closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '@ropeline/errors';
import { tryLock } from 'fs-native-extensions';

/**
 * Makes the folder private and takes it for this process: PGlite would let a second one in, and lose writes. The lock is
 * the kernel's, so it goes with the process however that ends.
 *
 * @returns A function that gives the folder up.
 */
export function claimDataFolder(folder: string): () => void {
  let lock: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
    lock = openSync(join(folder, 'lock'), 'a', 0o600);
  } catch (error) {
    throw new StartupError(`ROPELINE_DATA_DIR: cannot use ${folder}: ${(error as Error).message}`);
  }

  if (tryLock(lock)) return () => closeSync(lock);
  closeSync(lock);
  throw new StartupError(
    `ROPELINE_DATA_DIR: another Ropeline process is using ${folder}. To run several, set DATABASE_URL and REDIS_URL.`,
  );
}
