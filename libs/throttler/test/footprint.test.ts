import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { eventually, times } from '@ropeline/testing';
import { Limiter, MemoryCounters } from '../src';
import { EPOCH, onEveryStore, SECOND } from './stores';

const planOf = (limit, window) => ({ basic: { policies: { p: { scope: 'key', limit, window } } } });

onEveryStore(
  'what a counter takes',
  (world) => {
    const redis = (...args) => world.servers[0].call(...args);
    beforeEach(() => redis('FLUSHALL'));

    it.each([
      [1_000, 3_600, 1_000, 16_000],
      [1e9, 7, 8_000, 64_000],
    ])('at a limit of %d in %d s, with %d hits a window, stays under %d bytes', async (limit, window, hits, bytes) => {
      const limiter = world.limiter(planOf(limit, window));
      for (let hit = 0; hit < hits * 1.3; hit++, world.pass((window * SECOND) / hits))
        await limiter.consume({ key: 'a', plan: 'basic' });
      const [key] = await redis('KEYS', '*');
      expect(await redis('STRLEN', key)).toBeGreaterThanOrEqual(12 * Math.min(hits - 1, 3_600));
      expect(await redis('MEMORY', 'USAGE', key, 'SAMPLES', 0)).toBeLessThan(bytes);
    });

    it('expires in Redis after its last slot, and soon after', async () => {
      const limiter = world.limiter(planOf(1e6, 60));
      for (let hit = 0; hit < 40; hit++, world.pass(3.7 * SECOND)) {
        await limiter.consume({ key: 'a', plan: 'basic' });
        const left = (await redis('PEXPIRETIME', (await redis('KEYS', '*'))[0])) - world.now / 1000;
        expect(left).toBeGreaterThanOrEqual(60_000);
        expect(left).toBeLessThanOrEqual(75_001);
      }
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
