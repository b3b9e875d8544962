import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  dataOf,
  describeMode,
  eventually,
  inBothModes,
  Installation,
  RedisServer,
  times,
  useServer,
} from '@ropeline/testing';

const plan = (limit, rest = {}) => ({
  self_serve: true,
  policies: { hourly: { scope: 'key', limit, window: 3600 } },
  ...rest,
});
const plans = {
  default_plan: 'hundred',
  plans: {
    hundred: plan(100),
    million: plan(1e6),
    strict: plan(1, { block: { after: 5, within: 60, for: 600 } }),
    brief: { policies: { brief: { scope: 'key', limit: 1, window: 3 } } },
    monthly: { policies: { monthly: { scope: 'workspace', limit: 2, window: 'month' } } },
    days: { policies: { days: { scope: 'key', limit: 1, window: 30 * 86_400 } } },
    capped: { policies: { slots: { scope: 'key', limit: 2, window: 60, algorithm: 'concurrent' } } },
  },
};

/** A request whose body never comes. */
function stalledUpload({ url, secret }) {
  const headers = { authorization: `Bearer ${secret}`, 'content-type': 'application/json' };
  const upload = request(`${url}/v1/leads`, { method: 'POST', headers }).on('error', () => undefined);
  upload.write('{');
  return upload;
}

