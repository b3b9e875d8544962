import { setTimeout as sleep } from 'node:timers/promises';
import { Ropeline } from '@ropeline/sdk';
import { Installation, times } from '@ropeline/testing';
import { alternate, milliseconds, printTable, rate, ratio } from '../measure';
import { runPython } from '../python';
import { Stage } from '../stage';

const CALLS = 2_000;
const PER_SECOND = 100;

interface Burst {
  seconds: number;
  succeeded: number;
  refused: number;
}

type Client = (url: string, key: string, calls: number) => Promise<Burst>;

function typescript(options: { pacing: boolean; maxConcurrency?: number }): Client {
  return async (baseURL, apiKey, calls) => {
    let [succeeded, refused] = [0, 0];
    const counting = async (url: string, init: RequestInit) => {
      const response = await fetch(url, init);
      refused += Number(response.status === 429);
      return response;
    };
    const client = new Ropeline({ apiKey, baseURL, fetch: counting, ...options });
    const ms = await milliseconds(() =>
      times(calls, () =>
        client.leads.stats().then(
          () => succeeded++,
          () => undefined,
        ),
      ),
    );
    return { seconds: ms / 1000, succeeded, refused };
  };
}

export async function benchSdk(): Promise<void> {
  const installation = await Installation.create('embedded');
  const server = await installation.serve();
  const python: Client = (url, key, calls) => runPython('burst', url, key, String(calls));

  const rows = [];
  for (const [name, client, clients] of [
    ['TypeScript', typescript({ pacing: true }), 1],
    ['Python, async', python, 1],
    ['Plain back-off: two retries, no pacing', typescript({ pacing: false }), 1],
    ['Two TypeScript clients, 1,000 each', typescript({ pacing: true }), 2],
    ['Two Python clients, 1,000 each', python, 2],
  ] as const) {
    const { secret } = await server.workspace('pro');
    const bursts = await times(clients, () => client(server.url, secret!, CALLS / clients));
    const seconds = Math.max(...bursts.map((burst) => burst.seconds));
    const sum = (field: keyof Burst) => bursts.reduce((total, burst) => total + burst[field], 0);
    // The first hundred need not wait.
    const least = sum('succeeded') === CALLS ? ratio(seconds, CALLS / PER_SECOND - 1) : '';
    rows.push({
      Client: name,
      Succeeded: sum('succeeded'),
      'Answered 429': sum('refused'),
      Seconds: seconds,
      'To the least possible': least,
    });
    await sleep(1_000);
  }
  printTable('2,000 calls started at once, at 100 a second', rows);
  await installation.destroy();
  await oneCall();
}

async function oneCall(): Promise<void> {
  const stage = await Stage.start('postgres');
  const { client, secret, server } = stage;
  const { id } = await client.leads.create({ name: 'Ada' });
  const microseconds = (call: () => Promise<unknown>) => async () => 1e6 / (await rate(1, call));
  const node = await alternate({
    sdk: microseconds(() => client.leads.get(id)),
    bare: microseconds(async () =>
      (await fetch(`${server.url}/v1/leads/${id}`, { headers: { authorization: `Bearer ${secret}` } })).json(),
    ),
  });
  const python = await runPython<Record<string, typeof node>>('one_call', server.url, secret, id);
  const rows = Object.entries({ TypeScript: node, ...python }).map(([name, { sdk, bare }]) => ({
    Client: name,
    SDK: sdk,
    'Bare fetch or httpx': bare,
    Ratio: ratio(sdk, bare),
  }));
  printTable('Microseconds for one call with no limit in sight', rows);
  await stage.stop();
}
