import { once } from 'node:events';
import { connect as connectTo, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { describeWith, eventually, RedisServer, times } from '@ropeline/testing';
import { Cluster, Redis } from 'ioredis';
import { Limiter, LimiterUnavailableError, RedisCounters, RedisSetupError, RedisThrottlerStorage } from '../src';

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
    await store.open(options.prefix ?? 'ropeline');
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

  it('gives back afterwards what was settled meanwhile, takes back nothing that it never had, and resets nothing', async () => {
    const limiter = await connect({
      plans: { basic: { policies: { p: { ...plans.basic.policies.p, algorithm: 'fixed' } } } },
    });
    const [shared] = await times(2, () => limiter.reserve(ada, undefined, 5));
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    expect([...(await outcomes(limiter, 1)), limiter.degraded]).toEqual(['limited', true]);
    await shared.settle(1);
    const local = await limiter.reserve(ada, undefined, 4);
    await expect(limiter.reset(ada)).rejects.toThrow(LimiterUnavailableError);

    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    await recovered(limiter);
    await local.settle(0);
    expect(await used(limiter)).toBe(6);
  });

  it('gives back in its own copy all of an earlier sliding reservation', async () => {
    const limiter = await connect({ plans: { basic: { policies: { p: { ...plans.basic.policies.p, window: 60 } } } } });
    const earlier = await limiter.reserve(ada, undefined, 6);
    // Long enough for a new bucket.
    await sleep(40);
    await outcomes(limiter, 4);
    await redis.process.stop('SIGKILL');
    await earlier.settle(1);
    expect([limiter.degraded, await used(limiter)]).toEqual([true, 5]);
  });

  it("takes nothing from Redis's counts for a reservation of an earlier outage", async () => {
    const limiter = await connect();
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    const local = await limiter.reserve(ada, undefined, 4);
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    await recovered(limiter);
    await limiter.reserve(ada, undefined, 10);
    await redis.process.stop('SIGKILL');
    await local.settle(0);
    expect([limiter.degraded, await used(limiter)]).toEqual([true, 10]);
  });

  it('forgets nothing in a reset that fails', async () => {
    const limiter = await connect();
    await outcomes(limiter, 10);
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    // The first is the call that finds Redis away.
    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(limiter.reset(ada)).rejects.toThrow(LimiterUnavailableError);
      expect(await outcomes(limiter, 1)).toEqual(['limited']);
    }
  });

  it('gives a reservation that can be settled in allow mode', async () => {
    const limiter = await connect({ outage: 'allow' });
    await redis.process.stop('SIGKILL');
    await expect((await limiter.reserve(ada)).settle(3)).resolves.toBeUndefined();
  });

  it('connects again when a switch-over leaves it on a replica', async () => {
    const next = await RedisServer.start();
    let primary = redis;
    const endpoint = createServer((client) =>
      pipeline(client, connectTo(primary.port, '127.0.0.1'), client, () => undefined),
    );
    await once(endpoint.listen(0, '127.0.0.1').unref(), 'listening');
    const limiter = await connect({}, new Redis(endpoint.address().port, '127.0.0.1', { lazyConnect: true }));

    primary = next;
    await redis.call('REPLICAOF', '127.0.0.1', next.port);
    await limiter.consume(ada);
    await recovered(limiter);
    await limiter.consume(ada);
    expect(await next.call('DBSIZE')).toBe(1);
    endpoint.close();
    await next.stop();
  });

  it.each([
    ['is killed', ({ primary }) => primary.process.stop('SIGKILL')],
    ['is replaced while it runs', ({ sentinel, name }) => sentinel.call('SENTINEL', 'FAILOVER', name)],
  ])('follows Sentinel, with the counts, when the primary %s', async (_, failOver) => {
    const group = await RedisServer.startSentinelGroup();
    const { name, primary, replica, sentinel } = group;
    const client = new Redis({ name, sentinels: [{ host: '127.0.0.1', port: sentinel.port }], lazyConnect: true });
    const limiter = await connect({}, client);
    await outcomes(limiter, 6);
    const [key] = await primary.call('KEYS', '*');
    await eventually(async () => expect(await replica.call('GET', key)).toBe(await primary.call('GET', key)));

    await failOver(group);
    await sentinel.process.printed(/\+switch-master/);
    // Sooner than Sentinel would demote the old primary and cut its connections.
    await eventually(async () => {
      await used(limiter);
      expect([limiter.degraded, (await replica.scriptCalls()) > 0]).toEqual([false, true]);
    }, 6_000);
    expect(await outcomes(limiter, 5)).toEqual(['admitted', 'admitted', 'admitted', 'admitted', 'limited']);
    expect(await used(await connect({}, new Redis(replica.url, { lazyConnect: true })))).toBe(10);

    await sentinel.call('ACL', 'SETUSER', 'default', '>secret');
    await expect(connect({}, client)).rejects.toThrow(/refused the user name or password/);
    await Promise.all([primary, replica, sentinel].map((server) => server.stop()));
  });

  describe('to be set up rightly', () => {
    const as = (password = 'secret') => new Redis(redis.url, { username: 'app', password, lazyConnect: true });
    const allow = (rules) => redis.call('ACL', 'SETUSER', 'app', 'on', '>secret', ...rules.split(' '));

    it.each([
      ['~* +@all', 'wrong', /refused the user name or password/],
      ['~* +@all -time', 'secret', /ACL denies/],
      ['~* +@all -evalsha', 'secret', /ACL denies.*evalsha/],
      ['~* +@all -pexpireat', 'secret', /ACL denies.*PEXPIREAT/],
      ['~other:* +@all', 'secret', /ACL denies.*keys/],
    ])('does not start under the ACL %s with the password %s', async (rules, password, cause) => {
      await allow(rules);
      await expect(connect({}, as(password))).rejects.toThrow(cause);
      await expect(new RedisThrottlerStorage(as(password)).onModuleInit()).rejects.toThrow(RedisSetupError);
    });

    it('does not start without a password that is needed, or with a client for a Cluster', async () => {
      await expect(connect({}, new Cluster([redis.url], { lazyConnect: true }))).rejects.toThrow(/is a single server/);
      await redis.call('CONFIG', 'SET', 'requirepass', 'secret');
      await expect(connect()).rejects.toThrow(/password/);
      await expect(connect({}, new Cluster([redis.url], { lazyConnect: true }))).rejects.toThrow(/password/);
    });

    it('works under an ACL of its prefix and its commands alone', async () => {
      await allow('~myapp:* +info +eval +evalsha +time +getrange +setrange +set +pexpireat +del');
      const limiter = await connect({ prefix: 'myapp' }, as());
      await (await limiter.reserve(ada, undefined, 5)).settle(2);
      expect([await used(limiter), limiter.degraded]).toEqual([2, false]);
    });
  });

  it('does not take a Cluster for a single server, and rides out the loss of a node', async () => {
    const nodes = await RedisServer.startCluster();
    for (const { url } of nodes)
      await expect(connect({}, new Redis(url, { lazyConnect: true }))).rejects.toThrow(/is a Cluster/);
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
