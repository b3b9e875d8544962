import { describeWith, Installation, RedisServer } from '@ropeline/testing';
import { Redis } from 'ioredis';
import { withoutFallBack } from '../bench/fall-backs';
import { DOORS } from '../bench/limiter-doors';

describeWith('redis-server', 'initdb')('a benchmark suite', () => {
  let redis;
  beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));
  beforeEach(async () => (redis = await RedisServer.start()));
  afterEach(() => redis.stop());

  async function expectFailureInOutageAlone(suite) {
    await withoutFallBack(suite);
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    let running;
    await expect(withoutFallBack(() => (running = suite()))).rejects.toThrow(/The limiter fell back to memory/);
    await running;
  }

  it.each(Object.keys(DOORS))('fails if its own %s fell back for one decision', async (name) => {
    const door = await DOORS[name](new Redis(redis.url, { lazyConnect: true }), { limit: 9, window: 60 });
    await expectFailureInOutageAlone(async () => void (await door.decide('key')));
    door.close();
  });

  it('fails if a server that it started fell back', async () => {
    const installation = await Installation.create('postgres', { env: { REDIS_URL: redis.url } });
    await expectFailureInOutageAlone(async () => {
      const server = await installation.serve();
      await server.process.stop();
    });
    await installation.destroy();
  });
});
