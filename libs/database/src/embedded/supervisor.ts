import type { Extension, PGlite } from '@electric-sql/pglite';
import { Logger } from '@nestjs/common';
import { flush } from './flush';

/** The exit status by which PGlite comes back from an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
/** PostgreSQL would call these the fault of one statement, and go on. */
const BROKEN_DISK = ['EIO', 'EROFS', 'EDQUOT', 'EFBIG'];
const FULL_DISK_WARNING_PAUSE_MS = 60_000;

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Is given every error of Node's. */
  convertNodeCode: (error: NodeJS.ErrnoException) => number;
}

/** Gives one PGlite what it lacks to be trusted with a disk: a real fsync, and an end when PostgreSQL gives up. */
export class Supervisor {
  /** Why PostgreSQL gave up, which it tells only its own log. */
  lastWords?: string;

  private readonly logger = new Logger('Database');
  private warnedAt = -Infinity;

  constructor(private readonly directory: string) {}

  readonly onStderr = (line: string): boolean => {
    this.lastWords ??= /^\d[^"]*? (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
    return false;
  };

  /** An extension's hook is the one that runs before PostgreSQL starts, and so before recovery writes. */
  readonly extension: Extension = {
    name: 'supervisor',
    setup: (_pglite, options: { preRun: unknown[] }) => {
      const hook = ({ NODEFS }: { NODEFS: NodeFileSystem }) => this.watchDisk(NODEFS);
      return Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, hook] } });
    },
  };

  /** PGlite swallows PostgreSQL's exit or abort, and calls into what is left of it in a loop that never ends. */
  watchQueries({ Module }: PGlite): void {
    for (const name of ['_PostgresMainLoopOnce', '_PostgresMainLongJmp'] as const) {
      const run = Module[name];
      Module[name] = () => {
        try {
          run();
        } catch (error) {
          const { name, status, message } = error as Error & { status?: number };
          if (name === 'RuntimeError' || (name === 'ExitStatus' && status !== SQL_ERROR_STATUS))
            this.halt(this.lastWords ?? message);
          throw error;
        }
      };
    }
  }

  private watchDisk(files: NodeFileSystem): void {
    // Emscripten's file system has no fsync, and reports success without one.
    files.stream_ops.fsync = ({ nfd }) => {
      try {
        flush(nfd);
        return 0;
      } catch (error) {
        // The kernel may have dropped the pages, so a second try could succeed with nothing written.
        return this.halt((error as Error).message);
      }
    };

    const { convertNodeCode } = files;
    files.convertNodeCode = (error) => {
      if (BROKEN_DISK.includes(error.code ?? '')) this.halt(error.message);
      if (error.code === 'ENOSPC' && Date.now() - this.warnedAt > FULL_DISK_WARNING_PAUSE_MS) {
        this.warnedAt = Date.now();
        this.logger.error(`No space left on the disk of ${this.directory}. Requests may fail until there is some.`);
      }
      return convertNodeCode(error);
    };
  }

  /** At once, since an orderly stop would write more. The next start recovers every commit from the log. */
  private halt(cause: string): never {
    this.logger.error(`The embedded database in ${this.directory} cannot go on: ${cause}`);
    process.exit(1);
  }
}
