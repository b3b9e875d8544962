import { randomBytes } from 'node:crypto';
import { get } from 'node:http';
import { connect } from 'node:net';
import {
  dataOf,
  describeMode,
  eventually,
  inBothModes,
  NO_LIMITS,
  Receiver,
  sql,
  times,
  useServer,
} from '@ropeline/testing';
import { Client } from 'pg';

const options = { plans: NO_LIMITS, env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } };
const list = (length, itemOf) => Array.from({ length }, (_, index) => itemOf(index));
const fullMetadata = () => ({ noise: randomBytes(12_000).toString('base64') });
const leads = (api, operations) => api.post('/v1/batches/leads', { operations });
const createWaitlist = async (api) =>
  (await dataOf(api.post('/v1/waitlists', { name: 'Beta', form_enabled: true }))).key;
const creations = (count, data = () => ({ name: 'Ada' })) => list(count, () => ({ op: 'create', data: data() }));

describeMode('postgres')('a workspace that waits for its own locks', () => {
  const running = useServer('postgres', options);

  it('holds few connections, stalls nobody else, and loses nothing', async () => {
    const url = running.installation.env.DATABASE_URL;
    const [stuck, other] = await times(2, () => running.server.workspace());
    for (const api of [stuck, other]) api.waitlist = await createWaitlist(api);
    const { id } = await dataOf(stuck.post('/v1/leads', { name: 'Ada' }));
    const work = (api) => [
      ...list(20, () => dataOf(api.post('/v1/leads', { name: 'Ada' }))),
      ...list(20, () => dataOf(leads(api, creations(2)))),
      ...list(20, (index) =>
        dataOf(api.post(`/v1/waitlist/${api.waitlist}/sign-up`, { email: `${index}@example.com` })),
      ),
      ...list(5, (index) =>
        dataOf(running.server.anonymous.post(`/s/${api.waitlist}`, { email: `form${index}@example.com` })),
      ),
      dataOf(api.upload('/v1/leads/import', 'name\nGrace')),
    ];

    const holder = new Client(url);
    await holder.connect();
    await holder.query('BEGIN');
    for (const table of ['lead_books', 'waitlists'])
      await holder.query(
        `SELECT FROM ${table} WHERE tenant_id = (SELECT tenant_id FROM leads WHERE id = $1) FOR UPDATE`,
        [id],
      );
    let finished = 0;
    const waiting = Promise.all(work(stuck).map((request) => request.finally(() => (finished += 1))));
    const blocked = () =>
      sql(url, `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`);
    await eventually(async () => expect(await blocked()).not.toEqual([]));

    await Promise.all(work(other));
    await eventually(async () => expect(await blocked()).toHaveLength(2));
    expect(finished).toBe(0);

    await holder.end();
    await waiting;
    expect((await dataOf(stuck.get('/v1/leads/stats'))).total).toBe(62);
  });

  it('waits for its share with every read that grows with its data', async () => {
    const url = running.installation.env.DATABASE_URL;
    const [stuck, other] = await times(2, () => running.server.workspace());
    for (const api of [stuck, other]) {
      api.waitlist = await createWaitlist(api);
      api.reader = api.withKey((await dataOf(api.post('/v1/keys', { name: 'Reader' }))).secret);
    }
    const reads = (api) => [
      api.get('/v1/leads/stats'),
      api.get(`/v1/waitlist/${api.waitlist}/stats`),
      api.get('/v1/billing'),
      api.get('/v1/limits'),
      api.get(`/v1/keys/${api.keyId}/limits`),
      // It passes over the mails to the workspace's members.
      api.reader.get('/v1/mails'),
    ];

    const holder = new Client(url);
    await holder.connect();
    await holder.query(`BEGIN; SELECT FROM waitlists WHERE key = '${stuck.waitlist}' FOR UPDATE`);
    const writes = times(2, () => dataOf(stuck.patch(`/v1/waitlists/${stuck.waitlist}`, { name: 'Renamed' })));
    const blocked = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await sql(url, blocked)).toHaveLength(2));

    const answered = [];
    const waiting = reads(stuck).map((read) => dataOf(read).then(() => answered.push(read.url)));
    for (const read of reads(other)) await read.expect(200);
    const early = [...answered];
    await holder.end();
    await Promise.all([writes, ...waiting]);
    expect(early).toEqual([]);
  });
});

