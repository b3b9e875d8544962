import { describeWith, RedisServer } from '@ropeline/testing';
import { Cluster, Redis } from 'ioredis';
import { Limiter, MemoryCounters, RedisCounters } from '../src';

export const SECOND = 1_000_000;

/** Far ahead, so that the real clock never expires a Redis key that the fake one still needs. */
export const EPOCH = Date.UTC(2100, 0, 1) * 1000;

let limiters = 0;

/** Runs a suite on each store, with a clock that the suite sets. */
export function onEveryStore(title, suite, names = ['memory', 'Redis', 'Redis Cluster']) {
  for (const name of names) {
    (name === 'memory' ? describe : describeWith('redis-server'))(`${title} (${name})`, () => {
      const world = {
        now: EPOCH,
        store: undefined,
        servers: [],
        /** Each has counters of its own. */
        limiter: (plans, options = {}) => new Limiter(world.store, { plans, prefix: `test${++limiters}`, ...options }),
        /** The limiter remembers refusals by the process's own clock, so that moves too. */
        pass(microseconds) {
          world.now += microseconds;
        },
      };
      const clock = () => world.now;

      beforeAll(async () => {
        if (name !== 'memory')
          world.servers = name === 'Redis' ? [await RedisServer.start()] : await RedisServer.startCluster();
        const Client =
          name === 'Redis' ? (url, options) => new Redis(url, options) : (url, options) => new Cluster([url], options);
        world.store =
          name === 'memory'
            ? new MemoryCounters(clock)
            : new RedisCounters(Client(world.servers[0].url, { lazyConnect: true }), clock);
        await world.store.open();
        jest.spyOn(performance, 'now').mockImplementation(() => (world.now - EPOCH) / 1000);
      });
      // A store that had fallen back to memory would pass without testing Redis.
      afterEach(() => expect(world.store.degraded).toBe(false));
      afterAll(async () => {
        jest.restoreAllMocks();
        world.store.close();
        await Promise.all(world.servers.map((server) => server.stop()));
      });
      suite(world);
    });
  }
}
