import { Child, RedisServer, times } from '@ropeline/testing';
import { RedisCounters } from '@ropeline/throttler';
import { Redis } from 'ioredis';
import { type Door, DOORS, limiterOn, type OpenDoor } from '../limiter-doors';
import { type Limit, PEERS } from '../limiter-peers';
import { KEYS, ROOMY_HOUR, trialOf } from '../limiter-traffic';
import { alternate, median, milliseconds, printTable, ratio, type Trial } from '../measure';

const SECOND = 1e6;
const MANY_KEYS = { keys: 10_000, inFlight: 256 };

interface Work extends Limit {
  title: string;
  keys: number;
  inFlight: number;
  /** Each counter starts with so many hits, spread over the past window. */
  history?: number;
  /** The clock moves with the hits, so that each key goes on at the pace of its history. */
  keepsPace?: boolean;
}

const WORKS: Work[] = [
  { title: 'Spread traffic, 1 s window', limit: 1e9, window: 1, ...MANY_KEYS },
  { title: 'Spread traffic, 1 h window', ...ROOMY_HOUR, ...MANY_KEYS, history: 1_000, keepsPace: true },
  { title: 'Young counters', ...ROOMY_HOUR, ...MANY_KEYS },
  { title: 'Full counters: an hour of 1,000 hits in each', ...ROOMY_HOUR, ...MANY_KEYS, history: 1_000 },
  { title: 'All at their limit of 1,000', limit: 1_000, window: 3_600, ...MANY_KEYS, history: 1_000 },
  { title: 'One hot key', ...ROOMY_HOUR, keys: 1, inFlight: 256 },
  { title: 'One decision at a time', ...ROOMY_HOUR, keys: 10_000, inFlight: 1 },
];

/** A pattern that picks rows by their titles. */
const CHOSEN = new RegExp(process.env.BENCH_WORK ?? '');

let server: RedisServer;
let admin: Redis;

export async function benchDecisions(): Promise<void> {
  if (CHOSEN.test('In memory')) await inMemory();
  server = await RedisServer.start();
  admin = new Redis(server.url);
  const rows = [];
  for (const work of WORKS) if (CHOSEN.test(work.title)) rows.push(await onRedis(work));
  printTable('Decisions a second on Redis, on 10,000 keys except for the hot one', rows);
  if (CHOSEN.test('Size')) await costOfSize();
  admin.disconnect();
  await server.stop();
}

/** In one process, whichever limiter runs first is slowed, so each trial has a process of its own. */
async function inMemory(): Promise<void> {
  const alone = (name: string) => async () =>
    Number(await new Child(process.execPath, ['dist/tools/bench/memory-process.mjs', name]).succeeded());
  const figures = await alternate({ Ropeline: alone('ours'), 'rate-limiter-flexible': alone('peer') });
  printTable('Decisions a second in memory, 10,000 keys', [
    { ...figures, Ratio: ratio(figures.Ropeline, figures['rate-limiter-flexible']) },
  ]);
}

async function onRedis(work: Work): Promise<Record<string, string | number>> {
  await admin.flushall();
  const trials: Record<string, Trial> = {};
  const doors: Door[] = [];
  for (const [name, open] of Object.entries(DOORS)) {
    if (work.history) await giveHistory(open, work, work.history, KEYS);
    const door = await (work.keepsPace ? atPace(open, work) : open(admin, work));
    doors.push(door);
    trials[name] = trialOf(door.decide, work);
  }

  const clients = [new Redis(server.url), new Redis(server.url, { enableAutoPipelining: true })];
  for (const [name, create] of Object.entries(PEERS)) {
    for (const [index, client] of clients.entries()) {
      // The peers' counters are one number, so a limit of 1 is the same to them as a full one of 1,000.
      const decide = await create(client, work.limit === work.history ? { ...work, limit: 1 } : work);
      trials[`${name} ${index}`] = trialOf(decide, work);
    }
  }

  const figures = await alternate(trials);
  for (const door of doors) door.close();
  for (const client of clients) client.disconnect();
  const peers = Object.keys(PEERS).map(
    (name) => [name, Math.max(figures[`${name} 0`]!, figures[`${name} 1`]!)] as const,
  );
  const fastest = Math.max(...peers.map(([, figure]) => figure));
  const ours = Object.keys(DOORS).map((name) => [name, figures[name]!] as const);
  return {
    Work: work.title,
    ...Object.fromEntries([...ours, ...peers]),
    'Each to the fastest': ours.map(([, figure]) => ratio(figure, fastest)).join(', '),
  };
}

