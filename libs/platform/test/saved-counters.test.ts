import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, Setting, SETTINGS_TABLES } from '@ropeline/database';
import {
  copyEmptyEmbeddedDatabase,
  eventually,
  inBothModes,
  Installation,
  scratchFolder,
  sql,
  times,
} from '@ropeline/testing';
import { MemoryCounters } from '@ropeline/throttler';
import { tablesOf } from '../src';
import { CounterJournal } from '../src/limits/counter-journal';
import { JournalPage } from '../src/limits/journal-page.entity';

const SECOND = 1_000_000;

inBothModes('without Redis', (mode) => {
  const plans = {
    default_plan: 'free',
    plans: { free: { policies: { hourly: { scope: 'key', limit: 3, window: 3600 } } } },
  };
  let installation;
  afterAll(() => installation.destroy());

  /** Whether a saved counter of this key has three hits. Only the server can query the embedded database, so this reads its log. */
  async function isSaved(keyId) {
    const { DATABASE_URL, ROPELINE_DATA_DIR } = installation.env;
    const log = join(ROPELINE_DATA_DIR, 'postgres/pg_wal');
    const text = DATABASE_URL
      ? JSON.stringify(await sql(DATABASE_URL, 'SELECT counters FROM counter_journal'))
      : readFileSync(join(log, readdirSync(log).sort()[0]), 'latin1');
    return new RegExp(`${keyId}[^"]*",\\[[\\d,]*,3\\]`).test(text);
  }

  it('keeps a used-up limit through kill -9, and every hit through a clean stop', async () => {
    installation = await Installation.create(mode, { plans, env: { REDIS_URL: undefined } });
    let server = await installation.serve();
    const [crashed, stopped] = [await server.workspace(), await server.workspace()];
    await times(3, () => crashed.get('/v1/leads').expect(200));
    await eventually(async () => expect(await isSaved(crashed.keyId)).toBe(true));
    await server.process.stop('SIGKILL');

    server = await installation.serve();
    await crashed.at(server).get('/v1/leads').expect(429);
    await times(3, () => stopped.at(server).get('/v1/leads').expect(200));
    await server.process.stop();

    server = await installation.serve();
    for (const api of [crashed, stopped]) await api.at(server).get('/v1/leads').expect(429);
  });
});

describe('the journal', () => {
  const RELEASED = [['old', [5_000 * SECOND, 2, 5_001 * SECOND, 7]]];
  let database, pages, now;

  const hit = (counters, name, window = 3_600, fixed = false, more = {}) =>
    counters.charge({
      shard: name,
      counters: [{ name, limit: 1e9, cost: 1, window: window * SECOND, fixed, ...more }],
      interpret: () => undefined,
    });
  /** Reading a counter frees its old buckets. */
  const live = (counters) => {
    for (const [name] of counters.snapshot())
      counters.charge({ shard: name, readOnly: true, counters: [{ name, limit: 1, cost: 0 }], interpret: () => 0 });
    return Object.fromEntries(counters.snapshot());
  };
  const storedBytes = async () =>
    (await pages.query('SELECT coalesce(sum(length(counters::text)), 0)::int AS bytes FROM counter_journal'))[0].bytes;

  async function start() {
    const counters = new MemoryCounters(() => now);
    counters.close();
    const journal = new CounterJournal(counters, pages);
    await journal.load();
    return { counters, journal };
  }

  beforeAll(async () => {
    const folder = scratchFolder();
    copyEmptyEmbeddedDatabase(folder);
    {
      await using released = await openDatabase({ folder }, [SETTINGS_TABLES]);
      await new Setting('saved_counters').write(released.dataSource.manager, RELEASED);
    }
    database = await openDatabase({ folder }, tablesOf([]));
    pages = database.dataSource.getRepository(JournalPage);
  });
  beforeEach(() => void (now = 4_000 * SECOND));
  afterEach(async () => {
    jest.restoreAllMocks();
    await pages.clear();
  });
  afterAll(() => database[Symbol.asyncDispose]());

  it('takes over the counters that were saved as a setting', async () => {
    expect((await start()).counters.snapshot()).toEqual(RELEASED);
  });

  it('gives back exactly what was saved, through refunds, resets, rounds, failed writes and restarts, and stays small', async () => {
    const undoings = [];
    let seed = 1;
    const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
    let { counters, journal } = await start();
    for (let step = 1; step <= 300; step++) {
      for (let hits = random(12); hits > 0; hits--, now += random(400_000)) {
        const key = random(12);
        const hitKey = (more) => hit(counters, `key${key}`, [2, 60, 86_400][key % 3], key > 8, more);
        const chargedAt = now;
        hitKey({ returnable: true });
        undoings.push(() => hitKey({ cost: 0, undo: random(10) ? { slots: 1, chargedAt } : 'all' }));
        if (random(3) === 0) undoings.splice(-1 - random(Math.min(20, undoings.length)), 1)[0]();
      }
      if (step % 7 === 0) {
        jest.spyOn(pages, step % 2 ? 'insert' : 'delete').mockRejectedValueOnce(new Error('Away'));
        await journal.save().catch(() => hit(counters, 'meanwhile'));
        jest.restoreAllMocks();
      }
      await journal.save();
      if (step % 5 > 0) continue;
      const restarted = await start();
      expect(live(restarted.counters)).toEqual(live(counters));
      expect(await storedBytes()).toBeLessThan(8 * JSON.stringify(counters.snapshot()).length);
      if (step % 100 === 0) ({ counters, journal } = restarted);
    }
  });

  it('writes in proportion to what changed, in small pages, and nothing when idle', async () => {
    const { counters, journal } = await start();
    await journal.save();
    const fullHour = Array.from({ length: 3_600 }, (_, tick) => [now + (tick + 1) * SECOND, tick + 1]).flat();
    counters.restore(Array.from({ length: 100 }, (_, key) => [`key${key}`, [...fullHour]]));
    const insert = jest.spyOn(pages, 'insert');
    const written = () => insert.mock.calls.map(([page]) => JSON.stringify(page).length);

    await journal.save();
    expect(written()).toEqual([]);

    for (let second = 0; second < 10; second++) {
      now += SECOND;
      for (let key = 0; key < 100; key++) hit(counters, `key${key}`);
      await journal.save();
    }
    const whole = JSON.stringify(counters.snapshot()).length;
    expect(written().reduce((sum, bytes) => sum + bytes)).toBeLessThan(whole / 40);

    insert.mockClear();
    for (let key = 0; key < 2_500; key++) hit(counters, `new${key}`);
    await journal.save();
    expect(written()).toHaveLength(3);
  });
});
