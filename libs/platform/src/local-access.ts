import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
// Every command loads this file, and the rest of that library would bring Nest along.
import { StartupError } from '@ropeline/errors/startup-error';

/** How commands on this machine reach the embedded server as its operator. The token ends with the server's process. */
export interface LocalAccess {
  url: string;
  token: string;
}

const fileIn = (dataFolder: string) => join(dataFolder, 'server.json');

/** Whoever can read this file can read the database beside it, so it gives away nothing more. */
export function offerLocalAccess(dataFolder: string, access: LocalAccess): void {
  try {
    writeFileSync(fileIn(dataFolder), JSON.stringify(access), { mode: 0o600 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOSPC' ? 'No space left on device' : message;
    throw new StartupError(`ROPELINE_DATA_DIR: cannot write in ${dataFolder}: ${cause}`);
  }
}

export function withdrawLocalAccess(dataFolder: string): void {
  rmSync(fileIn(dataFolder), { force: true });
}

export function findLocalAccess(dataFolder: string): LocalAccess | undefined {
  const file = fileIn(dataFolder);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as LocalAccess) : undefined;
}
