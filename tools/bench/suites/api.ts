import { Ropeline } from '@ropeline/sdk';
import { OPERATOR_TOKEN, times } from '@ropeline/testing';
import { alternate, load, type LoadResult, median, printTable, ratio } from '../measure';
import { person } from '../people';
import { LARGE, Stage } from '../stage';

export const KEYS_EACH = 10;
const ROWS_EACH = 1_000;
const WORKSPACES = Math.min(100, Math.ceil(LARGE / ROWS_EACH));

/** Lua for each request. `a` is one of the 1,000 keys with its workspace's ids, and `u` is unique. */
const WORKS: Record<string, [method: string, path: string, body?: string]> = {
  'Get a lead': ['GET', `'/v1/leads/' .. a.leads[n * 7919 % #a.leads + 1]`],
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

/** A server, with the Lua table of its accounts. */
export interface Side {
  url: string;
  setUp: string;
  isRopeline: boolean;
}

export const CONNECTIONS = [64, 1];

export function isChosen(work: string): boolean {
  return work.includes(process.env.BENCH_WORK ?? '');
}

export function loadOn({ url, setUp, isRopeline }: Side, work: string, connections: number): Promise<LoadResult> {
  return load({ url, setUp, request: requestFor(work, isRopeline), connections, seconds: connections > 1 ? 2 : 1 });
}

/** Runs both sides in alternating rounds. Gives a table's columns, and each side's median of any other figure. */
export async function compare<Figure extends string>(
  theirName: string,
  sides: Record<'ours' | 'theirs', Side>,
  run: (side: Side) => Promise<LoadResult & Record<Figure, number>>,
) {
  const results = new Map<Side, (LoadResult & Record<Figure, number>)[]>();
  const trialOf = (side: Side) => async () => {
    const result = await run(side);
    results.set(side, [...(results.get(side) ?? []), result]);
    return result.perSecond;
  };
  const { ours, theirs } = await alternate({ ours: trialOf(sides.ours), theirs: trialOf(sides.theirs) });
  const medianOf = (side: Side, figure: Figure | 'p99') =>
    median(
      results
        .get(side)!
        .slice(1)
        .map((result) => result[figure]),
    );
  const columns = {
    Ropeline: ours,
    [theirName]: theirs,
    Ratio: ratio(ours, theirs),
    'p99 ms': medianOf(sides.ours, 'p99'),
    'Its p99 ms': medianOf(sides.theirs, 'p99'),
  };
  return { columns, medianOf };
}

export async function compareWorks(against: string, theirName: string, ours: Side, theirs: Side, works = Object.keys(WORKS)): Promise<void> {
  for (const connections of CONNECTIONS) {
    const rows = [];
    for (const work of works.filter(isChosen)) {
      const { columns } = await compare<never>(theirName, { ours, theirs }, (side) => loadOn(side, work, connections));
      rows.push({ Work: work, ...columns });
    }
    const at = connections > 1 ? `${connections} connections` : 'one connection';
    if (rows.length > 0) printTable(`Requests a second at ${at}, against ${against}`, rows);
  }
}

export async function sideOn(stage: Stage): Promise<Side> {
  const setUp = await populate(stage);
  await stage.settle();
  return { url: stage.server.url, setUp, isRopeline: true };
}

export async function benchLikeForLike(): Promise<void> {
  const stage = await Stage.start('postgres');
  const ours = await sideOn(stage);
  const baseline = await stage.serveBaseline('like-for-like');
  await compareWorks('a like-for-like Nest API', 'Like for like', ours, { ...ours, url: baseline.url, isRopeline: false });
  await baseline.stop();
  await stage.stop();
}
