import {
  dataOf,
  describeMode,
  eventually,
  inBothModes,
  NO_LIMITS,
  OPERATOR_TOKEN,
  sql,
  times,
  useServer,
} from '@ropeline/testing';

const hourly = (limit) => ({ policies: { hourly: { scope: 'key', limit, window: 3600 } } });

inBothModes("the dashboard's sign-in", (mode) => {
  const running = useServer(mode, { plans: { default_plan: 'small', plans: { small: hourly(5), closed: hourly(0) } } });
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  const keyWith = (grant) => dataOf(api.post('/v1/keys', { name: 'Test', ...grant }));

  async function signIn(secret) {
    const { headers } = await api
      .withKey(secret)
      .post('/session')
      .expect(200)
      .expect('Set-Cookie', /; HttpOnly; SameSite=Strict/);
    const cookie = headers['set-cookie'][0].split(';')[0];
    const browser = (method, path, body?, environment = 'production') =>
      running.server.anonymous.send(method, path, body).set({ Cookie: cookie, 'X-Ropeline-Environment': environment });
    return Object.assign(browser, { cookie });
  }

  it("needs account:read, and has its key's scopes and no more", async () => {
    await api
      .withKey((await keyWith({})).secret)
      .post('/session')
      .expect(403);
    await api.withKey('wrong').post('/session').expect(401);
    const browser = await signIn((await keyWith({ scopes: ['account:read', 'leads:read'] })).secret);
    await browser('get', '/v1/leads').expect(200);
    await browser('post', '/v1/leads', { name: 'Ada' }).expect(403);
    await browser('get', '/v1/admin/workspaces').expect(403);
  });

  it('is safe from requests that another site makes', async () => {
    const browser = await signIn(api.secret);
    await running.server.anonymous.post('/v1/leads', { name: 'Forged' }).set('Cookie', browser.cookie).expect(401);
    await browser('post', '/v1/leads', { name: 'Forged' }).set('Sec-Fetch-Site', 'same-site').expect(401);
    const preflight = await running.server.anonymous.send('options', '/v1/leads').set('Origin', 'https://evil.example');
    expect(preflight.headers).not.toHaveProperty('access-control-allow-credentials');
    await api.withKey(browser.cookie.split('=')[1]).get('/v1/leads').expect(401);
  });

  it('ends with its key, or on signing out', async () => {
    const key = await keyWith({ scopes: ['account:read'] });
    const [revoked, leaving] = [await signIn(key.secret), await signIn(api.secret)];
    await revoked('get', '/session').expect(200);
    await api.delete(`/v1/keys/${key.id}`);
    await leaving('delete', '/session').expect(200);
    for (const browser of [revoked, leaving]) await browser('get', '/v1/status').expect(401);
  });

  it('carries on with the new key where it rotates its own, and nowhere else', async () => {
    const [mine, another] = [await signIn(api.secret), await signIn(api.secret)];
    const { id } = await dataOf(mine('post', `/v1/keys/${api.keyId}/rotate`, {}));
    await mine('delete', `/v1/keys/${api.keyId}`).expect(200);
    expect(await dataOf(mine('get', '/session'))).toMatchObject({ key_id: id });
    await another('get', '/session').expect(401);
  });

  it('counts as a use of its key', async () => {
    const key = await keyWith({ scopes: ['account:read'] });
    const browser = await signIn(key.secret);
    const lastUse = async () => (await dataOf(api.get(`/v1/keys/${key.id}`))).last_used_at ?? '';
    await eventually(async () => expect(await lastUse()).not.toBe(''));
    const atSignIn = await lastUse();
    await browser('get', '/v1/status').expect(200);
    await eventually(async () => expect((await lastUse()) > atSignIn).toBe(true));
  });

  it("reads one more plan's worth when its key is out of quota, however often it signs in, and that shows in usage", async () => {
    await times(5, () => api.get('/v1/leads').expect(200));
    const browsers = [await signIn(api.secret), await signIn(api.secret)];
    const replies = await times(8, (index) => browsers[index % 2]('get', '/v1/leads/changes'));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429, 429, 429]);
    await browsers[0]('get', '/v1/leads').expect(429, /The dashboard has used its 5 requests per hour/);
    await eventually(async () => {
      const { body } = await browsers[0]('get', '/v1/usage').expect('RateLimit-Policy', /^"dashboard"/);
      expect(body.data.totals).toMatchObject({ allowed: 10, refused: 4 });
    });
  });

  it('tells a suspended key that is over its limit of the suspension', async () => {
    await times(5, () => api.get('/v1/leads').expect(200));
    await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, { suspended: true }).expect(200);
    const { headers } = await api.get('/v1/leads').expect(403, /WORKSPACE_SUSPENDED/);
    expect(headers).not.toHaveProperty('retry-after');
  });

  it('charges writes and exports to the key, and no reads', async () => {
    const browser = await signIn(api.secret);
    await browser('get', '/v1/leads').expect(200);
    await browser('post', '/v1/leads', { name: 'Ada' }).expect('X-RateLimit-Used', '1');
    await browser('get', '/v1/leads/export').expect('X-RateLimit-Used', '2');
    await (
      await signIn((await running.server.workspace('closed')).secret)
    )('get', '/v1/leads').expect(403, /PLAN_REQUIRED/);
  });

  it('lets a production key switch to the sandbox, never the other way', async () => {
    const browser = await signIn(api.secret);
    await browser('post', '/v1/leads', { name: 'Test' }, 'sandbox').expect(201);
    expect(await api.all('/v1/leads')).toEqual([]);
    const sandbox = await signIn(
      (await keyWith({ environment: 'sandbox', scopes: ['account:read', 'leads:read'] })).secret,
    );
    expect(await dataOf(sandbox('get', '/v1/leads', undefined, 'sandbox'))).toHaveLength(1);
    await sandbox('get', '/v1/leads').expect(403);
  });

  it("takes the operator's token, for the operator's routes alone", async () => {
    const browser = await signIn(OPERATOR_TOKEN);
    await browser('get', '/v1/admin/workspaces').expect(200);
    await browser('get', '/v1/leads').expect(401);
  });

  it("takes the first start's link once, and as nothing but a link", async () => {
    const [, code] = /#code=(\S+)/.exec(running.server.process.stdout);
    await running.server.anonymous
      .get('/v1/status')
      .set({ Cookie: `ropeline_session=${code}`, 'X-Ropeline-Environment': 'production' })
      .expect(401);
    await (await signIn(code))('get', '/v1/keys').expect(200);
    await api.withKey(code).post('/session').expect(401);
  });
});