inBothModes('limits over HTTP', (mode) => {
  const running = useServer(mode, { plans, env: { ROPELINE_TRUST_PROXY: '127.0.0.1' } });

  it('counts a request with a valid key whatever its outcome', async () => {
    const api = await running.server.workspace();
    await api.post('/v1/leads', '{broken').expect(400).expect('X-RateLimit-Used', '1');
    await api.post('/v1/leads').type('xml').send('<lead/>').expect(415).expect('X-RateLimit-Used', '2');
    await api.get('/v1/leads/lead_none').expect(404).expect('X-RateLimit-Used', '3');
    await api.get('/v1/nothing').expect(404).expect('RateLimit-Policy', '"account";q=600;w=60');
  });

  it('counts by the month, and words a long window as people do', async () => {
    const api = await running.server.workspace('monthly');
    await times(2, () => api.get('/v1/leads').expect(200));
    const { body, headers } = await api.get('/v1/leads').expect(429, /2 requests per month/);
    const now = new Date(headers.date);
    const [start, end] = [0, 1].map((months) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months) / 1000);
    const period = { reset_time: end, window_size: end - start };
    expect([body.details, headers['ratelimit-policy']]).toMatchObject([period, `"monthly";q=2;w=${end - start}`]);
    const { rate_limits } = await dataOf(api.get('/v1/status'));
    expect(rate_limits[0]).toMatchObject({ ...period, window: 'month', algorithm: 'fixed', used: 2 });

    const other = await running.server.workspace('days');
    await other.get('/v1/leads').expect(200);
    await other.get('/v1/leads').expect(429, /per 30 days/);
  });

  it('caps the requests at once, and frees the slots of clients that leave', async () => {
    const api = await running.server.workspace('capped');
    const holds = (used) =>
      eventually(async () => expect((await dataOf(api.get('/v1/status'))).rate_limits[0]).toMatchObject({ used }));
    const uploads = await times(2, () => stalledUpload(api));
    await holds(2);
    await api
      .get('/v1/leads')
      .expect(429, /2 requests at once/)
      .expect('Retry-After', '1');
    for (const upload of uploads) upload.destroy();
    await holds(0);
    for (let request = 0; request < 3; request++) await api.get('/v1/leads/lead_none').expect(404);
  });

  it("resets one workspace's counters and blocks, for every key and both environments", async () => {
    const [api, neighbour] = await times(2, () => running.server.workspace('strict'));
    const sandbox = api.withKey((await dataOf(api.post('/v1/keys', { name: 'Test', environment: 'sandbox' }))).secret);
    await times(6, () => api.get('/v1/leads'));
    for (const client of [sandbox, neighbour]) await client.get('/v1/leads').expect(200);
    await eventually(() => api.get('/v1/leads').expect(429, /TEMPORARILY_BLOCKED/));

    await running.server.operator.post(`/v1/admin/workspaces/${api.id}/reset-usage`).expect(200);
    for (const client of [api, sandbox]) await client.get('/v1/leads').expect(200);
    await neighbour.get('/v1/leads').expect(429);
    await running.server.operator.post('/v1/admin/workspaces/ws_none/reset-usage').expect(404);
  });

  it('admits a caller that waits Retry-After, and not one that waits two seconds less', async () => {
    const api = await running.server.workspace('brief');
    await api.get('/v1/leads').expect(200);
    const wait = Number((await api.get('/v1/leads').expect(429)).headers['retry-after']);
    await sleep((wait - 2) * 1000);
    await api.get('/v1/leads').expect(429);
    await sleep(2_000);
    await api.get('/v1/leads').expect(200);
  });

  it('blocks a key that ignores its refusals, lets it see its status, and lifts the block with a change of plan', async () => {
    const api = await running.server.workspace('strict');
    await times(6, () => api.get('/v1/leads'));
    const blocked = () =>
      eventually(async () => expect((await api.get('/v1/leads').expect(429)).body.code).toBe('TEMPORARILY_BLOCKED'));
    await blocked();
    await api.get('/v1/status').expect(200);
    await api.put('/v1/plan', { plan: 'strict' }).expect(200);
    await api.get('/v1/leads').expect(429, /TEMPORARILY_BLOCKED/);
    await api.put('/v1/plan', { plan: 'hundred' }).expect(200);
    await api.get('/v1/leads').expect(200);
    await api.put('/v1/plan', { plan: 'strict' }).expect(200);
    await api.get('/v1/leads').expect(429, /RATE_LIMIT_EXCEEDED/);
  });

  it('ends wrong keys, unknown paths and unparsable bodies in 429, and serves a valid key from that address', async () => {
    const api = await running.server.workspace();
    const from = (request) => request.set('X-Forwarded-For', '192.0.2.1');
    const kinds = [
      () => from(api.withKey('sk-workspace_wrong').get('/v1/leads')),
      () => from(api.withKey(undefined).get('/nothing')),
      () => from(api.withKey(undefined).post('/v1/leads', '{broken')),
      () => from(api.withKey(undefined).get('/v1/leads/%E0')),
      () => from(api.withKey('a-guess').get('/v1/admin/workspaces')),
    ];
    for (let round = 0; round < 60; round++)
      await Promise.all(kinds.map((kind) => kind().expect(({ status }) => expect(status).not.toBe(429))));
    await Promise.all(kinds.map((kind) => kind().expect(429)));
    await from(api.get('/v1/leads')).expect(200);
    await from(running.server.operator.get('/v1/admin/workspaces')).expect(200);
    await from(running.server.anonymous.get('/health')).expect(200);
  });

  it.each([
    [['192.0.2.7', '192.0.2.7:4711', '::ffff:192.0.2.7', '203.0.113.9, 192.0.2.7']],
    [['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', '[2001:db8:1:2::5]:443', '2001:db8:1:2:0:0:0:7']],
    [['unknown', 'anything', '999.1.1.1']],
  ])('takes %j as one client', async (addresses) => {
    for (const [index, address] of addresses.entries()) {
      await running.server.anonymous
        .get('/v1/leads')
        .set('X-Forwarded-For', address)
        .expect('X-RateLimit-Used', String(index + 1));
    }
  });
});

