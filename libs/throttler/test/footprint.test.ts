import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { eventually, times } from '@ropeline/testing';
import { Limiter, MemoryCounters } from '../src';
import { ExactThrottlerStorage } from '../src/nest/exact-throttler.storage';
import { EPOCH, onEveryStore, SECOND } from './stores';

const planOf = (limit, window) => ({ basic: { policies: { p: { scope: 'key', limit, window } } } });

onEveryStore(
  'what a counter takes',
  (world) => {
    const redis = (...args) => world.servers[0].call(...args);
    beforeEach(() => redis('FLUSHALL'));

    it.each([
      [1_000, 3_600, 1_000, 1, 4_500],
      [1e9, 7, 8_000, 1, 20_000],
      // The most buckets, at the greater width.
      [1e9, 7_199, 7_200, 1_000, 84_000],
    ])(
      'at a limit of %d in %d s, with %d hits a window of cost %d, stays under %d bytes',
      async (limit, window, hits, cost, bytes) => {
        const limiter = world.limiter(planOf(limit, window));
        for (let hit = 0; hit < hits * 1.3; hit++, world.pass(Math.ceil((window * SECOND) / hits)))
          await limiter.consume({ key: 'a', plan: 'basic' }, undefined, cost);
        const [key] = await redis('KEYS', '*');
        expect(await redis('STRLEN', key)).toBeGreaterThanOrEqual(3 * Math.min(hits - 1, 3_600));
        expect(await redis('MEMORY', 'USAGE', key, 'SAMPLES', 0)).toBeLessThan(bytes);
      },
    );

    it('expires in Redis after its last slot, and soon after', async () => {
      const limiter = world.limiter(planOf(1e6, 60));
      for (let hit = 0; hit < 40; hit++, world.pass(3.7 * SECOND)) {
        await limiter.consume({ key: 'a', plan: 'basic' });
        const left = (await redis('PEXPIRETIME', (await redis('KEYS', '*'))[0])) - world.now / 1000;
        expect(left).toBeGreaterThanOrEqual(60_000);
        expect(left).toBeLessThanOrEqual(75_001);
      }
    });

    it('is nothing once its slots are given back, and little while one is held', async () => {
      const limiter = world.limiter({
        basic: { policies: { p: { scope: 'key', limit: 9, window: 60, algorithm: 'concurrent' } } },
      });
      const take = async () => (await limiter.consume({ key: 'a', plan: 'basic' })).slots;
      const first = await take();
      for (let request = 0; request < 500; request++, world.pass(0.1 * SECOND)) await (await take()).free();
      expect(await redis('STRLEN', (await redis('KEYS', '*'))[0])).toBeLessThan(400);
      await first.free();
      expect(await redis('KEYS', '*')).toEqual([]);
    });

    it('asks Redis twice at most for a burst on the stock storage, and gives each request its own count', async () => {
      const storage = new ExactThrottlerStorage(world.store);
      const increment = () => storage.increment('key', 60_000, 400, 60_000, 'default');
      const before = await world.servers[0].scriptCalls();
      const records = await times(500, increment);
      for (let request = 0; request < 100; request++) expect((await increment()).isBlocked).toBe(true);
      expect((await world.servers[0].scriptCalls()) - before).toBeLessThanOrEqual(2);
      expect(records.map(({ totalHits, isBlocked }) => [totalHits, isBlocked])).toEqual(
        records.map((_, index) => [Math.min(index + 1, 401), index >= 400]),
      );
    });

    it('asks Redis twice at most for a burst, and not again for a flood from an exhausted key', async () => {
      const limiter = world.limiter(planOf(10, 60));
      const before = await world.servers[0].scriptCalls();
      await times(500, (index) => limiter.consume({ key: `k${index % 20}`, plan: 'basic' }));
      for (let request = 0; request < 1_000; request++) await limiter.consume({ key: 'k0', plan: 'basic' });
      expect((await world.servers[0].scriptCalls()) - before).toBeLessThanOrEqual(2);
    });
  },
  ['Redis'],
);

it('keeps the heap level while 200,000 callers come and go', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  let now = EPOCH;
  const store = new MemoryCounters(() => now);
  const limiter = new Limiter(store, { plans: planOf(5, 60) });

  const heaps = [];
  for (let wave = 0; wave < 4; wave++) {
    for (let caller = 0; caller < 50_000; caller++) limiter.consume({ key: `${wave}-${caller}`, plan: 'basic' });
    now += 61 * SECOND;
    await eventually(() => expect(store.size).toBe(0));
    collectGarbage();
    heaps.push(process.memoryUsage().heapUsed);
  }
  store.close();
  expect(heaps[3] - heaps[1]).toBeLessThan(5e6);
});
