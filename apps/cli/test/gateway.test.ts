import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  ApiClient,
  Child,
  dataOf,
  describeWith,
  eventually,
  findProgram,
  freePort,
  Installation,
  OPENAPI,
  OPERATOR_TOKEN,
  scratchFolder,
} from '@ropeline/testing';
import { parse } from 'yaml';
import { nameServer } from './name-server';

const { services, networks } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });
const appNames = Object.keys(services).filter((name) => services[name].build);
const variableOf = (name) => name.toUpperCase().replaceAll('-', '_');

/** Whether an nginx can look an upstream's name up again, which came in 1.27.3. */
const canResolve = (version) =>
  /\d+\.\d+\.\d+/.exec(version)?.[0].localeCompare('1.27.3', 'en', { numeric: true }) >= 0;
const resolves = canResolve(findProgram('nginx') && spawnSync(findProgram('nginx'), ['-v']).stderr);

/** Here 127.0.0.1 stands for Compose's network, and 127.0.0.2 for anywhere else. */
async function startGateway(settings) {
  const values = {
    NETWORK: '127.0.0.1',
    PUBLISHED: '127.0.0.1:3000',
    RESOLVER: `127.0.0.1:${await freePort()}`,
    ...settings,
  };
  expect(Object.keys(values).sort()).toEqual(Object.keys(services.gateway.environment).sort());

  const folder = scratchFolder();
  const site = readFileSync('deploy/gateway.conf.template', 'utf8')
    .replace(/\$\{(\w+)\}/g, (_, name) => values[name])
    .replaceAll(' resolve ', resolves ? '$&' : ' ')
    // A child's output is a socket, which cannot be opened by name.
    .replace('/dev/stdout', `${folder}/access.log`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join(' ');
  // As root it looks up its workers' group, which some builds name wrongly.
  const user = process.getuid() === 0 ? 'user root;' : '';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${user} daemon off; master_process off; pid ${folder}/pid; error_log stderr notice; events {} http { ${temporary}\n${site} }`,
  );
  const nginx = new Child(findProgram('nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')]);
  await nginx.printed(/using the .* event method/);
  return Object.assign(nginx, { logs: () => nginx.output + readFileSync(`${folder}/access.log`, 'utf8') });
}

describeWith('nginx')('the gateway, before an app that repeats what it is told', () => {
  const running = [];
  afterEach(() => Promise.all(running.splice(0).map((stop) => stop())));

  async function startApp(host, port = 0) {
    const app = createServer(({ headers }, reply) => reply.end(`${host} heard ${headers['x-forwarded-for']}`));
    await once(app.listen(port, host), 'listening');
    running.push(() => app.close());
    return app.address().port;
  }

  async function gatewayTo(app, settings) {
    const LISTEN = `127.0.0.1:${await freePort()}`;
    const upstreams = Object.fromEntries(appNames.map((name) => [variableOf(name), app]));
    const nginx = await startGateway({ LISTEN, ...upstreams, ...settings });
    running.push(() => nginx.stop());
    return async (options?) => text((await once(get(`http://${LISTEN}`, { agent: false, ...options }), 'response'))[0]);
  }

  // The apps take the last address that is not a proxy they trust.
  it.each([
    ['127.0.0.1:3000', '127.0.0.1', '192.0.2.1'],
    ['[::1]:3000', '127.0.0.1', '192.0.2.1'],
    ['127.0.0.1:3000', '127.0.0.2', '192.0.2.1, 127.0.0.2'],
    ['0.0.0.0:80', '127.0.0.1', '192.0.2.1, 127.0.0.1'],
    ['127', '127.0.0.1', '192.0.2.1, 127.0.0.1'],
  ])('published on %s and called from %s, forwards for %s', async (PUBLISHED, localAddress, forwarded) => {
    const call = await gatewayTo(`127.0.0.1:${await startApp('127.0.0.1')}`, { PUBLISHED });
    const headers = { 'X-Forwarded-For': '192.0.2.1' };
    expect(await call({ localAddress, headers })).toBe(`127.0.0.1 heard ${forwarded}`);
    expect(await call({ localAddress })).toBe(`127.0.0.1 heard ${localAddress}`);
  });

  it('is told where Compose publishes it, and is new enough for its configuration', () => {
    const { environment, ports, image } = services.gateway;
    expect(ports).toEqual([`${environment.PUBLISHED}:${environment.LISTEN}`]);
    expect(environment.NETWORK).toBe(networks.default.ipam.config[0].subnet);
    expect(canResolve(image.replace('-alpine', '.0'))).toBe(true);
  });

  (resolves ? it : it.skip)('follows an app to its new address (needs nginx 1.27.3)', async () => {
    const names = await nameServer();
    running.push(names.close);
    const port = await startApp('127.0.0.2', await startApp('127.0.0.1'));
    const call = await gatewayTo(`localhost:${port}`, { RESOLVER: names.host });
    await eventually(async () => expect(await call()).toMatch(/^127.0.0.1 heard/));
    names.answer = '127.0.0.2';
    await eventually(async () => expect(await call()).toMatch(/^127.0.0.2 heard/));
  });
});

