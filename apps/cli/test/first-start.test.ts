import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApiClient,
  Child,
  dataOf,
  describeMode,
  Installation,
  scratchFolder,
  Server,
  sql,
  times,
} from '@ropeline/testing';

const unconfigured = { ROPELINE_ADMIN_TOKEN: undefined };

function secretsIn(output) {
  return {
    token: /token \(shown only this once\): (\S+)/.exec(output)?.[1],
    key: /API key \(shown only this once\): (\S+)/.exec(output)?.[1],
    waitlist: /Waitlist: (\S+)/.exec(output)?.[1],
  };
}

/** What a new user does with the printed key, on whichever processes serve each app. */
async function walkThrough({ key, waitlist }, servers) {
  const [leads, subscribers, accounts] = servers.map(({ url }) => new ApiClient(url, key));

  const created = await leads
    .post('/v1/leads', { email: 'grace@example.com' })
    .expect(201)
    .expect('X-RateLimit-Limit', '1000');
  const left = Number(created.headers['x-ratelimit-remaining']);
  const path = `/v1/leads/${created.body.data.id}`;
  await leads
    .get('/v1/leads')
    .expect(200)
    .expect('X-RateLimit-Remaining', String(left - 1));
  await leads
    .get(path)
    .expect(200)
    .expect('X-RateLimit-Remaining', String(left - 2));
  await leads.patch(path, { status: 'contacted' }).expect(200);
  await leads.delete(path).expect(200);
  const signUp = await subscribers.post(`/v1/waitlist/${waitlist}/sign-up`, { email: 'ada@example.com' }).expect(201);
  expect(signUp.body.data.position).toBe(1);
  expect(signUp.headers['x-ratelimit-remaining']).toBe('29');

  // The workspace may send 100 a second.
  for (let remaining = left - 4; remaining > 0; remaining -= 100) {
    await sleep(1_010);
    await times(Math.min(100, remaining), () => leads.get('/v1/leads?limit=1').expect(200));
  }
  await sleep(1_010);

  const { body, headers } = await leads.get('/v1/leads').expect(429);
  const [reset, wait] = [Number(headers['x-ratelimit-reset']), Number(headers['retry-after'])];
  expect(body).toEqual({
    success: false,
    error: 'Rate limit exceeded',
    message: 'This key has used its 1000 requests per hour.',
    code: 'RATE_LIMIT_EXCEEDED',
    type: 'rate_limit_error',
    status_code: 429,
    details: {
      policy: 'hourly',
      limit: 1000,
      remaining: 0,
      reset_time: reset,
      window_size: 3600,
      retry_after: wait,
      resetTime: reset,
      retryAfter: wait,
      upgrade_url: expect.stringMatching(/\/#\/plans\?workspace=ws_/),
    },
    request_id: headers['x-request-id'],
    suggestion: 'Retry after the reset time, or upgrade to the pro plan.',
  });
  const status = await dataOf(subscribers.get('/v1/status'));
  expect(status.rate_limits).toContainEqual(
    expect.objectContaining({ policy: 'hourly', used: 1000, remaining: 0, reset_time: reset }),
  );

  await accounts.put('/v1/plan', { plan: 'pro' }).expect(200);
  await leads.get('/v1/leads').expect(200).expect('X-RateLimit-Limit', '10000').expect('X-RateLimit-Used', '1001');
}

describe('the first start on a laptop', () => {
  let installation, server, secrets;
  const folder = join(scratchFolder(), 'not-there-yet');

  beforeAll(async () => {
    installation = await Installation.create('embedded', { env: { ...unconfigured, ROPELINE_DATA_DIR: folder } });
    server = await installation.serve();
    secrets = secretsIn(server.process.stdout);
  });
  afterAll(() => installation.destroy());

  it('prints a curl line that works as pasted', async () => {
    const [line] = /^curl .*/m.exec(server.process.stdout);
    expect(await new Child('sh', ['-c', line]).succeeded()).toMatch(/^HTTP\/1.1 201[^]*x-ratelimit-remaining: 999/);
  });

  it("prints the operator's token", () =>
    server.anonymous.withKey(secrets.token).get('/v1/admin/workspaces').expect(200));

  it('takes a user from the first lead to the limit, and past it with an upgrade', () =>
    walkThrough(secrets, [server, server, server]));

  it('keeps the folder private, and the secrets out of it and out of the log', () => {
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const contents = [
      server.process.stderr,
      ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))),
    ];
    expect(contents.filter((content) => content.includes(secrets.key) || content.includes(secrets.token))).toHaveLength(
      0,
    );
  });

  it('shows no secret on a later start, says how to get a key, and remembers what was used', async () => {
    expect(await server.process.stop()).toBe(0);
    const again = await installation.serve();
    expect(secretsIn(again.process.output)).toEqual({});
    expect(again.process.stdout).toContain('ropeline keys create');
    await again.anonymous.withKey(secrets.key).get('/v1/leads').expect(200).expect('X-RateLimit-Used', '1002');
    await again.anonymous.withKey(secrets.token).get('/v1/admin/workspaces').expect(200);
  });
});

describeMode('postgres')('the first start of three processes at once', () => {
  let installation, servers;

  beforeAll(async () => {
    installation = await Installation.create('postgres', { env: unconfigured });
    servers = await Promise.all(['leads', 'subscribers', 'accounts'].map((app) => installation.serve([app])));
  });
  afterAll(() => installation.destroy());

  it('migrates and seeds once', async () => {
    const output = servers.map(({ process }) => process.stdout).join('');
    expect(output.match(/shown only this once/g)).toHaveLength(2);
    expect(await sql(installation.env.DATABASE_URL, 'SELECT FROM workspaces')).toHaveLength(1);
  });

  it('shares one set of counters', () =>
    walkThrough(secretsIn(servers.map(({ process }) => process.stdout).join('')), servers));

  it("serves only its own app's routes in each, and the whole API's document in all", async () => {
    await servers[0].anonymous.get('/v1/keys').expect(404);
    expect((await servers[0].anonymous.get('/openapi.json')).body.paths).toHaveProperty(['/v1/keys']);
  });

  it.each(['leads', 'subscribers', 'accounts'])('runs %s from its own main.ts too', async (app) => {
    const output = `dist/test/${app}`;
    await new Child(process.execPath, ['tools/build/bundle.mjs', output, `apps/${app}/src/main.ts`]).succeeded();
    const alone = await Server.of(new Child(process.execPath, [`${output}/main.mjs`], { env: installation.env }));
    await alone.anonymous.get('/ready').expect(200);
    expect(await alone.process.stop()).toBe(0);
  });
});
