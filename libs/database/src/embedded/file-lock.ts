import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface Addon {
  tryLock(descriptor: number, offset: number, length: number, exclusive: boolean): void;
}

/** How Unix and Windows say that the lock is held. */
const HELD = ['EAGAIN', 'EBUSY'];

/** Takes the kernel's lock on a whole file, unless another descriptor has it. */
export function tryLock(descriptor: number): boolean {
  try {
    loadAddon().tryLock(descriptor, 0, 0, true);
    return true;
  } catch (error) {
    if (HELD.includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

/**
 * Only when it is needed, so that a server on PostgreSQL runs where the addon cannot. And by its path, because on Alpine the
 * package looks for a musl build that it lacks, though its Linux build needs nothing that musl does not have.
 */
function loadAddon(): Addon {
  const require = createRequire(import.meta.url);
  const builds = join(dirname(require.resolve('fs-native-extensions')), 'prebuilds');
  return require(join(builds, `${process.platform}-${process.arch}`, 'fs-native-extensions.node')) as Addon;
}
