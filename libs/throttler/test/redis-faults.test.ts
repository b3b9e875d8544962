import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { describeWith, eventually, RedisServer, times } from '@ropeline/testing';
import { Cluster, Redis } from 'ioredis';
import { Limiter, RedisCounters } from '../src';

const plans = { basic: { policies: { p: { scope: 'key', limit: 10, window: 3600 } } } };
const ada = { key: 'ada', plan: 'basic' };

Logger.overrideLogger(false);

describeWith('redis-server')('when Redis fails', () => {
  let redis, stores;
  beforeEach(async () => {
    redis = await RedisServer.start();
    stores = [];
  });
  afterEach(async () => {
    for (const store of stores) store.close();
    await redis.stop();
  });

  async function connect(options = {}, client = new Redis(redis.url, { lazyConnect: true })) {
    const store = new RedisCounters(client);
    stores.push(store);
    await store.open();
    return new Limiter(store, { plans, ...options });
  }
  const outcomes = async (limiter, count, ...args) =>
    (await times(count, () => limiter.consume(ada, ...args))).map(({ outcome }) => outcome);
  const used = async (limiter) => (await limiter.usage(ada))[0].used;
  const recovered = (limiter) => eventually(() => expect(limiter.degraded).toBe(false));

  describe.each([
    ['is killed', () => redis.process.stop('SIGKILL'), () => redis.launch(), 0],
    ['is frozen', () => redis.process.signal('SIGSTOP'), () => redis.process.signal('SIGCONT'), 6],
    [
      'is out of memory',
      () => redis.call('CONFIG', 'SET', 'maxmemory', 1),
      () => redis.call('CONFIG', 'SET', 'maxmemory', 0),
      6,
    ],
  ])('and %s', (_, fail, mend, kept) => {
    it('carries on from the usage last seen, without waiting, and charges none of it to Redis afterwards', async () => {
      const limiter = await connect();
      await outcomes(limiter, 6);
      await fail();
      expect(await outcomes(limiter, 5)).toEqual(['admitted', 'admitted', 'admitted', 'admitted', 'limited']);
      expect(limiter.degraded).toBe(true);
      // Not even a promise.
      expect(limiter.consume(ada).outcome).toBe('limited');
      await sleep(300);
      expect(limiter.degraded).toBe(true);

      await mend();
      await recovered(limiter);
      await limiter.consume(ada);
      expect(await used(await connect())).toBe(kept + 1);
    });
  });

  it('counts once when the script is gone', async () => {
    const limiter = await connect();
    await outcomes(limiter, 2);
    await redis.call('SCRIPT', 'FLUSH');
    await outcomes(limiter, 3);
    expect([limiter.degraded, await used(limiter)]).toEqual([false, 5]);
  });

  it('does not resend what was in flight when the connection broke', async () => {
    const limiter = await connect();
    await redis.call('CLIENT', 'PAUSE', 10_000, 'WRITE');
    const inFlight = limiter.consume(ada);
    await sleep(20);
    await redis.call('CLIENT', 'KILL', 'TYPE', 'normal');
    await redis.call('CLIENT', 'UNPAUSE');
    expect((await inFlight).outcome).toBe('admitted');
    await recovered(limiter);
    expect(await used(limiter)).toBe(0);
  });

  it('does not take a busy event loop for an outage', async () => {
    const limiter = await connect();
    const inFlight = limiter.consume(ada);
    await new Promise(setImmediate);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_500);
    await inFlight;
    expect([limiter.degraded, await used(await connect())]).toEqual([false, 1]);
  });

  it('starts without Redis, and shares once it comes', async () => {
    await redis.process.stop('SIGKILL');
    const limiter = await connect();
    expect([limiter.degraded, ...(await outcomes(limiter, 1))]).toEqual([true, 'admitted']);
    await redis.launch();
    await recovered(limiter);
  });

  it('admits everything in allow mode, and in refuse mode only the essential', async () => {
    const allowing = await connect({ outage: 'allow' });
    const refusing = await connect({ outage: 'refuse', categories: ['billing'], essentialCategories: ['billing'] });
    expect(await outcomes(refusing, 1)).toEqual(['admitted']);
    await redis.process.stop('SIGKILL');
    expect(new Set(await outcomes(allowing, 20))).toEqual(new Set(['admitted']));
    expect(await outcomes(refusing, 1)).toEqual(['unavailable']);
    expect(new Set(await outcomes(refusing, 20))).toEqual(new Set(['unavailable']));
    expect(await outcomes(refusing, 1, 'billing')).toEqual(['admitted']);
  });

  it("goes by Redis's clock, however wrong the process's is", async () => {
    const right = await connect();
    const { resetTime } = (await right.consume(ada)).usage[0];
    for (const skew of [-3_600_000, 3_600_000]) {
      const [now, elapsed] = [Date.now.bind(Date), performance.now.bind(performance)];
      jest.spyOn(Date, 'now').mockImplementation(() => now() + skew);
      await sleep(20);
      const wrong = await connect();
      // And it jumps while running, as after a laptop's sleep.
      jest.spyOn(performance, 'now').mockImplementation(() => elapsed() + skew);
      expect((await wrong.consume(ada)).usage[0].resetTime).toBe(resetTime);
      expect(wrong.degraded).toBe(false);
      jest.restoreAllMocks();
    }
    expect(await used(right)).toBe(3);
  });

  it('rides out the loss of a Cluster node', async () => {
    const nodes = await RedisServer.startCluster();
    const limiter = await connect({}, new Cluster([nodes[0].url], { lazyConnect: true }));
    const everyNode = () => times(30, (index) => limiter.consume({ key: `k${index}`, plan: 'basic' }));
    await everyNode();
    await nodes[1].process.stop('SIGKILL');
    expect((await everyNode()).map(({ usage }) => usage[0].used)).toEqual(Array(30).fill(2));
    expect(limiter.degraded).toBe(true);

    await nodes[1].launch();
    await eventually(async () => {
      await everyNode();
      expect(limiter.degraded).toBe(false);
    });
    await Promise.all(nodes.map((node) => node.stop()));
  });
});
