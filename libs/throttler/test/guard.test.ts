import 'reflect-metadata';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { SkipThrottle, Throttle, ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { ApiClient, describeWith, eventually, RedisServer } from '@ropeline/testing';
import { Redis } from 'ioredis';
import { Limiter, PlanThrottlerGuard, PlanThrottlerModule, RateLimit, RedisThrottlerStorage } from '../src';

@Controller()
class Routes {
  @Get('plain') plain() {}
  @Get('other') other() {}
  @Get('search') @RateLimit({ category: 'search', cost: 2 }) search() {}
  @Get('huge') @RateLimit({ cost: 6 }) huge() {}
  @Get('skipped') @SkipThrottle() skipped() {}
  @Get('login') @Throttle({ default: { limit: 1, ttl: 60_000 } }) login() {}
  @Get('sized') @RateLimit({ cost: async ({ query }) => Number(query.n) }) sized() {}
  @Get('slow') slow() {
    return new Promise((resolve) => running.push(resolve));
  }
  @Get('broken') broken() {
    throw new Error('Broken');
  }
}

/** Ends each request to `/slow` that has begun. */
const running = [];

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
afterEach(() => {
  for (const end of running.splice(0)) end();
  return app?.close();
});

async function start(adapter, module, { guard = PlanThrottlerGuard, controller = Routes, middleware } = {}) {
  const providers = middleware ? [] : [{ provide: APP_GUARD, useClass: guard }];
  @Module({ imports: [module], controllers: [controller], providers })
  class App {
    configure(consumer) {
      if (middleware) consumer.apply(middleware).forRoutes('*');
    }
  }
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
  const startWith = (more = {}, parts = {}) =>
    start(new Adapter(), PlanThrottlerModule.forRoot({ ...options, ...more }), parts);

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
      .expect(429, /hourly.* limit is 5 per hour/);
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

  it('takes a cost from the request, which can never make it free', async () => {
    const api = await startWith();
    expect(await statuses(api, '/sized?n=-3', '/sized?n=many', '/sized?n=1e99', '/sized?n=0')).toEqual([
      400, 400, 403, 200,
    ]);
    await api.get('/sized?n=2.5').expect(200).expect('X-RateLimit-Used', '4');
    await api.get('/sized?n=2').expect(429);
  });

  it('admits from a middleware', async () => {
    const middleware = (request, response, next) =>
      app
        .get(PlanThrottlerGuard)
        .admit(request, response)
        .then(() => next(), next);
    const api = (await startWith({}, { middleware })).withKey(undefined);
    await api.get('/plain').expect(200).expect('X-RateLimit-Remaining', '1');
    await api.get('/nothing').expect(404);
    await api.get('/plain').expect(429).expect('Retry-After', '60');
  });

  describe('with a concurrent policy', () => {
    const policies = { slots: { scope: 'key', limit: 2, window: 1, algorithm: 'concurrent' } };
    const startCapped = (more) => startWith({ plans: { free: { policies } }, ...more });
    const holds = (count) =>
      eventually(async () =>
        expect((await app.get(Limiter).usage({ key: 'Bearer ada', plan: 'free' }))[0].used).toBe(count),
      );
    const begun = (count) => eventually(() => expect(running).toHaveLength(count));

    async function pipelined(count) {
      const socket = connect(new URL(await app.getUrl()).port, '127.0.0.1');
      await once(socket, 'connect');
      socket.write('GET /slow HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ada\r\n\r\n'.repeat(count));
      return socket;
    }

    it('holds a slot until the reply ends, even past the window, and frees it after an error', async () => {
      const api = await startCapped();
      expect(await statuses(api, '/broken', '/broken', '/broken')).toEqual([500, 500, 500]);
      const slow = Promise.all([api.get('/slow').expect(200), api.get('/slow').expect(200)]);
      await begun(2);
      await new Promise((resolve) => setTimeout(resolve, 1_100));
      await api
        .get('/plain')
        .expect(429, /2 at once/)
        .expect('Retry-After', '1')
        .expect('RateLimit-Policy', '"slots";q=2;qu="concurrent-requests"');
      for (const end of running) end();
      await slow;
      await api.get('/plain').expect(200).expect('X-RateLimit-Used', '1');
    });

    it('frees the slots of a client that leaves, with its pipelined requests', async () => {
      await startCapped();
      const socket = await pipelined(2);
      await begun(2);
      await holds(2);
      socket.destroy();
      await holds(0);
    });

    it('frees the slot of a client that left before it was admitted', async () => {
      const identify = async (request) => {
        socket.destroy();
        await once(request.socket, 'close');
        return options.identify(request);
      };
      await startCapped({ identify });
      const socket = await pipelined(1);
      await begun(1);
      await holds(0);
    });
  });
});

