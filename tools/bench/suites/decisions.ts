import { RedisServer, times } from '@ropeline/testing';
import { Limiter, MemoryCounters, RedisCounters } from '@ropeline/throttler';
import { Redis } from 'ioredis';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type Decide, type Limit, PEERS } from '../limiter-peers';
import { alternate, median, milliseconds, printTable, rate, ratio, type Trial } from '../measure';

const KEYS = Array.from({ length: 10_000 }, (_, index) => `key${index}`);
const SECOND = 1e6;
const ROOMY_HOUR = { limit: 1e9, window: 3_600 };

interface Work extends Limit {
  title: string;
  keys: number;
  inFlight: number;
  /** Each counter starts with so many hits, spread over the past window. */
  history?: number;
}

const WORKS: Work[] = [
  { title: '10,000 keys, young counters', ...ROOMY_HOUR, keys: 10_000, inFlight: 256 },
  { title: '10,000 keys, an hour of 1,000 hits in each', ...ROOMY_HOUR, keys: 10_000, inFlight: 256, history: 1_000 },
  {
    title: '10,000 keys, all at their limit of 1,000',
    limit: 1_000,
    window: 3_600,
    keys: 10_000,
    inFlight: 256,
    history: 1_000,
  },
  {
    title: '10,000 keys, 1 s window: every hit opens and frees a bucket',
    limit: 1e9,
    window: 1,
    keys: 10_000,
    inFlight: 256,
  },
  { title: 'One hot key', ...ROOMY_HOUR, keys: 1, inFlight: 256 },
  { title: 'One decision at a time', ...ROOMY_HOUR, keys: 10_000, inFlight: 1 },
];

let server: RedisServer;
let admin: Redis;

export async function benchDecisions(): Promise<void> {
  await inMemory();
  server = await RedisServer.start();
  admin = new Redis(server.url);
  const rows = [];
  for (const work of WORKS) rows.push(await onRedis(work));
  printTable('Decisions a second on Redis', rows);
  await costOfSize();
  admin.disconnect();
  await server.stop();
}

function ours(store: MemoryCounters | RedisCounters, limit: Limit): (key: string, cost?: number) => unknown {
  const limiter = new Limiter(store, { plans: { plan: { policies: { hourly: { scope: 'key', ...limit } } } } });
  return (key, cost) => limiter.consume({ key, plan: 'plan' }, undefined, cost);
}

/** Strides through the keys, so that neighbours in time are not neighbours in memory. */
function trialOf(decide: Decide, { keys, inFlight }: Pick<Work, 'keys' | 'inFlight'>): Trial {
  return () => rate(inFlight, (call) => decide(KEYS[((call % keys) * 7_919) % keys]!));
}

async function inMemory(): Promise<void> {
  const peer = new RateLimiterMemory({ points: ROOMY_HOUR.limit, duration: ROOMY_HOUR.window });
  const work = { keys: 10_000, inFlight: 1 };
  const figures = await alternate({
    Ropeline: trialOf(ours(new MemoryCounters(), ROOMY_HOUR), work),
    'rate-limiter-flexible': trialOf((key) => peer.consume(key), work),
  });
  printTable('Decisions a second in memory, 10,000 keys', [
    { ...figures, Ratio: ratio(figures.Ropeline, figures['rate-limiter-flexible']) },
  ]);
}

async function onRedis(work: Work): Promise<Record<string, string | number>> {
  await admin.flushall();
  if (work.history) await giveHistory(work, work.history, KEYS);
  const store = new RedisCounters(admin);
  await store.open();
  const trials: Record<string, Trial> = { Ropeline: trialOf(ours(store, work), work) };

  const clients = [new Redis(server.url), new Redis(server.url, { enableAutoPipelining: true })];
  for (const [name, create] of Object.entries(PEERS)) {
    for (const [index, client] of clients.entries()) {
      // The peers' counters are one number, so a limit of 1 is the same to them as a full one of 1,000.
      const decide = await create(client, work.limit === work.history ? { ...work, limit: 1 } : work);
      trials[`${name} ${index}`] = trialOf(decide, work);
    }
  }

  const figures = await alternate(trials);
  if (store.degraded) throw new Error('The limiter fell back to memory.');
  store.close();
  for (const client of clients) client.disconnect();
  const peers = Object.fromEntries(
    Object.keys(PEERS).map((name) => [name, Math.max(figures[`${name} 0`]!, figures[`${name} 1`]!)]),
  );
  return {
    Work: work.title,
    Ropeline: figures.Ropeline!,
    ...peers,
    'To the fastest': ratio(figures.Ropeline!, Math.max(...Object.values(peers))),
  };
}

/** Fills one counter by a clock that runs through the past window, and copies it to the other keys. */
async function giveHistory(
  { limit, window }: Limit,
  hits: number,
  [first, ...others]: string[],
  cost = 1,
): Promise<string> {
  let now = Date.now() * 1000 - window * SECOND;
  // A first hit that is still held gives the key an expiry in the future.
  now += Math.min(5 * SECOND, (window * SECOND) / 10);
  const step = (Date.now() * 1000 - now) / hits;
  const store = new RedisCounters(admin, () => Math.floor(now));
  const consume = ours(store, { limit, window });
  for (let hit = 0; hit < hits; hit++, now += step) await consume(first!, cost);
  store.close();

  const [name] = await admin.keys(`*:${first}`);
  await times(others.length, (index) => admin.copy(name!, name!.replaceAll(first!, others[index]!)));
  return name!;
}

/** Redis's own time for a call, which is what a counter's size could change. */
async function costOfSize(): Promise<void> {
  const rows = [];
  for (const [title, limit, hits, daysLater] of [
    ['Limit of 1,000, nearly full', 1_000, 990, 0],
    ['Limit of 1,000,000, nearly full', 1e6, 3_600, 0],
    ['Limit of 1,000,000, just after the whole window expired', 1e6, 3_600, 1],
  ] as const) {
    await admin.flushall();
    const keys = KEYS.slice(0, 1_000);
    const policy = { limit, window: 3_600 };
    const name = await giveHistory(policy, hits, keys, Math.floor((limit * 0.99) / hits));
    const bytes = await admin.memory('USAGE', name, 'SAMPLES', 0);

    const store = new RedisCounters(admin, () => (Date.now() + daysLater * 86_400_000) * 1000);
    await store.open();
    const consume = ours(store, policy);
    await admin.config('RESETSTAT');
    const waits = [];
    for (const key of keys) waits.push(await milliseconds(async () => await consume(key)));
    store.close();
    const inRedis = Number(/evalsha:.*usec_per_call=([\d.]+)/.exec(await admin.info('commandstats'))![1]);
    rows.push({
      Counter: title,
      'Bytes in Redis': bytes!,
      'µs a decision': median(waits) * 1000,
      'Of which in Redis': inRedis,
    });
  }
  printTable('What the size of a counter costs', rows);
}
