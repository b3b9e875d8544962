import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { createDatabase, Installation, type Mode, PostgresServer, Receiver, times } from '@ropeline/testing';
import { megabytes, milliseconds } from '../bench/measure';
import { person } from '../bench/people';
import { NEIGHBOURS, type Scene } from './neighbours';

/** Keeps the second workspace within its own limits. */
const PAUSE_MS = 60;
const HEAD_START_MS = 500;

interface Options {
  /** 1 is ten times what users usually bring. */
  scale: number;
  seconds: number;
}

export interface NeighbourReport {
  /** The second workspace's, and any of the neighbour's but a 429 or 503. */
  failures: string[];
  p99: number;
  importSeconds: { alone: number; beside: number };
  extraMegabytes: number;
}

/** One workspace does a costly thing on the default plans, while a second reads, writes, signs up and imports. */
export async function runNeighbour(mode: Mode, name: string, { scale, seconds }: Options): Promise<NeighbourReport> {
  const neighbour = NEIGHBOURS[name]!;
  const postgres = mode === 'postgres' ? await PostgresServer.start() : undefined;
  const installation = await Installation.create(mode, {
    env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1', DATABASE_URL: postgres && (await createDatabase(postgres.url)) },
  });
  const receiver = await Receiver.start();
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(Infinity, signal);
  try {
    const sized = (count: number) => Math.ceil(count * scale);
    let server = await installation.serve();
    const api = await server.workspace('scale');
    const { key: waitlist } = await new Ropeline({ apiKey: api.secret, baseURL: server.url }).waitlists.create({
      name: 'Crowd',
    });
    if (neighbour.prepare) {
      await neighbour.prepare({ mode, api, server, receiver, waitlist, sized, signal });
      // So that memory at rest holds nothing of that.
      await server.process.stop('SIGTERM');
      server = await installation.serve();
    }
    const scene: Scene = { mode, api: api.at(server), server, receiver, waitlist, sized, signal };
    const calls = neighbour.calls(scene);

    const { secret } = await server.workspace('enterprise');
    const second = await SecondWorkspace.open(new Ropeline({ apiKey: secret, baseURL: server.url, maxRetries: 0 }));
    await second.import(sized(1_000));
    const atRest = megabytes(server.process, 'VmRSS');
    const alone = await second.import(sized(10_000));

    const { failures } = second;
    const repeat = async (call: () => Promise<unknown>) => {
      while (!signal.aborted) await call().catch((error) => signal.aborted || failures.push(`Neighbour: ${error}`));
    };
    let peak = atRest;
    const watch = () => {
      peak = Math.max(peak, megabytes(server.process, 'VmRSS'));
      receiver.received.length = 0;
    };
    const running = Promise.all([
      ...calls.map(([clients, call]) => times(clients, () => repeat(call))),
      repeat(() => sleep(PAUSE_MS).then(() => second.visit())),
      repeat(() => sleep(50).then(watch)),
    ]);
    await sleep(HEAD_START_MS);
    const [beside] = await Promise.all([second.import(sized(10_000)), sleep(seconds * 1000)]);
    over.abort();
    await running;
    return { failures, p99: second.p99, importSeconds: { alone, beside }, extraMegabytes: peak - atRest };
  } finally {
    over.abort();
    receiver.stop();
    await installation.destroy();
    await postgres?.stop();
  }
}

class SecondWorkspace {
  readonly failures: string[] = [];
  private readonly times: number[] = [];
  private people = 0;

  private constructor(
    private readonly client: Ropeline,
    private readonly waitlist: string,
    private readonly leadId: string,
  ) {}

  static async open(client: Ropeline): Promise<SecondWorkspace> {
    const { key } = await client.waitlists.create({ name: 'Next door' });
    return new SecondWorkspace(client, key, (await client.leads.create({ name: 'Grace' })).id);
  }

  get p99(): number {
    return this.times.toSorted((a, b) => a - b)[Math.floor(this.times.length * 0.99)]!;
  }

  async visit(): Promise<void> {
    const { name, email } = person(this.people++);
    await Promise.all(
      [
        () => this.client.leads.get(this.leadId),
        () => this.client.leads.list({ limit: 20 }),
        () => this.client.leads.create({ name, email }),
        () => this.client.subscribers.signUp(this.waitlist, { email }),
      ].map(async (call) => this.times.push(await this.time(async () => call()))),
    );
  }

  /** Gives the seconds that it took. */
  async import(rows: number): Promise<number> {
    const lines = Array.from({ length: rows }, () => person(this.people++)).map(
      ({ name, email }) => `${name},${email}`,
    );
    const elapsed = await this.time(async () => {
      const { created } = await this.client.leads.import(new Blob([['name,email', ...lines].join('\n')]));
      if (created !== rows) throw new Error(`The import stored ${created} of ${rows} rows.`);
    });
    return elapsed / 1000;
  }

  private time(call: () => Promise<unknown>): Promise<number> {
    return milliseconds(() => call().catch((error) => this.failures.push(String(error))));
  }
}
