import { Ropeline } from '@ropeline/sdk';
import { Child, OPERATOR_TOKEN, times } from '@ropeline/testing';
import { alternate, load, type LoadResult, median, printTable, ratio } from '../measure';
import { person } from '../people';
import { Stage } from '../stage';

const WORKSPACES = 100;
const KEYS_EACH = 10;
const ROWS_EACH = 1_000;

/** Lua for each request. `a` is one of the 1,000 keys with its workspace's ids, and `u` is unique. */
const WORKS: Record<string, [method: string, path: string, body?: string]> = {
  'Get a lead': ['GET', `'/v1/leads/' .. a.leads[n % 7 + 1]`],
  'Get a subscriber': ['GET', `a.waitlist .. '/subscribers/' .. a.subscribers[n % 7 + 1]`],
  'List 20 leads': ['GET', `'/v1/leads'`],
  'Update a lead': ['PATCH', `'/v1/leads/' .. a.leads[n % 7 + 1]`, `'{"company":"Firm ' .. u .. '"}'`],
  'Create a lead': ['POST', `'/v1/leads'`, `'{"name":"Lead ' .. n .. '","email":"' .. u .. '@example.com"}'`],
  'Create a lead with an Idempotency-Key': [
    'POST',
    `'/v1/leads'`,
    `'{"name":"Lead ' .. n .. '","email":"' .. u .. '@example.com"}'`,
  ],
  'Sign up': ['POST', `a.waitlist .. '/sign-up'`, `'{"email":"' .. u .. '@example.com"}'`],
  'Log a view': ['POST', `a.waitlist .. '/log-view'`, `'{"visitor_id":"v' .. n % 50021 .. '"}'`],
};

let runs = 0;

export function requestFor(work: string, isOurs = true): string {
  const [method, path, body = 'nil'] = WORKS[work]!;
  const idempotency = isOurs && work.includes('Idempotency') ? `, ['Idempotency-Key'] = u` : '';
  return `local a, u = accounts[n * 37 % #accounts + 1], 'r${runs++}-' .. n
    return wrk.format('${method}', ${path}, { ['X-Api-Key'] = a.key, ['Content-Type'] = ${body === 'nil' ? 'nil' : `'application/json'`}${idempotency} }, ${body})`;
}

/** Gives the Lua table of accounts. */
export async function populate({ server }: Stage): Promise<string> {
  const operator = new Ropeline({ apiKey: OPERATOR_TOKEN, baseURL: server.url });
  const accounts = [];
  for (let number = 0; number < WORKSPACES; number++) {
    const { id, key } = await operator.admin.workspaces.create({ name: `Workspace ${number}` });
    const client = new Ropeline({ apiKey: key.secret, baseURL: server.url });
    const { key: waitlist } = await client.waitlists.create({ name: 'Launch' });
    const people = Array.from({ length: ROWS_EACH }, (_, index) => person(number * ROWS_EACH + index));
    const [leads, subscribers] = await Promise.all([
      client.leads.batch({
        operations: people.map(({ name, email, phone, company }) => ({
          op: 'create',
          data: { name, email, phone, company },
        })),
      }),
      client.subscribers.batch({
        waitlist,
        operations: people.map(({ name, email }) => ({ op: 'sign_up', data: { name, email } })),
      }),
    ]);
    const some = ({ results }: { results: { data?: { id: string } }[] }, first: number) =>
      results
        .filter((_, index) => index % 140 === first)
        .map(({ data }) => `'${data!.id}'`)
        .join();
    const secrets = await times(KEYS_EACH, async () => (await operator.admin.keys.create(id, { name: 'Load' })).secret);
    accounts.push(
      ...secrets.map(
        (secret, index) =>
          `{ key = '${secret}', waitlist = '/v1/waitlist/${waitlist}', leads = {${some(leads, index)}}, subscribers = {${some(subscribers, index)}} }`,
      ),
    );
  }
  return `local accounts = {${accounts.join(',\n')}}`;
}

export async function benchApi(): Promise<void> {
  const stage = await Stage.start('postgres');
  const setUp = await populate(stage);
  await stage.settle();
  const baseline = new Child(process.execPath, ['dist/tools/bench/conventional-server.mjs'], {
    env: stage.installation.env,
  });
  const [, baselineUrl = ''] = await baseline.printed(/Listening at (\S+)\n/);

  for (const connections of [64, 1]) {
    const rows = [];
    for (const work of Object.keys(WORKS).filter((name) => name.includes(process.env.BENCH_WORK ?? ''))) {
      const results = { ours: [] as LoadResult[], theirs: [] as LoadResult[] };
      const trialOf = (side: keyof typeof results, url: string) => async () => {
        results[side].push(
          await load({
            url,
            setUp,
            request: requestFor(work, side === 'ours'),
            connections,
            seconds: connections > 1 ? 2 : 1,
          }),
        );
        return results[side].at(-1)!.perSecond;
      };
      const { ours, theirs } = await alternate({
        ours: trialOf('ours', stage.server.url),
        theirs: trialOf('theirs', baselineUrl),
      });
      const p99 = (side: keyof typeof results) => median(results[side].slice(1).map((result) => result.p99));
      rows.push({
        Work: work,
        Ropeline: ours,
        Conventional: theirs,
        Ratio: ratio(ours, theirs),
        'p99 ms': p99('ours'),
        'Its p99 ms': p99('theirs'),
      });
    }
    printTable(
      `Requests a second at ${connections > 1 ? `${connections} connections` : 'one connection'}, against a conventional Nest API`,
      rows,
    );
  }
  await baseline.stop();
  await stage.stop();
}
