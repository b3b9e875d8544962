import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import {
  createDatabase,
  eventually,
  freePort,
  Installation,
  Mailpit,
  type Mode,
  PostgresServer,
  Receiver,
  times,
} from '@ropeline/testing';
import { audit, clearOf, LIMIT } from './audit';
import { type Span, Traffic } from './traffic';

const CALM_MS = 1_500;
const FREEZE_MS = 2_500;
/** Ropeline promises shared counting within two seconds of Redis's return, and what was counted apart lasts one window. */
const AFTERMATH_MS = 2_000 + LIMIT.window * 1000;

const plans = {
  default_plan: 'open',
  plans: { open: { policies: {} }, limited: { policies: { burst: { scope: 'key', ...LIMIT } } } },
};

/** Puts an installation under load on loopback, brings each fault on it so many times, and audits what is left. */
export async function runFaults(
  mode: Mode,
  rounds: number,
  log: (line: string) => void = () => undefined,
): Promise<Record<string, boolean>> {
  const postgres = mode === 'postgres' ? await PostgresServer.start() : undefined;
  const mailpit = await Mailpit.start();
  const env = {
    ...mailpit.env,
    ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1',
    DATABASE_URL: postgres && (await createDatabase(postgres.url)),
  };
  const installation = await Installation.create(mode, { plans, env });
  const ports = await times(postgres ? 2 : 1, freePort);
  const serve = (index: number) => installation.serve([], { PORT: String(ports[index]) });
  const servers = await times(ports.length, serve);
  const receiver = await Receiver.start();

  const [writer, limited] = [(await servers[0]!.workspace()).secret!, (await servers[0]!.workspace('limited')).secret!];
  const client = new Ropeline({ apiKey: writer, baseURL: servers[0]!.url, maxRetries: 8 });
  await client.webhooks.create({ url: receiver.url });
  const { key: waitlist } = await client.waitlists.create({ name: 'Under fire' });

  const restart = (index: number, signal: NodeJS.Signals) => async () => {
    await servers[index]!.process.stop(signal);
    servers[index] = await serve(index);
  };
  const { redis } = installation;
  const faults: [name: string, bring: () => Promise<unknown>, touchesCounters: boolean][] = [
    ['SIGKILL to a server', restart(0, 'SIGKILL'), !redis],
    ['SIGTERM to a server', restart(ports.length - 1, 'SIGTERM'), false],
    ['Restarting the mail server', () => mailpit.process.stop().then(() => mailpit.launch()), false],
  ];
  if (postgres && redis) {
    faults.push(
      ['Restarting Redis', () => redis.process.stop('SIGKILL').then(() => redis.launch()), true],
      ['Freezing Redis', () => freeze((signal) => redis.process.signal(signal)), true],
      ['Crashing PostgreSQL', () => postgres.process.stop('SIGQUIT').then(() => postgres.launch()), false],
      ['Freezing PostgreSQL', () => freeze((signal) => postgres.signalAll(signal)), false],
    );
  }

  const counterFaults: Span[] = [];
  const traffic = new Traffic(
    servers.map(({ url }) => url),
    { writer, limited },
    waitlist,
  );
  try {
    for (const [name, bring, touchesCounters] of Array.from({ length: rounds }, () => faults).flat()) {
      await sleep(CALM_MS);
      log(name);
      const start = performance.now();
      await bring();
      if (touchesCounters) counterFaults.push([start, performance.now() + AFTERMATH_MS]);
    }
    await sleep(CALM_MS);
    // On a busy machine the calm may be too short to put the limit to the test. The audit reports a wait in vain.
    await eventually(() => {
      if (clearOf(counterFaults, traffic.admitted).length <= LIMIT.limit) throw new Error('Not yet');
    }, 30_000).catch(() => undefined);
    await traffic.stop();
    return await audit({ traffic, client, waitlist, receiver, mailpit, counterFaults, faults: rounds * faults.length });
  } finally {
    receiver.stop();
    await installation.destroy();
    await postgres?.stop();
    await mailpit.stop();
  }
}

async function freeze(send: (signal: NodeJS.Signals) => unknown): Promise<void> {
  await send('SIGSTOP');
  await sleep(FREEZE_MS);
  await send('SIGCONT');
}
