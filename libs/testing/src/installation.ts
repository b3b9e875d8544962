import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ApiClient, dataOf } from './api-client';
import { Child, scratchFolder } from './child';
import { createDatabase } from './postgres-server';
import { RedisServer } from './redis-server';

export const OPERATOR_TOKEN = 'operator-token-for-tests-0123456789';

/** For a webhook whose deliveries do not matter: a server of the test run's own, which fails them all. */
export const SINK_URL = `http://${process.env.ROPELINE_TEST_SINK}/`;

/** For tests that are not about limits. */
export const NO_LIMITS = { default_plan: 'free', plans: { free: { self_serve: true, policies: {} } } };

/** A test's server ends before V8's optimizing of most of PGlite would pay off. Benchmarks run with the default. */
const TEST_RUN_OPTIONS = process.env.JEST_WORKER_ID ? ['--wasm-tiering-budget=1000000000'] : [];

export type Mode = 'embedded' | 'postgres';
type Environment = Record<string, string | undefined>;

export interface InstallationOptions {
  /** A catalogue, or the path of one. Default: the built-in one. */
  plans?: object | string;
  env?: Environment;
  /** The folder of another built checkout, to run in place of this one. */
  checkout?: string;
}

/** Runs the built `ropeline` command, with none of the developer's own settings. */
export function ropeline(args: string[], env: Environment = {}, nodeOptions: string[] = [], checkout = '.'): Child {
  return new Child(
    process.execPath,
    [...TEST_RUN_OPTIONS, ...nodeOptions, resolve(checkout, 'dist/apps/cli/main.mjs'), ...args],
    {
      env: { PATH: process.env.PATH, ...env },
    },
  );
}

/** A running `ropeline serve`. */
export class Server {
  readonly anonymous: ApiClient;
  readonly operator: ApiClient;

  private constructor(
    readonly process: Child,
    readonly url: string,
  ) {
    this.anonymous = new ApiClient(url);
    this.operator = new ApiClient(url, OPERATOR_TOKEN);
  }

  static async of(process: Child): Promise<Server> {
    const [, url] = await process.printed(/is serving .* at (\S+)\n/);
    return new Server(process, url!);
  }

  /** A new workspace, and a client with its first key. */
  async workspace(plan?: string): Promise<ApiClient & { id: string; keyId: string }> {
    const created = await dataOf(this.operator.post('/v1/admin/workspaces', { name: 'Test', plan }));
    const { id, key } = created as { id: string; key: { id: string; secret: string } };
    return Object.assign(new ApiClient(this.url, key.secret), { id, keyId: key.id });
  }
}

/** One installation's stores and settings, on which servers can be started and stopped. */
export class Installation {
  private readonly processes: Child[] = [];

  private constructor(
    readonly env: Environment,
    private readonly checkout: string | undefined,
    readonly redis?: RedisServer,
  ) {}

  static async create(mode: Mode, { plans, env, checkout }: InstallationOptions = {}): Promise<Installation> {
    const folder = scratchFolder();
    const settings: Environment = {
      PORT: '0',
      ROPELINE_DATA_DIR: join(folder, 'data'),
      ROPELINE_ADMIN_TOKEN: OPERATOR_TOKEN,
      ROPELINE_WEBHOOK_ALLOW_HOSTS: process.env.ROPELINE_TEST_SINK,
    };
    settings.ROPELINE_PLANS = typeof plans === 'object' ? join(folder, 'plans.json') : plans;
    if (typeof plans === 'object') writeFileSync(settings.ROPELINE_PLANS!, JSON.stringify(plans));

    if (mode === 'embedded') {
      copyEmptyEmbeddedDatabase(settings.ROPELINE_DATA_DIR!);
      return new Installation({ ...settings, ...env }, checkout);
    }
    const redis = await RedisServer.start();
    return new Installation(
      { ...settings, DATABASE_URL: env?.DATABASE_URL ?? (await createDatabase()), REDIS_URL: redis.url, ...env },
      checkout,
      redis,
    );
  }

  /** Starts `ropeline serve`, without waiting to see whether it comes up. */
  launch(apps: string[] = [], env: Environment = {}): Child {
    return this.run(['serve', ...apps], env);
  }

  /** Starts any `ropeline` command, with this installation's settings. */
  run(args: string[], env: Environment = {}): Child {
    const child = ropeline(args, { ...this.env, ...env }, [], this.checkout);
    this.processes.push(child);
    return child;
  }

  serve(apps?: string[], env?: Environment): Promise<Server> {
    return Server.of(this.launch(apps, env));
  }

  async destroy(): Promise<void> {
    await Promise.all(this.processes.map((child) => child.stop('SIGKILL')));
    await this.redis?.stop();
  }
}

/** In a test run, saves the seconds that PGlite takes to make a database. */
export function copyEmptyEmbeddedDatabase(dataFolder: string): void {
  const template = process.env.ROPELINE_TEST_EMBEDDED;
  if (template) cpSync(template, join(dataFolder, 'postgres'), { recursive: true });
}
