/** What docs/building-an-app.md has a team do, on a copy of the checkout. Each test builds on those before it. */
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  Child,
  dataOf,
  describeWith,
  eventually,
  findProgram,
  Installation,
  Receiver,
  scratchFolder,
  SCOPES,
  Server,
  times,
} from '@ropeline/testing';

jest.setTimeout(600_000);

const cwd = scratchFolder();
const own = { PATH: process.env.PATH, HOME: process.env.HOME };
const start = (command, env = {}) => new Child('sh', ['-c', command], { cwd, env: { ...own, ...env } });
const run = (command, env?) => start(command, env).succeeded();
const read = (file) => readFileSync(join(cwd, file), 'utf8');

function insertBefore(file, place, text) {
  expect(read(file)).toContain(place);
  writeFileSync(join(cwd, file), read(file).replace(place, `${text}\n${place}`));
}

// A team's own checkout may have an app of the first name by now.
const [name, type] = existsSync('apps/tickets') ? ['trials', 'trial'] : ['tickets', 'ticket'];
const path = `/v1/${name}`;

describe('a new app', () => {
  let installation, server, api, narrow, receivers, ticket;

  /** What `npm start` runs. npm itself would not pass a signal on. */
  async function npmStart() {
    server = await Server.of(start(`exec ${JSON.parse(read('package.json')).scripts.start}`, installation.env));
    [api, narrow] = [api.at(server), narrow.at(server)];
  }

  beforeAll(async () => {
    const files = await new Child('git', ['ls-files', '--cached', '--others', '--exclude-standard']).succeeded();
    for (const file of files.split('\n').filter((each) => existsSync(each))) cpSync(file, join(cwd, file));
    // A link for each package, and not one for the folder, which an install in the copy would empty.
    mkdirSync(join(cwd, 'node_modules'));
    for (const each of readdirSync('node_modules'))
      symlinkSync(resolve('node_modules', each), join(cwd, 'node_modules', each));

    // The installation is older than the app.
    installation = await Installation.create('embedded', { env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
    server = await installation.serve();
    api = server.anonymous.withKey(/API key .*: (\S+)\n/.exec(server.process.stdout)[1]);
    const scopes = SCOPES.filter((scope) => scope !== 'leads:write');
    narrow = api.withKey((await dataOf(api.post('/v1/keys', { name: 'Narrow', scopes }))).secret);
    receivers = await times(3, () => Receiver.start());
    await api.post('/v1/webhooks', { url: receivers[0].url }).expect(201);
    await narrow.post('/v1/webhooks', { url: receivers[1].url }).expect(201);
    const moved = await dataOf(api.post('/v1/webhooks', { url: `${receivers[2].url}/old` }));
    await narrow.patch(`/v1/webhooks/${moved.id}`, { url: receivers[2].url }).expect(200);
    await api.post('/v1/leads', { name: 'Ada' }).expect(201);
    await server.process.stop();

    await run(`npx nx g @ropeline/tools:app ${name} && npm run generate`);
    await npmStart();
  });
  afterAll(() => receivers.forEach((receiver) => receiver.stop()));

  it('takes the first key, and is limited, metered and idempotent', async () => {
    const create = () => api.post(path, { name: 'Printer' }).set('Idempotency-Key', 'once').expect(201);
    const replies = await times(5, () => create().expect('RateLimit-Policy', /^"hourly";q=1000;.*"workspace"/));
    ticket = replies[0].body.data;
    expect(await api.all(path)).toEqual([ticket]);
    await eventually(async () =>
      expect((await dataOf(api.get('/v1/usage?group_by=endpoint'))).groups).toContainEqual(
        expect.objectContaining({ endpoint: `POST ${path}`, allowed: 5 }),
      ),
    );
  });

  it('gives its routes and events only to those who could have asked for them', async () => {
    await narrow.get(path).expect(403);
    await narrow
      .post('/v1/webhooks', { url: receivers[1].url, events: [`${type}.created`] })
      .expect(403, new RegExp(`${name}:read`));
    await eventually(() =>
      expect(receivers[0].events).toContainEqual(expect.objectContaining({ type: `${type}.created`, data: ticket })),
    );
    const webhooks = await api.all('/v1/webhooks', { sort_dir: 'asc' });
    expect(webhooks.map(({ events }) => events.includes(`${type}.created`))).toEqual([true, false, false]);
    for (const { id } of webhooks.slice(1))
      expect(await api.all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([{ event_type: 'lead.created' }]);
  });

  it('breaks no client that leaves its events or scopes out', async () => {
    const maker = await dataOf(api.post('/v1/keys', { name: 'Older', scopes: SCOPES }));
    const made = (path, body) => dataOf(api.withKey(maker.secret).post(path, body));
    expect((await made('/v1/webhooks', { url: receivers[1].url, enabled: false })).events).not.toContain(
      `${type}.created`,
    );
    expect((await made('/v1/keys', { name: 'Default' })).scopes).not.toContain(`${name}:read`);
    expect((await dataOf(api.post('/v1/keys', { name: 'Default' }))).scopes).toContain(`${name}:read`);
  });

  it("is in the TypeScript SDK, the command's scopes, Compose and the gateway", async () => {
    const env = { ...installation.env, ROPELINE_BASE_URL: api.url, ROPELINE_API_KEY: api.secret };
    writeFileSync(
      join(cwd, 'dist/use.ts'),
      `import { Ropeline } from '../libs/sdk/src'; console.log((await new Ropeline().${name}.get('${ticket.id}')).name);`,
    );
    expect(await run('npx esbuild dist/use.ts --bundle --format=esm | node --input-type=module', env)).toBe(
      'Printer\n',
    );
    expect(await run('node dist/apps/cli/main.mjs keys create --scopes all', env)).toContain(`${name}:write`);
    expect(read('docker-compose.yml')).toContain(`command: [ropeline, serve, ${name}]`);
    expect(read('deploy/gateway.conf.template')).toContain(`${path}(/|$) { proxy_pass http://${name}; }`);
  });

  describeWith('python')('with Python', () => {
    it('is in that SDK', async () => {
      const env = { PYTHONPATH: 'libs/sdk-python/src', ROPELINE_BASE_URL: api.url, ROPELINE_API_KEY: api.secret };
      expect(
        await run(
          `${findProgram('python')} -c "import ropeline; print(ropeline.Ropeline().${name}.get('${ticket.id}').name)"`,
          env,
        ),
      ).toBe('Printer\n');
    });
  });

  it('refuses a name that is taken', async () => {
    await expect(run('npx nx g @ropeline/tools:app keys')).rejects.toThrow('The name keys is taken');
  });

  it('fails the compiler and the check for drift where a new field is forgotten', async () => {
    await server.process.stop();
    await run('node dist/apps/cli/main.mjs backup dist/before.gz', installation.env);
    insertBefore(
      `apps/${name}/src/${type}.entity.ts`,
      '  @TimeColumn() created_at',
      "@Index() @Column('date', { nullable: true }) due_on!: string | null;",
    );
    insertBefore(
      `apps/${name}/src/${type}.entity.ts`,
      '  @TimeColumn() created_at',
      "@Column('enum', { enum: ['red', 'blue'], array: true, default: '{red}' }) colors!: string[];",
    );
    insertBefore(
      'apps/leads/src/leads/lead.entity.ts',
      '  @TimeColumn() created_at',
      "@Column('text', { nullable: true }) pen_name!: string | null;",
    );
    insertBefore(
      'apps/leads/src/leads/lead.schemas.ts',
      '    created_at: timestamp',
      'pen_name: z.string().nullable(),',
    );
    insertBefore(
      'apps/leads/src/leads/lead.schemas.ts',
      '  external_id: clearable',
      'pen_name: clearable(255).optional(),',
    );

    await expect(run('npm run typecheck')).rejects.toThrow(
      new RegExp(`^(?=.*lead-format.ts)(?=.*${type}.schemas.ts)`, 's'),
    );
    await expect(run('npm run migration -- --check')).rejects.toThrow(/drifted apart.*ADD "pen_name".*ADD "due_on"/s);
  });

  it('gains a field from its entity, its schema and a migration, and a lead from those and its CSV column', async () => {
    insertBefore(
      `apps/${name}/src/${type}.schemas.ts`,
      '    created_at: timestamp',
      'due_on: z.string().nullable(), colors: z.array(z.string()),',
    );
    insertBefore(
      `apps/${name}/src/${type}.schemas.ts`,
      '  name: label',
      "due_on: z.iso.date().nullish(), colors: z.array(z.enum(['red', 'blue'])).optional(),",
    );
    insertBefore('apps/leads/src/transfer/lead-format.ts', '  external_id: {', 'pen_name: {},');
    await run(`npm run migration -- ${name} due-on && npm run migration -- leads pen-name && npm run generate`);
    await run(`npx prettier --write apps/${name}/src/${type}.* apps/leads/src`);
    const indexes = readdirSync(join(cwd, `apps/${name}/src/migrations`)).find((file) =>
      file.endsWith('-due-on-indexes.ts'),
    );
    expect(read(`apps/${name}/src/migrations/${indexes}`)).toMatch(/transaction = false.*CREATE INDEX CONCURRENTLY/s);

    await npmStart();
    await api.patch(`${path}/${ticket.id}`, { due_on: '2030-03-04', colors: ['blue'] }).expect(200);
    expect(await api.all(path)).toMatchObject([{ name: 'Printer', due_on: '2030-03-04', colors: ['blue'] }]);

    const [{ id }] = await api.all('/v1/leads');
    await api.patch(`/v1/leads/${id}`, { pen_name: 'Countess' }).expect(200);
    await api.post('/v1/leads', { name: 'Bob', pen_name: 'Bobby' }).expect(201);
    await api.upload('/v1/leads/import', 'Name,Pen name\nCy,Cyril\n').expect(200);
    expect((await api.all('/v1/leads')).map(({ pen_name }) => pen_name)).toEqual(['Cyril', 'Bobby', 'Countess']);
    expect((await api.get('/v1/leads/export')).text).toMatch(/,pen_name,.*Countess/s);
  });

  it('still knows an export from before that field, and keeps its look-alike leads apart', async () => {
    const empty = await server.workspace();
    const twin = (number) => `lead_${String(number).repeat(32)},Twin,,+44 20,,,new,,,{},2020-01-01,2020-01-01`;
    const file = [
      'id,name,email,phone,company,source,status,tags,external_id,metadata,created_at,updated_at',
      twin(1),
      twin(2),
    ];
    expect(await dataOf(empty.upload('/v1/leads/import', file.join('\n')))).toMatchObject({ created: 2 });
  });

  it('is in a backup, which opens after the later migrations', async () => {
    await server.process.stop();
    installation = await Installation.create('embedded');
    await run('node dist/apps/cli/main.mjs restore dist/before.gz', installation.env);
    await npmStart();
    expect(await api.all(path)).toEqual([{ ...ticket, due_on: null, colors: ['red'] }]);
    await server.process.stop();
  });

  it("passes the linters, the compiler, its own tests and the platform's walks", async () => {
    await run(
      `npx prettier --check apps docker-compose.yml tsconfig.base.json && npm run typecheck && npx knip && npx redocly lint`,
    );
    await run(`npx eslint apps/${name}`);
    const tests = start(
      `npm test -- apps/${name} every-route generated-requests gateway --testNamePattern '${name}|gateway'`,
    );
    await tests.succeeded();
    expect(tests.output).toMatch(/Test Suites: .*[34] passed/);
  });
});
