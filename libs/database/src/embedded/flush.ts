import { closeSync, fstatSync, fsyncSync, openSync } from 'node:fs';

/** As Windows and some file systems refuse to flush a directory, for which they have no need. */
const UNSUPPORTED = ['EPERM', 'EINVAL', 'EBADF'];

export function flush(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!UNSUPPORTED.includes(code) || !fstatSync(descriptor).isDirectory()) throw error;
  }
}

/** @param mode Windows flushes a file only if it is open for writing, and no system opens a directory so. */
export function flushPath(path: string, mode: 'r' | 'r+'): void {
  const descriptor = openSync(path, mode);
  try {
    flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
