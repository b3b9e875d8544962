import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { Child, createDatabase, Installation, type Mode, PostgresServer, Server, sql } from '@ropeline/testing';
import { alternate, median, megabytes, milliseconds, printTable, ratio } from './measure';

export const CALLS_A_ROUND = 15;
export const SMALL = 10_000;
export const LARGE = Number(process.env.BENCH_ROWS ?? 1_000_000);

const roomy = (scope: string, window: number, ...categories: string[]) => ({ scope, limit: 1e9, window, categories });

/** The default catalogue's policies, with only the limits raised. */
export const RAISED = {
  self_serve: true,
  block: { after: 5_000, within: 60, for: 60 },
  policies: {
    hourly: roomy('key', 3_600, 'leads'),
    subscribers: roomy('key', 60, 'subscribers'),
    'log-view': roomy('key', 60, 'log-view'),
    workspace: roomy('workspace', 1, 'leads', 'subscribers', 'log-view'),
  },
};
export const CATALOGUE = { default_plan: 'raised', plans: { raised: RAISED, twin: RAISED } };

/** A Ropeline of its own with one workspace, on a PostgreSQL with its default settings or on the embedded database. */
export class Stage {
  private constructor(
    readonly server: Server,
    readonly secret: string,
    readonly client: Ropeline,
    readonly installation: Installation,
    readonly postgres: PostgresServer | undefined,
  ) {}

  static async start(mode: Mode, settings: Record<string, string> = {}, checkout?: string): Promise<Stage> {
    const postgres = mode === 'postgres' ? await PostgresServer.start() : undefined;
    const env = { ...settings, ...(postgres && { DATABASE_URL: await createDatabase(postgres.url) }) };
    const installation = await Installation.create(mode, { plans: CATALOGUE, env, checkout });
    const server = await installation.serve();
    const secret = (await server.workspace()).secret!;
    return new Stage(
      server,
      secret,
      new Ropeline({ apiKey: secret, baseURL: server.url, maxRetries: 0 }),
      installation,
      postgres,
    );
  }

  get databaseUrl(): string | undefined {
    return this.installation.env.DATABASE_URL;
  }

  /** Lua for `load`: a request with this stage's key. `path` and `body` are Lua expressions. */
  request(method: string, path: string, body = 'nil'): string {
    return `return wrk.format('${method}', ${path}, { ['X-Api-Key'] = '${this.secret}', ['Content-Type'] = 'application/json' }, ${body})`;
  }

  /** Takes the server's place with one in which SIGUSR2 switches this recording off and on. */
  async serveSwitchable(recording: 'usage' | 'failures'): Promise<Server> {
    await this.server.process.stop();
    const script = 'dist/tools/bench/switchable-server.mjs';
    return Server.of(new Child(process.execPath, [script, recording], { env: this.installation.env }));
  }

  /** Starts a rival beside the server, on the same PostgreSQL and Redis. */
  async serveBaseline(name: 'plain' | 'like-for-like'): Promise<{ url: string; stop: () => Promise<unknown> }> {
    const child = new Child(process.execPath, [`dist/tools/bench/${name}-server.mjs`], { env: this.installation.env });
    const [, url = ''] = await child.printed(/Listening at (\S+)\n/);
    return { url, stop: () => child.stop() };
  }

  /** Does now what autovacuum would do within a minute, or waits for the embedded database's own housekeeping. */
  async settle(): Promise<void> {
    await (this.databaseUrl ? sql(this.databaseUrl, 'VACUUM ANALYZE') : sleep(8_000));
  }

  /** Runs a long job, and watches the server's memory and how long other requests wait meanwhile. */
  async watch(
    job: () => Promise<unknown>,
  ): Promise<{ Seconds: number; 'Extra MB': number; 'Slowest other request, ms': number }> {
    const before = megabytes(this.server.process, 'VmRSS');
    let [peak, slowest] = [before, 0];
    const finished = new AbortController();
    const watcher = (async () => {
      while (!finished.signal.aborted) {
        slowest = Math.max(slowest, await milliseconds(() => this.client.leads.list({ limit: 1 })));
        peak = Math.max(peak, megabytes(this.server.process, 'VmRSS'));
        await sleep(25);
      }
    })();
    const elapsed = await milliseconds(job).finally(() => finished.abort());
    await watcher;
    return { Seconds: elapsed / 1000, 'Extra MB': peak - before, 'Slowest other request, ms': slowest };
  }

  async stop(): Promise<void> {
    await this.installation.destroy();
    await this.postgres?.stop();
  }
}

/** Makes one call, the `number`th of its kind. */
export type Call = (number: number) => Promise<unknown>;

/** The time of each kind of call, one at a time, on a small and on a large set of rows. */
export async function compareSizes(
  title: string,
  small: Record<string, Call>,
  large: Record<string, Call>,
  [fewRows, manyRows] = [SMALL, LARGE],
): Promise<void> {
  let calls = 0;
  const trialOf = (call: Call) => async () => {
    const times = [];
    for (let count = 0; count < CALLS_A_ROUND; count++) times.push(await milliseconds(() => call(calls++)));
    return median(times);
  };
  const rows = [];
  for (const name of Object.keys(small)) {
    const ms = await alternate({ small: trialOf(small[name]!), large: trialOf(large[name]!) });
    rows.push({
      Call: name,
      [`ms at ${fewRows.toLocaleString('en')}`]: ms.small,
      [`ms at ${manyRows.toLocaleString('en')}`]: ms.large,
      Ratio: ratio(ms.large, ms.small),
    });
  }
  printTable(title, rows);
}