describeMode('postgres')('limits over two processes', () => {
  const running = useServer('postgres', { plans });
  let servers;
  beforeAll(async () => (servers = [running.server, await running.installation.serve()]));
  const statusOf = async (api) => (await dataOf(api.get('/v1/status'))).status;
  const untilAll = (api, status) =>
    eventually(async () =>
      expect(await times(2, (index) => statusOf(api.at(servers[index])))).toEqual([status, status]),
    );

  it('admits exactly 100 of 500 parallel calls, with each Remaining once and one Reset', async () => {
    const api = await running.server.workspace();
    const replies = await times(500, (index) => api.at(servers[index % 2]).get('/v1/leads'));
    const remainders = replies
      .filter(({ status }) => status === 200)
      .map(({ headers }) => Number(headers['x-ratelimit-remaining']));
    expect(remainders.sort((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, index) => index));
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(400);
    expect(new Set(replies.map(({ headers }) => headers['x-ratelimit-reset'])).size).toBe(1);
  });

  it('holds a block in the process that saw no refusal', async () => {
    const api = await running.server.workspace('strict');
    await times(6, () => api.get('/v1/leads'));
    await sleep(1_000);
    await api
      .at(servers[1])
      .get('/v1/leads')
      .expect(429, /TEMPORARILY_BLOCKED/);
  });

  it('believes no X-Forwarded-For unless told to, and hints at the setting once', async () => {
    for (const used of [1, 2, 3])
      await running.server.anonymous
        .get('/v1/leads')
        .set('X-Forwarded-For', `192.0.2.${used}`)
        .expect('X-RateLimit-Used', String(used));
    await running.server.process.printed(/ROPELINE_TRUST_PROXY/);
    expect(running.server.process.stderr.match(/ROPELINE_TRUST_PROXY/g)).toHaveLength(1);
  });

  it('answers every request under load while Redis is flushed, frozen, starved and restarted, and says when it is degraded', async () => {
    const { redis } = running.installation;
    const api = await running.server.workspace('million');
    const observer = await running.server.workspace();
    const statuses = new Set();
    let loading = true;
    const load = times(8, async (worker) => {
      for (let sent = 0; loading && sent < 20_000; sent++)
        statuses.add((await api.at(servers[worker % 2]).get('/v1/leads/none')).status);
    });

    await redis.call('SCRIPT', 'FLUSH');
    for (const [fail, mend] of [
      [() => redis.process.signal('SIGSTOP'), () => redis.process.signal('SIGCONT')],
      [() => redis.call('CONFIG', 'SET', 'maxmemory', 1), () => redis.call('CONFIG', 'SET', 'maxmemory', 0)],
      [() => redis.process.stop('SIGKILL'), () => redis.launch()],
    ]) {
      await fail();
      await untilAll(observer, 'degraded');
      await mend();
      await untilAll(observer, 'ok');
    }
    loading = false;
    await load;

    expect([...statuses]).toEqual([404]);
    expect(running.server.process.stderr).toMatch(/Redis is away[^]*Redis is back/);
    await observer.get('/v1/leads').expect('X-RateLimit-Used', '1');
    await observer.at(servers[1]).get('/v1/leads').expect('X-RateLimit-Used', '2');
  });

  it('answers 503 in refuse mode, and still exits on SIGTERM, while Redis is frozen', async () => {
    const refusing = await running.installation.serve([], { ROPELINE_REDIS_OUTAGE: 'refuse' });
    const api = await refusing.workspace();
    running.installation.redis.process.signal('SIGSTOP');
    await api
      .get('/v1/leads')
      .expect(503, /SERVICE_UNAVAILABLE/)
      .expect('Retry-After', '1');
    await api.get('/ready').expect(503);
    await refusing.operator.post(`/v1/admin/workspaces/${api.id}/reset-usage`).expect(503, /while Redis is away/);
    expect(await statusOf(api)).toBe('degraded');
    expect(await refusing.process.stop()).toBe(0);
  });
});

describeMode('postgres')('limits on a Redis Cluster', () => {
  it('are shared', async () => {
    const nodes = await RedisServer.startCluster();
    const installation = await Installation.create('postgres', {
      env: { REDIS_URL: nodes[0].url, REDIS_CLUSTER: 'true' },
    });
    const [one, other] = await times(2, () => installation.serve());
    await times(12, async () => {
      const api = await one.workspace();
      await api.get('/v1/leads').expect(200);
      await api.at(other).get('/v1/leads').expect('X-RateLimit-Used', '2');
    });
    await installation.destroy();
    await Promise.all(nodes.map((node) => node.stop()));
  });
});
