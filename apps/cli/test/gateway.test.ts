import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

const { services } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });
const appNames = Object.keys(services).filter((name) => services[name].build);

describeWith(
  'nginx',
  'initdb',
  'redis-server',
)("docker-compose.yml's gateway and commands, as plain processes", () => {
  let installation, nginx, api;
  const apps = {};

  beforeAll(async () => {
    const address = `127.0.0.1:${await freePort()}`;
    installation = await Installation.create('postgres', {
      env: { ROPELINE_PUBLIC_URL: `http://${address}`, ROPELINE_TRUST_PROXY: '127.0.0.1,' },
    });
    const values = { LISTEN: address };
    await Promise.all(
      appNames.map(async (name) => {
        expect(services[name].command).toEqual(['ropeline', 'serve', name]);
        apps[name] = await installation.serve([name]);
        values[name.toUpperCase().replaceAll('-', '_')] = new URL(apps[name].url).host;
      }),
    );
    expect(Object.keys(values).sort()).toEqual(Object.keys(services.gateway.environment).sort());

    const folder = scratchFolder();
    chmodSync(folder, 0o755);
    const site = readFileSync('deploy/gateway.conf.template', 'utf8').replace(
      /\$\{(\w+)\}/g,
      (_, name) => values[name],
    );
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
      .join(' ');
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary}\n${site} }`,
    );
    nginx = new Child(findProgram('nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')]);

    const operator = new ApiClient(`http://${address}`, OPERATOR_TOKEN);
    const { key } = await eventually(() =>
      dataOf(operator.post('/v1/admin/workspaces', { name: 'Acme', plan: 'enterprise' })),
    );
    api = operator.withKey(key.secret);
  });
  afterAll(() => Promise.all([installation.destroy(), nginx.stop()]));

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

  it('answers in the one error format for an app that is away', async () => {
    await apps.leads.process.stop();
    expect((await api.get('/v1/leads').expect(503).expect('Retry-After', '1')).body).toMatchObject({
      success: false,
      code: 'SERVICE_UNAVAILABLE',
    });
  });
});
