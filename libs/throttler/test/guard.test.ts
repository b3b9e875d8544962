import 'reflect-metadata';
import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { SkipThrottle, Throttle, ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { ApiClient, describeWith, eventually, RedisServer } from '@ropeline/testing';
import { Redis } from 'ioredis';
import { PlanThrottlerGuard, PlanThrottlerModule, RateLimit, RedisThrottlerStorage } from '../src';

@Controller()
class Routes {
  @Get('plain') plain() {}
  @Get('other') other() {}
  @Get('search') @RateLimit({ category: 'search', cost: 2 }) search() {}
  @Get('huge') @RateLimit({ cost: 6 }) huge() {}
  @Get('skipped') @SkipThrottle() skipped() {}
  @Get('login') @Throttle({ default: { limit: 1, ttl: 60_000 } }) login() {}
}

const options = {
  categories: ['search'],
  anonymous: { limit: 2, window: 60 },
  plans: {
    free: {
      policies: {
        hourly: { scope: 'key', limit: 5, window: 3600 },
        search: { scope: 'key', limit: 2, window: 60, categories: ['search'] },
        team: { scope: 'workspace', limit: 50, window: 1 },
        watched: { scope: 'key', limit: 1, window: 60, mode: 'monitor' },
      },
    },
  },
  identify: async ({ headers }) => headers.authorization && { key: headers.authorization, plan: 'free' },
};

let app;
afterEach(() => app?.close());

async function start(adapter, module, { guard = PlanThrottlerGuard, controller = Routes } = {}) {
  @Module({ imports: [module], controllers: [controller], providers: [{ provide: APP_GUARD, useClass: guard }] })
  class App {}
  app = await NestFactory.create(App, adapter, { logger: false, abortOnError: false });
  await app.listen(0, '127.0.0.1');
  return new ApiClient(await app.getUrl(), 'ada');
}

async function statuses(api, ...paths) {
  const found = [];
  for (const path of paths) found.push((await api.get(path)).status);
  return found;
}

describe.each([
  ['Express', ExpressAdapter],
  ['Fastify', FastifyAdapter],
])('the guard on %s', (_, Adapter) => {
  const startWith = (more = {}) => start(new Adapter(), PlanThrottlerModule.forRoot({ ...options, ...more }));

  it('sets the headers, without monitored policies', async () => {
    const { headers } = await (await startWith()).get('/search').expect(200);
    expect(headers).toMatchObject({
      'x-ratelimit-limit': '2',
      'x-ratelimit-remaining': '0',
      'x-ratelimit-used': '2',
      'x-rate-limit-limit': '50',
      'x-rate-limit-remaining': '48',
      'ratelimit-policy': '"hourly";q=5;w=3600, "search";q=2;w=60, "team";q=50;w=1',
      ratelimit: '"hourly";r=3;t=3600;a=3;w=3600, "search";r=0;t=60;a=0;w=60, "team";r=48;t=1;a=48;w=1',
    });
    expect(Math.abs(headers['x-ratelimit-reset'] - Date.parse(headers.date) / 1000 - 60)).toBeLessThanOrEqual(3);
  });

  it('keeps one counter for all routes of a policy', async () => {
    const api = await startWith();
    expect(await statuses(api, '/search', '/search', '/plain', '/other', '/plain', '/other')).toEqual([
      200, 429, 200, 200, 200, 429,
    ]);
    await api
      .get('/plain')
      .expect('Retry-After', /^3[56]\d\d$/)
      .expect(429, /hourly/);
    await api.withKey('bob').get('/plain').expect(200);
  });

  it('answers a cost above the limit with 403 and no Retry-After', async () => {
    expect((await (await startWith()).get('/huge').expect(403)).headers).not.toHaveProperty('retry-after');
  });

  it('limits requests without a caller by address, which leaves callers alone', async () => {
    const api = await startWith();
    expect(await statuses(api.withKey(undefined), '/plain', '/search', '/plain')).toEqual([200, 200, 429]);
    await api.get('/plain').expect(200);
  });

  it('skips the plan for a bare @SkipThrottle()', async () => {
    const api = await startWith();
    expect(await statuses(api, ...Array(6).fill('/skipped'))).toEqual(Array(6).fill(200));
    await api.get('/plain').expect('X-RateLimit-Used', '1');
  });

  it('applies @Throttle and stock throttlers first, and charges the plan nothing for their refusals', async () => {
    const api = await startWith({ throttlers: [{ name: 'burst', limit: 2, ttl: 60_000 }] });
    expect(await statuses(api, '/login', '/login', '/other', '/other', '/other')).toEqual([200, 429, 200, 200, 429]);
    await api.get('/plain').expect('X-RateLimit-Used', '4');
  });
});

describe('the module', () => {
  it('is a ThrottlerGuard', () => expect(PlanThrottlerGuard.prototype).toBeInstanceOf(ThrottlerGuard));

  it('refuses to start with a mistyped category or an impossible plan', async () => {
    @Controller()
    class Typo {
      @Get() @RateLimit({ category: 'serch' }) find() {}
    }
    await expect(
      start(new FastifyAdapter(), PlanThrottlerModule.forRoot(options), { controller: Typo }),
    ).rejects.toThrow(/Typo.find.*"serch"/);
    await expect(
      start(new FastifyAdapter(), PlanThrottlerModule.forRoot({ ...options, categories: [] })),
    ).rejects.toThrow(/free.policies.search.categories/);
  });
});

describeWith('redis-server')('the stock guard on RedisThrottlerStorage', () => {
  let redis;
  beforeEach(async () => (redis = await RedisServer.start()));
  afterEach(() => redis.stop());

  function startWith(throttler) {
    const storage = new RedisThrottlerStorage(new Redis(redis.url, { lazyConnect: true, keyPrefix: 'app:' }));
    return start(new ExpressAdapter(), ThrottlerModule.forRoot({ throttlers: [throttler], storage }), {
      guard: ThrottlerGuard,
    });
  }

  it('slides, and does not lengthen the wait for a client that keeps asking', async () => {
    const api = await startWith({ limit: 2, ttl: 2_000 });
    await api.get('/plain').expect(200).expect('X-RateLimit-Remaining', '1').expect('X-RateLimit-Reset', '2');
    expect(await statuses(api, '/plain', '/plain', '/skipped')).toEqual([200, 429, 200]);
    expect(await redis.call('KEYS', 'app:ropeline:*')).toHaveLength(1);
    await eventually(() => api.get('/plain').expect(200));
  });

  it('blocks for a blockDuration that is set', async () => {
    const api = await startWith({ limit: 1, ttl: 1_000, blockDuration: 600_000 });
    await api.get('/plain').expect(200);
    await api.get('/plain').expect(429).expect('Retry-After', '600');
    await eventually(() => api.get('/plain').expect(429).expect('Retry-After', '598'));
  });
});
