import { dataOf, eventually, inBothModes, OPERATIONS, SCOPES, times, useServer } from '@ropeline/testing';

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

it("has a scope for all that an operation needs, with the apps' before the account's", () => {
  expect(SCOPES.join(' ')).toMatch(
    /^leads:read leads:write subscribers:read subscribers:write .*account:read account:write$/,
  );
  expect(new Set(OPERATIONS.map(({ access }) => access))).toEqual(new Set([...SCOPES, 'any-key', 'operator']));
});

inBothModes('keys', (mode) => {
  const running = useServer(mode);
  let owner;
  beforeEach(async () => (owner = await running.server.workspace()));

  async function makeKey(grant = {}, by = owner) {
    const key = await dataOf(by.post('/v1/keys', { name: 'Test', ...grant }));
    return Object.assign(owner.withKey(key.secret), { key });
  }

  it("shows a secret once, and gives every scope but the account's by default", async () => {
    const { key } = await makeKey();
    expect(key).toMatchObject({
      secret: expect.stringMatching(/^sk-workspace_\w{48}$/),
      environment: 'production',
      scopes: SCOPES.filter((scope) => !scope.startsWith('account:')),
    });
    const { text, body } = await owner.get('/v1/keys').expect(200);
    expect(body.data).toMatchObject([
      { id: key.id, hint: `sk-workspace_...${key.secret.slice(-4)}` },
      { scopes: SCOPES },
    ]);
    expect(text).not.toMatch(/secret|hash/);
  });

  it('notes when a key was last used', async () => {
    const api = await makeKey();
    expect(api.key.last_used_at).toBeNull();
    await api.get('/v1/status');
    await eventually(async () =>
      expect((await dataOf(owner.get('/v1/keys')))[0].last_used_at).toEqual(expect.any(String)),
    );
  });

  it('ends a warm key at its expiry', async () => {
    await owner.post('/v1/keys', { name: 'Late', expires_at: inSeconds(-1) }).expect(400);
    const api = await makeKey({ expires_at: inSeconds(2) });
    await api.get('/v1/status').expect(200);
    await eventually(() => api.get('/v1/status').expect(401));
  });

  it('rotates at once by default, and carries the counters over', async () => {
    const old = await makeKey({ scopes: ['leads:read'] });
    await old.get('/v1/leads').expect('X-RateLimit-Used', '1');
    const successor = await dataOf(owner.post(`/v1/keys/${old.key.id}/rotate`).expect(201));
    expect(successor).toMatchObject({ name: 'Test', scopes: ['leads:read'] });
    await old.get('/v1/leads').expect(401);
    await owner.withKey(successor.secret).get('/v1/leads').expect(200).expect('X-RateLimit-Used', '2');
    await owner.post(`/v1/keys/${old.key.id}/rotate`).expect(400);
  });

  it('lets both keys work on one quota during the grace period', async () => {
    const old = await makeKey();
    const { secret } = await dataOf(owner.post(`/v1/keys/${old.key.id}/rotate`, { grace_seconds: 3 }));
    await old.get('/v1/leads').expect(200).expect('X-RateLimit-Used', '1');
    await owner.withKey(secret).get('/v1/leads').expect('X-RateLimit-Used', '2');
    await eventually(() => old.get('/v1/status').expect(401));
    await owner.withKey(secret).get('/v1/status').expect(200);
  });

  it('gives a key that rotates itself a minute', async () => {
    const successor = await dataOf(owner.post(`/v1/keys/${owner.keyId}/rotate`));
    const old = (await dataOf(owner.get('/v1/keys'))).find(({ id }) => id === owner.keyId);
    expect(old.replaced_by).toBe(successor.id);
    expect(Math.round((Date.parse(old.expires_at) - Date.parse(successor.created_at)) / 1000)).toBe(60);
  });

  it('lets a key neither make nor manage one with more than it has', async () => {
    const narrow = await makeKey({ scopes: ['account:write', 'leads:read'] });
    await narrow.post('/v1/keys', { name: 'More', scopes: ['leads:write'] }).expect(403);
    await narrow.post('/v1/keys', { name: 'The default is more' }).expect(403);
    await narrow.post(`/v1/keys/${owner.keyId}/rotate`).expect(403);
    await narrow.delete(`/v1/keys/${owner.keyId}`).expect(403);
    await narrow.post('/v1/keys', { name: 'Less', scopes: ['leads:read'] }).expect(201);
  });

  it('lets a key neither make nor manage one that outlives it', async () => {
    const brief = await makeKey({ scopes: SCOPES, expires_at: inSeconds(600) });
    await brief.post('/v1/keys', { name: 'For ever' }).expect(403);
    await brief.post('/v1/keys', { name: 'Longer', expires_at: inSeconds(700) }).expect(403);
    await brief.post(`/v1/keys/${owner.keyId}/rotate`).expect(403);
    await brief.post('/v1/keys', { name: 'Shorter', expires_at: inSeconds(500) }).expect(201);
    expect((await dataOf(brief.post(`/v1/keys/${brief.key.id}/rotate`))).expires_at).toBe(brief.key.expires_at);
  });

  it('keeps a sandbox key away from production', async () => {
    const sandbox = await makeKey({ environment: 'sandbox', scopes: SCOPES });
    expect(sandbox.secret).toMatch(/^sk-sandbox_/);
    await sandbox.post('/v1/keys', { name: 'Real', environment: 'production' }).expect(403);
    await sandbox.put('/v1/plan', { plan: 'pro' }).expect(403);
    expect((await makeKey({}, sandbox)).key.environment).toBe('sandbox');
    expect((await sandbox.all('/v1/keys')).map(({ environment }) => environment)).toEqual(['sandbox', 'sandbox']);

    await owner.post('/v1/leads', { email: 'ada@example.com' }).expect(201);
    await sandbox
      .post('/v1/leads', { email: 'ada@example.com' })
      .expect(201)
      .expect('X-Rate-Limit-Limit', '25')
      .expect('X-Rate-Limit-Remaining', '24');
  });

  it("holds a workspace to its plan's number of keys, revoked ones included, but not the operator", async () => {
    const replies = await times(15, () => owner.post('/v1/keys', { name: 'Racing' }));
    const made = replies.filter(({ status }) => status === 201).map(({ body }) => body.data.id);
    expect(made).toHaveLength(9);
    expect(replies.find(({ status }) => status !== 201).body.code).toBe('PLAN_REQUIRED');

    await owner.delete(`/v1/keys/${made[0]}`).expect(200);
    await owner.post('/v1/keys', { name: 'In its place' }).expect(403);
    await owner.post(`/v1/keys/${made[1]}/rotate`).expect(201);
    await running.server.operator.post(`/v1/admin/workspaces/${owner.id}/keys`, { name: 'Granted' }).expect(201);
  });
});
