import { dataOf, inBothModes, useServer } from '@ropeline/testing';

inBothModes('workspaces and plans', (mode) => {
  const running = useServer(mode);
  let api, operator, path;
  beforeEach(async () => {
    ({ operator } = running.server);
    api = await running.server.workspace();
    path = `/v1/admin/workspaces/${api.id}`;
  });

  it('offers the default catalogue', async () => {
    const { default_plan, plans } = await dataOf(api.get('/v1/plans'));
    const summary = plans.map(({ name, self_serve, max_keys, policies: p }) => [
      name,
      self_serve,
      max_keys,
      p.hourly.limit,
      p.subscribers.limit,
      p['log-view'].limit,
      p.workspace.limit,
      p.workspace.sandbox_limit,
    ]);
    expect(default_plan).toBe('starter');
    expect(summary).toEqual([
      ['starter', true, 10, 1_000, 30, 100, 100, 25],
      ['pro', true, 10, 10_000, 60, 200, 100, 25],
      ['scale', true, 10, 20_000, 120, 400, 200, 50],
      ['enterprise', false, 100, 100_000, 1_200, 4_000, 1_000, 250],
    ]);
  });

  it('lets a workspace move among the self-serve plans, and only those', async () => {
    expect(await dataOf(api.put('/v1/plan', { plan: 'scale' }))).toMatchObject({ name: 'scale' });
    expect(await dataOf(api.get('/v1/status'))).toMatchObject({
      status: 'ok',
      plan: 'scale',
      environment: 'production',
      workspace: { id: api.id },
    });
    expect((await api.put('/v1/plan', { plan: 'enterprise' }).expect(403)).body.code).toBe('PLAN_REQUIRED');
    await api.put('/v1/plan', { plan: 'constructor' }).expect(400);

    await operator.patch(path, { plan: 'enterprise' }).expect(200);
    await api.put('/v1/plan', { plan: 'starter' }).expect(403);
  });

  it('merges overrides by policy, and checks their names and values', async () => {
    await operator.patch(path, { overrides: { hourly: { limit: 5 }, workspace: { sandbox_limit: 1 } } }).expect(200);
    const { overrides } = await dataOf(
      operator.put(path, { overrides: { workspace: null, subscribers: { mode: 'monitor' } } }),
    );
    expect(overrides).toEqual({ hourly: { limit: 5 }, subscribers: { mode: 'monitor' } });
    await api.get('/v1/leads').expect('X-RateLimit-Limit', '5');

    expect((await operator.patch(path, { overrides: { hurly: { limit: 5 } } }).expect(400)).body.message).toMatch(
      /overrides.hurly/,
    );
    await operator.patch(path, { overrides: { hourly: { limit: -1 } } }).expect(400);
  });

  it('takes back what it gave without a change', async () => {
    const workspace = await dataOf(operator.get(path));
    expect(await dataOf(operator.patch(path, workspace))).toEqual(workspace);
  });

  it('refuses the keys of a suspended workspace, and counts their requests', async () => {
    await operator.patch(path, { suspended: true }).expect(200);
    expect((await api.get('/v1/leads').expect(403).expect('X-RateLimit-Used', '1')).body.code).toBe(
      'WORKSPACE_SUSPENDED',
    );
  });

  it('deletes a workspace with its keys and data', async () => {
    await api.post('/v1/leads', { name: 'Ada', tags: ['a'] }).expect(201);
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    await api.post(`/v1/waitlist/${key}/sign-up`, { email: 'ada@example.com' }).expect(201);
    await operator.delete(path).expect(200);
    await api.get('/v1/status').expect(401);
    await operator.get(path).expect(404);
    await operator.get(`${path}/keys`).expect(404);
  });

  it("manages a workspace's keys for the operator, and no other's by that path", async () => {
    const other = await running.server.workspace();
    expect(await operator.all(`${path}/keys`)).toMatchObject([{ id: api.keyId }]);
    await operator.delete(`${path}/keys/${other.keyId}`).expect(404);
    await operator.delete(`${path}/keys/${api.keyId}`).expect(200);
    await api.get('/v1/status').expect(401);
    expect(await operator.all('/v1/admin/workspaces', { limit: 2 })).toContainEqual(
      expect.objectContaining({ id: other.id }),
    );
  });

  it('leaves a token that is set by the environment alone', () =>
    operator.post('/v1/admin/token').expect(400, /ROPELINE_ADMIN_TOKEN/));
});