describeWith(
  'nginx',
  'initdb',
  'redis-server',
)("docker-compose.yml's gateway and commands, as plain processes", () => {
  let installation, nginx, api;
  const apps = {};
  const values = {};

  beforeAll(async () => {
    const address = `127.0.0.1:${await freePort()}`;
    installation = await Installation.create('postgres', {
      env: { ROPELINE_PUBLIC_URL: `http://${address}`, ROPELINE_TRUST_PROXY: '127.0.0.1,' },
    });
    await Promise.all(
      appNames.map(async (name) => {
        expect(services[name].command).toEqual(['ropeline', 'serve', name]);
        apps[name] = await installation.serve([name]);
        values[variableOf(name)] = new URL(apps[name].url).host;
      }),
    );
    nginx = await startGateway({ ...values, LISTEN: address });

    const operator = new ApiClient(`http://${address}`, OPERATOR_TOKEN);
    const { key } = await eventually(() =>
      dataOf(operator.post('/v1/admin/workspaces', { name: 'Acme', plan: 'enterprise' })),
    );
    api = operator.withKey(key.secret);
  });
  afterAll(() => Promise.all([installation.destroy(), nginx?.stop()]));

  it('brings every route, under either prefix, to the app that has it', async () => {
    for (const [path, methods] of Object.entries(OPENAPI.paths)) {
      for (const prefix of ['', '/api'])
        await api
          .withKey(undefined)
          .send(Object.keys(methods)[0], prefix + path.replace(/\{\w+\}/g, 'x'))
          .expect(401);
    }
    await api.get('/').expect(200, /<title>Ropeline/);
  });

  it('carries large files both ways, and makes links to itself', async () => {
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch', form_enabled: true }));
    await api
      .post(`/s/${key}`)
      .type('form')
      .set('Origin', api.url)
      .send({ email: 'ada@example.com' })
      .expect(303)
      .expect('Location', new RegExp(`^${api.url}/s/`));
    const file = `name,notes\n${Array.from({ length: 300 }, (_, index) => `Lead ${index},${'x'.repeat(10_000)}`).join('\n')}`;
    expect(await dataOf(api.upload('/v1/leads/import', file))).toMatchObject({ created: 300 });
    expect((await api.get('/v1/leads/export')).text.length).toBeGreaterThan(3e6);
  });

  it('hints at a proxy in front that the apps do not trust', async () => {
    await api.get('/v1/status').set('X-Forwarded-For', '192.0.2.1').expect(200);
    await api.get('/v1/status').set('X-Forwarded-For', '192.0.2.1, 192.0.2.2').expect(200);
    await eventually(() => expect(apps.accounts.process.stderr).toContain('Ignoring X-Forwarded-For from 192.0.2.2'));
  });

  it('passes on the refusal of a body that is still being sent', async () => {
    const body = JSON.stringify({ operations: 'x'.repeat(12 * 2 ** 20) });
    for (let attempt = 0; attempt < 8; attempt++) {
      await api
        .post('/v1/batches/leads')
        .type('json')
        .send(body)
        .expect(413, /PAYLOAD_TOO_LARGE/);
      await api.withKey(undefined).post('/v1/batches/leads').type('json').send(body).expect(401);
      await api.post('/v1/batches/leads').type('text').send(body).expect(415);
    }
  });

  it('answers in the one error format for an app that is away', async () => {
    await apps.leads.process.stop();
    expect((await api.get('/v1/leads').expect(503).expect('Retry-After', '1')).body).toMatchObject({
      success: false,
      code: 'SERVICE_UNAVAILABLE',
    });
  });

  it('logs that an app is away, without the path or the referrer', async () => {
    await apps.subscribers.process.stop();
    const { body } = await api
      .get('/s/launch/status-secret?email=ada@example.com')
      .set('Referer', `${api.url}/s/launch/status-secret`)
      .expect(503);
    await eventually(() => expect(nginx.logs()).toMatch(new RegExp(`${body.request_id}.*${values.SUBSCRIBERS}`)));
    expect(nginx.logs()).not.toMatch(/status-secret|ada@/);
  });
});
