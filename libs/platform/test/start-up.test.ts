import {
  createDatabase,
  describeMode,
  eventually,
  freePort,
  inBothModes,
  Installation,
  NO_LIMITS,
  PostgresServer,
  ropeline,
  sql,
  times,
} from '@ropeline/testing';
import { readConfig } from '../src/config';

async function refusal(child) {
  expect(await child.exited).toBe(1);
  expect(child.stderr).not.toMatch(/^\s+at /m);
  return child.stderr;
}

let installation;
afterEach(() => installation?.destroy());

describe('settings', () => {
  it.each([
    ['PORT', '70000'],
    ['PORT', 'http'],
    ['DATABASE_URL', 'mysql://user:hunter2@localhost/db'],
    ['REDIS_URL', 'localhost:6379'],
    ['REDIS_CLUSTER', 'perhaps'],
    ['REDIS_CLUSTER', 'true'],
    ['REDIS_SENTINELS', 'redis://:hunter2@host:26379'],
    ['REDIS_SENTINELS', 'host:26379'],
    ['ROPELINE_ADMIN_TOKEN', 'hunter2'],
    ['ROPELINE_PUBLIC_URL', 'example.com'],
    ['ROPELINE_PUBLIC_URL', 'https://example.com/?app=ropeline'],
    ['ROPELINE_TRUST_PROXY', '10.0.0.0/8, everyone'],
    ['ROPELINE_TRUST_PROXY', '1'],
    ['ROPELINE_REDIS_OUTAGE', 'panic'],
    ['LOG_LEVEL', 'loud'],
  ])('refuses %s=%s by name', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
  });

  it('takes an empty variable as unset', () => {
    expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
  });

  it('stops the start, naming the variable', async () => {
    expect(await refusal(ropeline(['serve'], { PORT: 'x' }))).toMatch(/^PORT/);
    expect(await refusal(ropeline(['serve'], { ROPELINE_PLANS: 'missing.yaml' }))).toMatch(
      /^ROPELINE_PLANS.*missing.yaml/,
    );
    expect(await refusal(ropeline(['serve'], { DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/x` }))).toMatch(
      /^DATABASE_URL/,
    );
  });
});

inBothModes('a server', (mode) => {
  it('refuses to start beside another with which it could not share limits, until that one is gone', async () => {
    installation = await Installation.create(mode, { env: { REDIS_URL: undefined } });
    const first = await installation.serve();
    expect(await refusal(installation.launch())).toMatch(/another Ropeline process/i);
    await first.process.stop('SIGKILL');
    await (await installation.serve()).anonymous.get('/ready').expect(200);
  });

  it('refuses a catalogue that lacks a plan in use', async () => {
    installation = await Installation.create(mode, { plans: NO_LIMITS });
    await (await installation.serve()).process.stop();
    expect(await refusal(installation.launch([], { ROPELINE_PLANS: undefined }))).toMatch(
      /ROPELINE_PLANS.*"free" \(workspaces: 1\)/,
    );
  });

  it('keeps every acknowledged write through kill -9', async () => {
    installation = await Installation.create(mode, { plans: NO_LIMITS });
    const server = await installation.serve();
    const api = await server.workspace();
    const acknowledged = [];
    await times(8, async (writer) => {
      for (let count = 0; ; count++) {
        const reply = await api.post('/v1/leads', { name: `${writer}-${count}` }).catch(() => undefined);
        if (!reply) return;
        if (acknowledged.push(reply.body.data.id) === 200) server.process.signal('SIGKILL');
      }
    });
    await server.process.exited;
    const stored = await api.at(await installation.serve()).all('/v1/leads');
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  });
});

describeMode('postgres')('on PostgreSQL', () => {
  it('refuses a process without Redis beside one that has it, and a port that is taken', async () => {
    installation = await Installation.create('postgres');
    const { url } = await installation.serve();
    expect(await refusal(installation.launch([], { REDIS_URL: undefined }))).toContain('REDIS_URL');
    expect(await refusal(installation.launch([], { PORT: new URL(url).port }))).toContain('PORT');
  });

  it('refuses a database from a newer version', async () => {
    installation = await Installation.create('postgres');
    await (await installation.serve()).process.stop();
    await sql(
      installation.env.DATABASE_URL,
      `INSERT INTO migrations_leads (timestamp, name) VALUES (9999999999999, 'Later9999999999999')`,
    );
    expect(await refusal(installation.launch())).toMatch(/newer Ropeline/);
  });

  it('stops trusting its cache while the database is away, and recovers without a restart', async () => {
    const postgres = await PostgresServer.start('fsync=off');
    installation = await Installation.create('postgres', {
      plans: NO_LIMITS,
      env: { DATABASE_URL: await createDatabase(postgres.url) },
    });
    const server = await installation.serve();
    const api = await server.workspace();
    await api.get('/v1/status').expect(200);

    await postgres.process.stop('SIGINT');
    const { body } = await api.post('/v1/leads', { name: 'Ada' }).expect(503).expect('Retry-After', '1');
    expect(body.code).toBe('SERVICE_UNAVAILABLE');
    await eventually(() => api.get('/v1/status').expect(503));
    await api.get('/ready').expect(503);
    await api.get('/health').expect(200);

    await postgres.launch();
    await eventually(() => api.post('/v1/leads', { name: 'Ada' }).expect(201));
    await postgres.stop();
  });
});
