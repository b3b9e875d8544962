import { Child, dataOf, eventually, inBothModes, Installation, Server, times } from '@ropeline/testing';

/** Inside the checkout, where the bundle finds its packages. */
const OUTPUT = 'dist/test/ordinary';
const launch = (env) => new Child(process.execPath, [`${OUTPUT}/ordinary-server.mjs`], { env });
const keyed = (request, key) => request.set('Idempotency-Key', key);
const policy = (category) => ({ scope: 'key', limit: 1_000, window: 3_600, categories: [category] });
const plans = { default_plan: 'a', plans: { a: { policies: { leads: policy('leads'), views: policy('log-view') } } } };

beforeAll(() =>
  new Child(process.execPath, [
    'tools/build/bundle.mjs',
    OUTPUT,
    'libs/platform/test/fixtures/ordinary-server.ts',
  ]).succeeded(),
);

inBothModes('an app in ordinary Nest', (mode) => {
  let installation, servers, api;
  const count = async () => (await dataOf(api.get('/v1/notes/count'))).id;

  beforeAll(async () => {
    installation = await Installation.create(mode, { plans });
    const accounts = await installation.serve();
    const workspace = await accounts.workspace();
    await accounts.process.stop();
    servers = await times(mode === 'postgres' ? 2 : 1, () => Server.of(launch(installation.env)));
    api = workspace.at(servers[0]);
  });
  afterAll(() => installation.destroy());

  it('keeps an Idempotency-Key on a POST that only uses a repository, across processes, unless it opts out', async () => {
    const before = await count();
    const replies = await times(20, (index) =>
      keyed(api.at(servers[index % servers.length]).post('/v1/notes'), 'plain').expect(201),
    );
    expect([new Set(replies.map(({ text }) => text)).size, await count()]).toEqual([1, before + 1]);
    await times(2, () => keyed(api.post('/v1/notes/unkept'), 'unkept').expect(200));
    expect(await count()).toBe(before + 3);
  });

  it('replays what was sent, after two writes and an interceptor', async () => {
    const before = await count();
    const first = await keyed(api.post('/v1/notes/twice'), 'twice').expect(200, /"id":-\d/);
    await keyed(api.post('/v1/notes/twice'), 'twice').expect(200, first.text).expect('Idempotent-Replayed', 'true');
    expect(await count()).toBe(before + 2);
  });

  it.each([409, 500])('answers and replays a %i that comes after a write, and does not write again', async (status) => {
    const before = await count();
    const post = () => keyed(api.post(`/v1/notes/then/${status}`), `then ${status}`).expect(status, /After the write/);
    expect((await post()).headers).not.toHaveProperty('idempotent-replayed');
    await post().expect('Idempotent-Replayed', 'true').expect('X-Should-Retry', 'false');
    expect(await count()).toBe(before + 1);
  });

  it("runs guards before a replay, and does not store a guard's refusal", async () => {
    const post = () => keyed(api.post('/v1/notes'), 'guarded');
    await post()
      .set('X-Locked', 'yes')
      .expect(403, /INSUFFICIENT_SCOPE/);
    await post().expect(201);
    await post().set('X-Locked', 'yes').expect(403);
    await post().expect(201).expect('Idempotent-Replayed', 'true');
  });

  it.each([
    [400, 'VALIDATION_FAILED'],
    [401, 'INVALID_API_KEY'],
    [403, 'INSUFFICIENT_SCOPE'],
    [404, 'NOT_FOUND'],
    [409, 'CONFLICT'],
    [410, 'REQUEST_REFUSED'],
    [413, 'PAYLOAD_TOO_LARGE'],
    [422, 'REQUEST_REFUSED'],
    [501, 'INTERNAL_ERROR'],
    [503, 'SERVICE_UNAVAILABLE'],
  ])('keeps the status and words of an HttpException: %i', async (status, code) => {
    const { body } = await api.get(`/v1/notes/status/${status}`).expect(status);
    expect(body).toMatchObject({ success: false, code, status_code: status, message: 'Its own words' });
  });

  it("answers a pipe's, a constraint's and a repository's errors as theirs, and lets a filter and middleware work", async () => {
    await api.get('/v1/notes/status/x').expect(400, /numeric string/);
    await api.post('/v1/notes', { slug: 'taken' }).expect(201);
    await api
      .post('/v1/notes', { slug: 'taken' })
      .expect(409, /CONFLICT/)
      .expect('X-Should-Retry', 'false');
    await api.get('/v1/notes/missing').expect(404);
    await api.get('/v1/notes/tea').expect(418, { tea: true });
    await api.get('/v1/notes/count').expect('X-Middleware', 'ran');
  });

  it('obeys @RateLimit, @Throttle and @SkipThrottle', async () => {
    await api
      .get('/v1/notes/costly')
      .expect('RateLimit-Policy', /^"views"/)
      .expect('X-RateLimit-Used', '7');
    await times(2, () =>
      api
        .get('/v1/notes/throttled')
        .expect(200, 'Plain text')
        .expect('RateLimit-Policy', /^"leads"/),
    );
    await api
      .get('/v1/notes/throttled')
      .expect(429, /RATE_LIMIT_EXCEEDED/)
      .expect('Retry-After', /\d/);
    expect((await api.get('/v1/notes/count')).headers).not.toHaveProperty('ratelimit');
    await api.withKey(undefined).get('/v1/notes/count').expect(401);
  });

  it('obeys @HttpCode, and runs a job that its write queued', async () => {
    const before = await count();
    for (let repeat = 0; repeat < 2; repeat++)
      await keyed(api.post('/v1/notes/later', { slug: 'later' }), 'later').expect(202);
    await eventually(async () => expect(await count()).toBe(before + 1));
  });
});

it.each([
  ['no access', 'Faulty.route does not say who may call it'],
  ['unknown scope', 'needs the scope notes:read, which no app declares'],
  ['unknown category', 'is in the category notes, which no app declares'],
  ['raw post', 'is a POST whose reply cannot be replayed'],
  ['unchecked body', 'takes a body or query that nothing checks'],
  ['unlisted entity', 'List the entity Note'],
  ['stale manifest', 'npm run generate'],
  ['scope without category', 'puts notes:read under the category notes'],
  ["another app's scope", 'puts note.created under the scope leads:read'],
])('a mistake stops the start, with its cause: %s', async (FAULT, cause) => {
  const child = launch({ ...(await Installation.create('embedded')).env, FAULT });
  expect([await child.exited, child.stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(child.stderr).not.toMatch(/^\s+at /m);
});