/** At full speed, a real clock would put many of a key's hits in each of an hour's buckets. */
async function atPace(open: OpenDoor, work: Work): Promise<Door> {
  let now = Date.now() * 1000;
  const step = (work.window * SECOND) / work.history! / work.keys;
  const door = await open(admin, work, () => now);
  const decide = (key: string) => {
    now += step;
    return door.decide(key);
  };
  return { ...door, decide };
}

/** Fills one counter by a clock that runs through the past window, copies it to the other keys, and gives its name. */
async function giveHistory(open: OpenDoor, limit: Limit, hits: number, keys: string[], cost = 1): Promise<string> {
  const seed = 'seed';
  let now = Date.now() * 1000 - limit.window * SECOND;
  // A first hit that is still held gives the key an expiry in the future.
  now += Math.min(5 * SECOND, (limit.window * SECOND) / 10);
  const step = (Date.now() * 1000 - now) / hits;
  const door = await open(admin, limit, () => Math.floor(now));
  for (let hit = 0; hit < hits; hit++, now += step) await door.decide(seed, cost);
  door.close();

  const [name = ''] = await admin.keys(`*${seed}*`);
  await times(keys.length, (index) => admin.copy(name, name.replaceAll(seed, keys[index]!)));
  const first = name.replaceAll(seed, keys[0]!);
  await admin.rename(name, first);
  return first;
}

/** Redis's own time for a call, which is what a counter's size could change. */
async function costOfSize(): Promise<void> {
  const rows = [];
  for (const [title, limit, hits, secondsLater] of [
    ['Limit of 1,000, nearly full', 1_000, 990, 0],
    ['Limit of 1,000,000, nearly full', 1e6, 3_600, 0],
    ['Limit of 1,000,000, after half of it expired', 1e6, 3_600, 1_800],
    ['Limit of 1,000,000, after all of it expired', 1e6, 3_600, 86_400],
  ] as const) {
    await admin.flushall();
    const keys = KEYS.slice(0, 1_000);
    const policy = { limit, window: 3_600 };
    const name = await giveHistory(DOORS.Limiter, policy, hits, keys, Math.floor((limit * 0.99) / hits));
    const bytes = await admin.memory('USAGE', name, 'SAMPLES', 0);

    const store = new RedisCounters(admin, () => Date.now() * 1000 + secondsLater * SECOND);
    await store.open();
    const limiter = limiterOn(store, policy);
    const [wait, inRedis] = await timeEach(keys, (key) => limiter.consume({ key, plan: 'plan' }));
    const reservations = await times(keys.length, (index) => limiter.reserve({ key: keys[index]!, plan: 'plan' }));
    const [, settling] = await timeEach(reservations, (each) => 'settle' in each && each.settle(0));
    store.close();
    rows.push({
      Counter: title,
      'Bytes in Redis': bytes!,
      'µs a decision': wait,
      'Of which in Redis': inRedis,
      'Giving one back, in Redis': settling,
    });
  }
  printTable('What the size of a counter costs', rows);
}

/** In microseconds: the median wait, and the mean time in Redis. */
async function timeEach<Item>(items: Item[], call: (item: Item) => unknown): Promise<[number, number]> {
  await admin.config('RESETSTAT');
  const waits = [];
  for (const item of items) waits.push(await milliseconds(async () => await call(item)));
  const inRedis = Number(/evalsha:.*usec_per_call=([\d.]+)/.exec(await admin.info('commandstats'))![1]);
  return [median(waits) * 1000, inRedis];
}
