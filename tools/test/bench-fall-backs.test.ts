import { describeWith, eventually, Installation, RedisServer } from '@ropeline/testing';
import { Redis } from 'ioredis';
import { withoutFallBack } from '../bench/fall-backs';
import { DOORS } from '../bench/limiter-doors';

const FELL_BACK = /The limiter fell back to memory/;

describeWith('redis-server', 'initdb')('a benchmark suite', () => {
  beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => undefined));

  /** Redis refuses the script for as long as the work takes. */
  async function inOutage(redis, work) {
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    await work();
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
  }

  it.each(Object.keys(DOORS))('fails if its own %s fell back for one decision, and only then', async (name) => {
    const redis = await RedisServer.start();
    const door = await DOORS[name](new Redis(redis.url, { lazyConnect: true }), { limit: 9, window: 60 });
    const decide = async () => void (await door.decide('key'));
    await withoutFallBack(decide);
    await expect(withoutFallBack(() => inOutage(redis, decide))).rejects.toThrow(FELL_BACK);
    door.close();
    await redis.stop();
  });

  it('fails if a server that it started fell back, though that has recovered', async () => {
    const redis = await RedisServer.start();
    const installation = await Installation.create('postgres', { env: { REDIS_URL: redis.url } });
    const suite = async () => {
      const server = await installation.serve();
      const api = await server.workspace();
      await inOutage(redis, () => api.get('/v1/leads').expect(200));
      await eventually(async () => expect((await api.get('/v1/status')).body.data.status).toBe('ok'));
      await installation.destroy();
    };
    await expect(withoutFallBack(suite)).rejects.toThrow(FELL_BACK);
    await redis.stop();
  });
});
