import { dataOf, inBothModes, times, useServer } from '@ropeline/testing';

const example = (mode, name) => useServer(mode, { plans: `examples/plans/${name}.yaml` });
const passed = (replies) => replies.filter(({ status }) => status === 200);

async function send(count, request) {
  const replies = [];
  while (replies.length < count) replies.push(...(await times(Math.min(50, count - replies.length), request)));
  return replies;
}

async function secondKey(api, grant = {}) {
  return api.withKey((await dataOf(api.post('/v1/keys', { name: 'Second', ...grant }))).secret);
}

for (const name of ['hourly-fixed', 'hourly-sliding']) {
  inBothModes(`examples/plans/${name}.yaml`, (mode) => {
    const running = example(mode, name);

    it('admits 1,000 an hour for each key, across all endpoints', async () => {
      const api = await running.server.workspace();
      const replies = await send(1_010, (index) => api.get(index % 2 ? '/v1/leads' : '/v1/waitlists'));
      expect(passed(replies)).toHaveLength(1_000);
      await (await secondKey(api)).get('/v1/leads').expect(200).expect('RateLimit-Policy', '"hourly";q=1000;w=3600');
    });

    it(name === 'hourly-fixed' ? 'resets whole' : 'frees each slot in its own time', async () => {
      const api = await running.server.workspace();
      const first = await api.get('/v1/leads');
      await new Promise((resolve) => setTimeout(resolve, 2_000));
      await api.get('/v1/leads');
      // At a limit of one, both slots must free before another request fits.
      await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, { overrides: { hourly: { limit: 1 } } });
      const refused = await api.get('/v1/leads').expect(429);
      const later = refused.headers['x-ratelimit-reset'] - first.headers['x-ratelimit-reset'];
      if (name === 'hourly-fixed') expect(later).toBe(0);
      else expect(later).toBeGreaterThanOrEqual(2);
    });
  });
}

inBothModes('examples/plans/per-category.yaml', (mode) => {
  const running = example(mode, 'per-category');

  it('gives the free plan no API access, but its status', async () => {
    const api = await running.server.workspace();
    expect((await api.get('/v1/leads').expect(403).expect('X-RateLimit-Limit', '0')).body.code).toBe('PLAN_REQUIRED');
    await api.get('/v1/waitlists').expect(403);
    await api.get('/v1/status').expect(200);
    await api.put('/v1/plan', { plan: 'basic' }).expect(403);
  });

  it.each([
    ['basic', 60, 30],
    ['business', 600, 120],
  ])('limits each category of the %s plan apart', async (plan, leads, subscribers) => {
    const api = await running.server.workspace(plan);
    expect(passed(await send(leads + 5, () => api.get('/v1/leads')))).toHaveLength(leads);
    expect(passed(await send(subscribers + 5, () => api.get('/v1/waitlists')))).toHaveLength(subscribers);
  });
});

inBothModes('examples/plans/per-workspace.yaml', (mode) => {
  const running = example(mode, 'per-workspace');

  it.each([
    ['production', 100],
    ['sandbox', 25],
  ])("holds all of a workspace's %s keys to %d a second", async (environment, limit) => {
    const owner = await running.server.workspace();
    const keys = [await secondKey(owner, { environment }), await secondKey(owner, { environment })];
    const started = performance.now();
    const replies = await send(400, (index) => keys[index % 2].get('/v1/leads'));
    const windows = Math.ceil((performance.now() - started) / 1000);
    expect(passed(replies).length).toBeGreaterThanOrEqual(limit);
    expect(passed(replies).length).toBeLessThanOrEqual(limit * windows);
    expect(replies.find(({ status }) => status === 429).body).toMatchObject({
      message: `This workspace has used its ${limit} requests per second.`,
      details: { retry_after: 1 },
    });
  });
});

inBothModes('examples/plans/monitor-only.yaml', (mode) => {
  const running = example(mode, 'monitor-only');

  it('refuses nothing, reports in the status, and stays out of the headers', async () => {
    const api = await running.server.workspace();
    const replies = await send(70, () => api.get('/v1/leads').expect(200));
    expect(Object.keys(replies[69].headers).filter((name) => /rate-?limit/.test(name))).toEqual([]);
    expect((await dataOf(api.get('/v1/status'))).rate_limits[0]).toMatchObject({
      policy: 'minute',
      mode: 'monitor',
      limit: 60,
      used: 70,
      remaining: 0,
    });
  });
});