inBothModes('what one request may cost', (mode) => {
  const running = useServer(mode, options);
  const storeFull = (api, batches) =>
    times(batches, () =>
      dataOf(
        leads(
          api,
          creations(100, () => ({ name: 'Ada', metadata: fullMetadata() })),
        ),
      ),
    );

  it('ends a page of changes early by size, and skips nothing', async () => {
    const api = await running.server.workspace();
    await storeFull(api, 3);
    const { body, text } = await api.get('/v1/leads/changes?limit=1000').expect(200);
    expect(text.length).toBeLessThan(2.5 * 2 ** 20);
    expect(body.pagination.has_more).toBe(true);
    const changes = await api.all('/v1/leads/changes', { limit: 1_000 });
    expect(new Set(changes.map(({ id }) => id)).size).toBe(300);
  });

  it('runs four exports of a workspace at once, and the next when one ends', async () => {
    const [api, other] = await times(2, () => running.server.workspace());
    await storeFull(api, 10);
    const started = [];
    const requests = list(5, () =>
      get(`${api.url}/v1/leads/export`, { headers: { 'X-Api-Key': api.secret }, agent: false }, (reply) =>
        started.push(reply.on('error', () => undefined)),
      ).on('error', () => undefined),
    );
    await eventually(() => expect(started).toHaveLength(4));
    await other.get('/v1/leads/export').expect(200);
    expect(started).toHaveLength(4);

    started[0].destroy();
    await eventually(() => expect(started.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 200, 200]));
    for (const request of requests) request.destroy();
  });

  it('refuses an invitation that is too large, and says how many fit', async () => {
    const api = await running.server.workspace();
    const waitlist = await createWaitlist(api);
    await times(6, (batch) => {
      const signUp = (index) => ({
        op: 'sign_up',
        data: { email: `${batch}.${index}@example.com`, metadata: fullMetadata() },
      });
      return dataOf(api.post('/v1/batches/subscribers', { waitlist, operations: list(100, signUp) }));
    });
    const { body } = await api.post(`/v1/waitlist/${waitlist}/invite`, { count: 10_000 }).expect(400);
    const count = body.details.max_count;
    expect(count).toBeGreaterThan(500);
    expect((await dataOf(api.post(`/v1/waitlist/${waitlist}/invite`, { count }))).subscribers).toHaveLength(count);
  });

  it('finishes a heavy batch and a heavy invitation that a crash cut short, and does nothing twice', async () => {
    let api = await running.server.workspace();
    const waitlist = await createWaitlist(api);
    const rows = list(450, (index) => `${index}@example.com,${fullMetadata().noise}`);
    await dataOf(api.upload(`/v1/waitlist/${waitlist}/subscribers/import`, ['email,noise', ...rows].join('\n')));
    const tags = list(100, String);
    const requests = () =>
      [
        leads(api, [{ op: 'nonsense' }, ...list(999, (index) => ({ op: 'create', data: { name: `${index}`, tags } }))]),
        api.post(`/v1/waitlist/${waitlist}/invite`, { count: 440 }),
      ].map((request, index) => request.set('Idempotency-Key', `heavy-${index}`));
    const done = async () => [
      (await dataOf(api.get('/v1/leads/stats'))).total,
      450 - (await api.get(`/v1/waitlist/${waitlist}/subscribers?status=waiting&page=1&limit=1`)).body.pagination.total,
    ];

    for (const request of requests()) request.catch(() => undefined);
    while ((await dataOf(api.get('/v1/leads/stats'))).total === 0);
    await running.server.process.stop('SIGKILL');
    running.server = await running.installation.serve();
    api = api.at(running.server);
    expect((await done())[0]).toBeLessThan(999);

    await api.post('/v1/leads', { name: 'Ada' }).set('Idempotency-Key', 'heavy-0').expect(422);
    const [{ results }, { subscribers }] = await Promise.all(requests().map(dataOf));
    expect(results.map(({ status, data }) => data?.name ?? status)).toEqual([400, ...list(999, String)]);
    expect(subscribers.map(({ email }) => email)).toEqual(list(440, (index) => `${index}@example.com`));

    const replays = requests().map((request) => dataOf(request.expect('Idempotent-Replayed', 'true')));
    expect(await Promise.all(replays)).toEqual([{ results }, { invited: 440, subscribers }]);
    expect(await done()).toEqual([999, 440]);
  });

  it('applies the steps of a batch to each other, as if they were one', async () => {
    const api = await running.server.workspace();
    const [gone, renamed] = await times(2, (index) => dataOf(api.post('/v1/leads', { email: `${index}@example.com` })));
    const { results } = await dataOf(
      leads(api, [
        { op: 'delete', id: gone.id },
        { op: 'update', id: renamed.id, data: { email: 'new@example.com' } },
        ...creations(100),
        { op: 'delete', id: gone.id },
        ...['0', '1', 'new'].map((name) => ({ op: 'create', data: { email: `${name}@example.com` } })),
      ]),
    );
    expect(results.slice(-4).map(({ status }) => status)).toEqual([404, 201, 201, 409]);
  });

  it('holds a workspace back while its replies lie unread, and still revokes the key', async () => {
    const [api, other] = await times(2, () => running.server.workspace());
    await storeFull(api, 1);
    const reader = await dataOf(api.post('/v1/keys', { name: 'Reader', scopes: ['leads:read'] }));
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => undefined);
    socket.write(`GET /v1/leads HTTP/1.1\r\nHost: localhost\r\nX-Api-Key: ${reader.secret}\r\n\r\n`.repeat(200));

    await eventually(() => expect(api.get('/v1/leads').timeout(500)).rejects.toThrow(/Timeout/));
    const held = dataOf(api.get('/v1/leads'));
    await other.get('/v1/leads').expect(200);
    await api.delete(`/v1/keys/${reader.id}`).expect(200);
    socket.destroy();
    expect(await held).toHaveLength(20);
    expect(running.server.process.output).not.toMatch(/MaxListeners/);
  });

  it('tells once of a lead that a batch updates many times, as it was left', async () => {
    const api = await running.server.workspace();
    const receiver = await Receiver.start();
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada' }));
    const webhook = await dataOf(api.post('/v1/webhooks', { url: receiver.url }));
    await dataOf(
      leads(
        api,
        list(50, (index) => ({ op: 'update', id, data: { name: `Ada ${index}` } })),
      ),
    );
    await eventually(() => expect(receiver.events).toMatchObject([{ type: 'lead.updated', data: { name: 'Ada 49' } }]));
    expect(await api.all(`/v1/webhooks/${webhook.id}/deliveries`)).toHaveLength(1);
    receiver.stop();
  });

  it('replays a batch whole, unless its reply is many times its size', async () => {
    const api = await running.server.workspace();
    const { id } = await dataOf(api.post('/v1/leads', { name: 'Ada', metadata: fullMetadata() }));
    const send = (count) =>
      dataOf(
        leads(api, [...creations(1), ...list(count, () => ({ op: 'update', id, data: { name: 'Ada' } }))]).set(
          'Idempotency-Key',
          `of-${count}`,
        ),
      );
    expect(await send(10)).toEqual(await send(10));

    const [first, replay] = [await send(200), await send(200)];
    expect(first.results[1].data.id).toBe(id);
    expect(replay.results).toEqual([first.results[0], ...list(200, () => ({ status: 200 }))]);
  });

  if (mode === 'postgres') {
    const url = () => running.installation.env.DATABASE_URL;

    it('hides what is deleted at once, and purges it even if the first try fails', async () => {
      const api = await running.server.workspace();
      const waitlist = await createWaitlist(api);
      const emails = list(1_200, (index) => `${index}@purged.example`);
      await dataOf(api.upload(`/v1/waitlist/${waitlist}/subscribers/import`, ['email', ...emails].join('\n')));
      const left = () => sql(url(), `SELECT FROM subscribers WHERE email LIKE '%@purged.example'`);

      const holder = new Client(url());
      await holder.connect();
      await holder.query(`BEGIN; SELECT FROM subscribers WHERE email = '1199@purged.example' FOR UPDATE`);
      await dataOf(api.delete(`/v1/waitlists/${waitlist}`));
      expect(await api.all('/v1/waitlists')).toEqual([]);
      expect(await api.all('/v1/subscribers', { email: emails.at(-1) })).toEqual([]);
      await api.get(`/v1/waitlists/${waitlist}`).expect(404);
      await api.post(`/v1/waitlist/${waitlist}/sign-up`, { email: 'late@purged.example' }).expect(404);

      await running.server.process.stop('SIGKILL');
      await holder.end();
      running.server = await running.installation.serve();
      await eventually(async () =>
        expect(await sql(url(), `SELECT FROM waitlists WHERE key = '${waitlist}'`)).toEqual([]),
      );
      expect(await left()).toEqual([]);
    });

    it('finishes a batch that was cut short, though someone in its first part has since been erased', async () => {
      const api = await running.server.workspace();
      const operations = list(300, (index) => ({
        op: 'create',
        data: { email: `${index}@cut.example`, tags: list(100, String) },
      }));
      const send = () => leads(api, operations).set('Idempotency-Key', 'cut');
      await sql(url(), `ALTER TABLE leads ADD CONSTRAINT cut CHECK (email <> '299@cut.example')`);
      await send().expect(500);
      await sql(url(), 'ALTER TABLE leads DROP CONSTRAINT cut');
      expect(await dataOf(api.delete('/v1/leads/person?email=0@cut.example'))).toEqual({ deleted: 1 });
      await send().expect(410);
      expect((await dataOf(api.get('/v1/leads/stats'))).total).toBe(299);
    });

    it('does not store metadata again when another field changes', async () => {
      const api = await running.server.workspace();
      await storeFull(api, 1);

      const all = await api.all('/v1/leads');
      const chunks = async () => (await sql(url(), `SELECT max(chunk_id::int8) AS last FROM ${toast}`))[0].last;
      const [{ toast }] = await sql(
        url(),
        `SELECT reltoastrelid::regclass AS toast FROM pg_class WHERE relname = 'leads'`,
      );
      const before = await chunks();
      await dataOf(
        leads(
          api,
          all.map(({ id }) => ({ op: 'update', id, data: { name: 'Renamed' } })),
        ),
      );
      expect(await chunks()).toBe(before);
      expect(await dataOf(api.get(`/v1/leads/${all[0].id}`))).toMatchObject({
        name: 'Renamed',
        metadata: all[0].metadata,
      });
    });
  }

  it('deletes a workspace that is being written to, with no server error', async () => {
    const receiver = await Receiver.start();
    const statuses = await times(6, async () => {
      const api = await running.server.workspace();
      await dataOf(api.post('/v1/webhooks', { url: receiver.url }));
      const waitlist = await createWaitlist(api);
      const seen = new Set();
      let isDeleted = false;
      const writing = times(4, async (writer) => {
        for (let count = 0; !isDeleted; count++) {
          const path = writer % 2 ? '/v1/leads' : `/v1/waitlist/${waitlist}/sign-up`;
          seen.add((await api.post(path, { email: `${writer}.${count}@example.com` })).status);
        }
      });
      await eventually(() => expect(seen).toContain(201));
      seen.add((await running.server.operator.delete(`/v1/admin/workspaces/${api.id}`)).status);
      isDeleted = true;
      await writing;
      return [...seen];
    });
    receiver.stop();
    expect(statuses.flat().filter((status) => status >= 500)).toEqual([]);
    expect(running.server.process.output).not.toMatch(/deadlock/);
  });
});
