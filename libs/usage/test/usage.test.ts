import { setTimeout as sleep } from 'node:timers/promises';
import {
  createDatabase,
  dataOf,
  describeMode,
  eventually,
  inBothModes,
  Installation,
  PostgresServer,
  Receiver,
  sql,
  times,
  useServer,
} from '@ropeline/testing';
import { findUnusualKeys } from '../src/unusual-traffic';

const planOf = (mode) => ({ policies: { hourly: { scope: 'key', limit: 10, window: 3600, mode } } });
const plans = { default_plan: 'strict', plans: { strict: planOf('enforce'), watched: planOf('monitor') } };
const usageOf = (api, query = {}) => dataOf(api.get('/v1/usage').query(query));

inBothModes('usage and alerts', (mode) => {
  const running = useServer(mode, { plans, env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  let servers;
  beforeAll(
    async () => (servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server]),
  );
  const send = (api, count, path = '/v1/leads') => times(count, (index) => api.at(servers[index % 2]).get(path));

  it('counts every request by key, endpoint, status and outcome, over all processes', async () => {
    const api = await running.server.workspace();
    const second = await dataOf(api.post('/v1/keys', { name: 'Second' }));
    await send(api, 25);
    await send(api.withKey(second.secret), 3, '/v1/leads/lead_none');
    await send(api, 4, '/v1/status');

    const totals = { allowed: 13, refused: 15, over_limit: 0 };
    await eventually(async () => expect(await usageOf(api)).toMatchObject({ totals, interval: 'hour' }));
    for (const interval of ['minute', 'day']) expect((await usageOf(api, { interval })).totals).toEqual(totals);
    expect((await usageOf(api, { group_by: 'key' })).groups).toMatchObject([
      { key_id: api.keyId, allowed: 10, refused: 15 },
      { key_id: second.id, allowed: 3 },
    ]);
    expect((await usageOf(api, { group_by: 'status' })).groups).toMatchObject([
      { status: 429, refused: 15 },
      { status: 200, allowed: 10 },
      { status: 404, allowed: 3 },
    ]);
    expect((await usageOf(api, { group_by: 'endpoint', key_id: second.id })).series.at(-1)).toMatchObject({
      endpoint: 'GET /v1/leads/{id}',
      time: expect.stringMatching(/:00:00.000Z$/),
    });
    expect((await dataOf(running.server.operator.get('/v1/admin/usage'))).totals).toEqual(totals);

    expect((await usageOf(await running.server.workspace(), { key_id: api.keyId })).series).toEqual([]);
    await api.get('/v1/usage?interval=minute&from=2020-01-01').expect(400, /kept for 2 days/);
    await api.get('/v1/usage?from=2999-01-01').expect(400);
  });

  it.each(['strict', 'watched'])(
    'alerts once near and once at the limit of the %s plan, however many processes see it',
    async (plan) => {
      const [api, receiver] = [await running.server.workspace(plan), await Receiver.start()];
      await api.post('/v1/webhooks', { url: receiver.url }).expect(201);
      await send(api, 7);
      await sleep(1_500);
      expect(await api.all('/v1/alerts')).toEqual([]);

      await send(api, 2);
      await eventually(async () =>
        expect(await api.all('/v1/alerts')).toMatchObject([
          { type: 'usage.approaching_limit', key_id: api.keyId, policy: 'hourly' },
        ]),
      );
      await send(api, 21);
      const expected =
        plan === 'strict' ? { allowed: 10, refused: 20, over_limit: 0 } : { allowed: 10, refused: 0, over_limit: 20 };
      await eventually(async () => expect((await usageOf(api)).totals).toEqual(expected));
      await sleep(1_500);
      const types = ['usage.limit_exceeded', 'usage.approaching_limit'];
      expect((await api.all('/v1/alerts')).map(({ type }) => type)).toEqual(types);
      await eventually(() => expect(receiver.events.map(({ type }) => type).reverse()).toEqual(types));
      expect(await running.server.operator.all('/v1/admin/alerts')).toContainEqual(
        expect.objectContaining({ workspace_id: api.id }),
      );
      receiver.stop();
    },
  );

  it('loses nothing in a clean stop', async () => {
    const api = await running.server.workspace('watched');
    await send(api, 8);
    await Promise.all(servers.map(({ process }) => process.stop()));
    expect((await usageOf(api.at(await running.installation.serve()))).totals.allowed).toBe(8);
  });
});

describeMode('postgres')('usage on PostgreSQL', () => {
  it('survives an outage of the database', async () => {
    const postgres = await PostgresServer.start('fsync=off');
    const installation = await Installation.create('postgres', {
      plans,
      env: { DATABASE_URL: await createDatabase(postgres.url) },
    });
    const server = await installation.serve();
    const api = await server.workspace();
    await times(6, () => api.get('/v1/leads').expect(200));
    await postgres.process.stop('SIGINT');
    await sleep(4_000);
    await postgres.launch();
    await eventually(async () => expect((await usageOf(api)).totals.allowed).toBe(6));
    await installation.destroy();
    await postgres.stop();
  });

  describe('unusual traffic', () => {
    const running = useServer('postgres');
    const query = (text, values?) => sql(running.installation.env.DATABASE_URL, text, values);

    /** @param perHour SQL for the requests in the hour that began `hours` ago. */
    async function keyWith(name, days, perHour, inTenMinutes) {
      await query(
        `INSERT INTO usage
         SELECT 1, 'hour', $1, date_trunc('hour', now()) - hours * interval '1 hour', 'GET /', 200, ${perHour}, 0, 0 FROM generate_series(1, $2 * 24) hours
         UNION ALL SELECT 1, 'minute', $1, date_trunc('minute', now()), 'GET /', 200, $3, 0, 0`,
        [name, days, inTenMinutes],
      );
    }

    it('is a runaway loop, and not a steady, daily or weekly pattern, a new key or a trickle', async () => {
      await keyWith('steady', 10, '6000', 1_100);
      await keyWith('working hours', 10, 'CASE WHEN hours % 24 > 15 THEN 6000 ELSE 10 END', 1_000);
      await keyWith('nightly job', 10, 'CASE WHEN hours % 24 = 0 THEN 5000 ELSE 0 END', 5_500);
      await keyWith('weekly job', 10, 'CASE WHEN hours = 168 THEN 5000 ELSE 5 END', 5_500);
      await keyWith('new', 1, 'CASE WHEN hours < 20 THEN 1 ELSE 0 END', 5_000);
      await keyWith('trickle', 10, '1', 200);
      await keyWith('runaway', 10, '200', 2_000);
      expect(await findUnusualKeys({ query })).toEqual([{ tenant_id: 1, key_id: 'runaway', requests: 2_000 }]);
      await eventually(
        async () =>
          expect(await running.server.operator.all('/v1/admin/alerts')).toMatchObject([
            { type: 'usage.unusual', key_id: 'runaway', policy: null },
          ]),
        45_000,
      );
    });
  });
});