describe("the stock guard's options and hooks", () => {
  const startWith = (more, guard) =>
    start(new FastifyAdapter(), PlanThrottlerModule.forRoot({ ...options, ...more }), { guard });
  const isProbe = (context) => context.switchToHttp().getRequest().headers['user-agent'] === 'probe';

  class Skipping extends PlanThrottlerGuard {
    shouldSkip = async (context) => isProbe(context);
  }
  class Wording extends PlanThrottlerGuard {
    async getErrorMessage(_, { limit, ttl }) {
      return `Only ${limit} in ${ttl}`;
    }
  }

  it.each([
    ['skipIf', { skipIf: isProbe }],
    ['ignoreUserAgents', { ignoreUserAgents: [/probe/g] }],
    ["a subclass's shouldSkip", {}, Skipping],
  ])('skip the plan and the throttlers by %s', async (_, more, guard = undefined) => {
    const api = await startWith(more, guard);
    for (let request = 0; request < 6; request++) await api.get('/login').set('User-Agent', 'probe').expect(200);
    await api.get('/login').expect(200).expect('X-RateLimit-Used', '1');
    await api.get('/login').expect(429);
  });

  it('tell clients apart by getTracker', async () => {
    const api = (await startWith({ getTracker: ({ query }) => query.device })).withKey(undefined);
    const paths = [
      '/login?device=a',
      '/login?device=a',
      '/login?device=b',
      '/plain?device=a',
      '/plain?device=a',
      '/plain?device=b',
    ];
    expect(await statuses(api, ...paths)).toEqual([200, 429, 200, 200, 429, 200]);
  });

  it('count throttlers by generateKey, in the given storage', async () => {
    const increment = jest.fn(async () => ({ totalHits: 1, timeToExpire: 1, isBlocked: false }));
    await (await startWith({ storage: { increment }, generateKey: () => 'mine' })).get('/login').expect(200);
    expect(increment.mock.calls).toEqual([['mine', 60_000, 1, 60_000, 'default']]);
  });

  it('take an IPv6 network as one client, by ipv6SubnetPrefix', async () => {
    await startWith({ ipv6SubnetPrefix: 48 });
    const trackerOf = (ip) => app.get(PlanThrottlerGuard).getTracker({ ip });
    expect(await trackerOf('2001:db8:0:1::1')).toBe(await trackerOf('2001:db8:0:2::1'));
  });

  it.each([
    ['errorMessage', { errorMessage: (_, { limit, ttl }) => `Only ${limit} in ${ttl}` }],
    ["a subclass's getErrorMessage", {}, Wording],
  ])('word refusals by %s, and set no headers if told not to', async (_, more, guard = undefined) => {
    const api = await startWith({ ...more, setHeaders: false }, guard);
    await statuses(api, '/login', '/search');
    await api.get('/login').expect(429, /Only 1 in 60000/);
    const { headers } = await api.get('/search').expect(429, /Only 2 in 60000/);
    expect(Object.keys(headers).filter((name) => /rate|retry/.test(name))).toEqual([]);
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
