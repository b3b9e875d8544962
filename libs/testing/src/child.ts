import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Set<Child>();

// So that a tool that crashes leaves no server behind.
process.on('exit', () => running.forEach((child) => child.signal('SIGKILL')));

/** A process that a test started, with all that it has printed. */
export class Child {
  /** Told of all that any of them prints. */
  static onOutput: ((text: string) => void) | undefined;

  stdout = '';
  stderr = '';
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;

  private readonly process: ChildProcess;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    this.process = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    this.process.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.process.stderr?.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    for (const stream of [this.process.stdout, this.process.stderr])
      stream?.on('data', (text: string) => Child.onOutput?.(text));
    running.add(this);
    this.exited = once(this.process, 'close').then(([code]) => {
      running.delete(this);
      return code as number | null;
    });
  }

  /** Ends whatever a failed test left behind. */
  static async killAll(): Promise<void> {
    await Promise.all(Array.from(running, (child) => child.stop('SIGKILL')));
  }

  get pid(): number {
    return this.process.pid!;
  }

  get output(): string {
    return this.stdout + this.stderr;
  }

  /** Rejects if the process ends without printing it. */
  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.output);
      if (match) return match;
      if (!running.has(this)) throw new Error(`The process ended without printing ${String(pattern)}:\n${this.output}`);
      await sleep(10);
    }
  }

  /** Gives its standard output, or rejects with all that it printed. */
  async succeeded(): Promise<string> {
    if ((await this.exited) !== 0) throw new Error(`${this.process.spawnargs.join(' ')} failed:\n${this.output}`);
    return this.stdout;
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.signal(signal);
    return this.exited;
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** In a test run, it is removed when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.ROPELINE_TEST_SCRATCH ?? tmpdir(), 'ropeline-'));
}

/** Makes the folder that holds every later scratch folder, in this process and its children. Gives the function that removes it. */
export function openScratchSpace(): () => Promise<void> {
  const space = (process.env.ROPELINE_TEST_SCRATCH = scratchFolder());
  // Under root, PostgreSQL runs as another user, who must be able to pass through.
  chmodSync(space, 0o711);
  return () => rm(space, { recursive: true, force: true });
}

/** For tools: leaves no process and no file behind. */
export async function inScratchSpace(work: () => Promise<void>): Promise<void> {
  const remove = openScratchSpace();
  await work().finally(() => Child.killAll().then(remove));
}

/** Retries until the assertions in `attempt` hold. */
export async function eventually<T>(attempt: () => T | Promise<T>, timeoutMs = 15_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
