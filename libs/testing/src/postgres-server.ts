import { randomBytes } from 'node:crypto';
import { chownSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { Child, freePort, scratchFolder } from './child';
import { findProgram } from './programs';

const NOBODY = 65_534;
/** PostgreSQL refuses to run as root. */
const OWNER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

/** A throw-away PostgreSQL on a free loopback port. */
export class PostgresServer {
  process!: Child;

  private readonly folder = scratchFolder();

  private constructor(
    readonly port: number,
    private readonly settings: string[],
  ) {}

  /** @param settings Like `fsync=off`. */
  static async start(...settings: string[]): Promise<PostgresServer> {
    const server = new PostgresServer(await freePort(), settings);
    if (OWNER) chownSync(server.folder, OWNER.uid, OWNER.gid);
    const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
    await server
      .run('initdb', ['--username=postgres', '--auth=trust', '--encoding=UTF8', `--locale=${locale}`, '--no-sync'])
      .succeeded();
    await server.launch();
    return server;
  }

  get url(): string {
    return `postgres://postgres@127.0.0.1:${this.port}`;
  }

  /** Also starts it again, with its data, after `process` was stopped. */
  async launch(): Promise<void> {
    const settings = [
      `port=${this.port}`,
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      'lc_messages=C',
      ...this.settings,
    ];
    this.process = this.run(
      'postgres',
      settings.flatMap((setting) => ['-c', setting]),
    );
    await this.process.printed(/ready to accept connections/);
  }

  /** To the server and each of its own child processes, which is how to freeze it. */
  async signalAll(signal: NodeJS.Signals): Promise<void> {
    this.process.signal(signal);
    await new Child('pkill', [`-${signal.slice('SIG'.length)}`, '-P', String(this.process.pid)]).exited;
  }

  async stop(): Promise<void> {
    await this.process.stop('SIGQUIT');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private run(program: string, args: string[]): Child {
    const folder = dirname(realpathSync(findProgram('initdb')!));
    return new Child(join(folder, program), ['-D', this.folder, ...args], { cwd: this.folder, ...OWNER });
  }
}

/** Gives the URL of a new, empty database. */
export async function createDatabase(serverUrl = process.env.ROPELINE_TEST_POSTGRES!): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await sql(`${serverUrl}/postgres`, `CREATE DATABASE ${name}`);
  return `${serverUrl}/${name}`;
}

export async function sql<Row extends object = Record<string, unknown>>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}