describeMode('postgres')("the limits on the dashboard's sign-in", () => {
  const running = useServer('postgres', { plans: NO_LIMITS, env: { ROPELINE_TRUST_PROXY: '127.0.0.1' } });
  const signIns = () => sql(running.installation.env.DATABASE_URL, 'SELECT * FROM sign_ins ORDER BY token_hash');
  const cookieOf = async (client) => (await client.post('/session').expect(200)).headers['set-cookie'][0].split(';')[0];
  const browser = (method, path, cookie) =>
    running.server.anonymous.send(method, path).set({ Cookie: cookie, 'X-Ropeline-Environment': 'production' });
  const FROM_SPENT_ADDRESS = { 'X-Forwarded-For': '192.0.2.1' };
  let api;

  async function spendAccountLimit() {
    await running.server.operator
      .patch(`/v1/admin/workspaces/${api.id}`, { overrides: { account: { limit: 1 } } })
      .expect(200);
    await api.get('/v1/status');
    await api.get('/v1/status').expect(429);
  }

  beforeAll(async () => {
    const keyless = () => running.server.anonymous.get('/v1/status').set(FROM_SPENT_ADDRESS);
    await times(300, keyless);
    await keyless().expect(429);
  });
  beforeEach(async () => (api = await running.server.workspace()));

  it('stores nothing for a key that is over its limit', async () => {
    await spendAccountLimit();
    const before = await signIns();
    expect((await api.post('/session').expect(429)).headers).not.toHaveProperty('set-cookie');
    expect(await signIns()).toEqual(before);
  });

  it('counts a link against the address, and does not spend one that it refuses', async () => {
    const link = api.withKey(/#code=(\S+)/.exec(running.server.process.stdout)[1]);
    await link.post('/session').set(FROM_SPENT_ADDRESS).expect(429);
    await link.post('/session').expect(200);
  });

  it('limits signing out by the key', async () => {
    const cookie = await cookieOf(api);
    await spendAccountLimit();
    await browser('delete', '/session', cookie).expect(429);
    await browser('get', '/v1/leads', cookie).expect(200);
  });

  it('limits signing out by the address, where the cookie is unknown', () =>
    browser('delete', '/session', 'ropeline_session=unknown').set(FROM_SPENT_ADDRESS).expect(429));

  it('counts a sandbox sign-in that asks for production', async () => {
    const { secret } = await dataOf(
      api.post('/v1/keys', { name: 'Test', environment: 'sandbox', scopes: ['account:read'] }),
    );
    const cookie = await cookieOf(api.withKey(secret));
    const refused = () => browser('get', '/v1/keys', cookie).expect(403, /INSUFFICIENT_SCOPE/);
    const { headers } = await refused().expect('X-RateLimit-Used', /^\d+$/);
    await refused().expect('X-RateLimit-Used', String(Number(headers['x-ratelimit-used']) + 1));
  });
});
