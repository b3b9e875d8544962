import {
  dataOf,
  describeMode,
  eventually,
  FurnishedWorkspace,
  inBothModes,
  NO_LIMITS,
  OPERATIONS,
  sql,
  times,
  useServer,
  useStripe,
} from '@ropeline/testing';

const keyed = (request, key = 'once') => request.set('Idempotency-Key', key);

// A reset ends the token that a repeat would have to present.
const posts = OPERATIONS.filter(({ id, takesIdempotencyKey }) => takesIdempotencyKey && id !== 'admin.token.reset');
const lists = OPERATIONS.filter(({ id }) => id.endsWith('.list') && !id.endsWith('plans.list'));

inBothModes('Idempotency-Key', (mode) => {
  const env = {};
  useStripe(env);
  const running = useServer(mode, {
    env,
    plans: {
      ...NO_LIMITS,
      plans: {
        ...NO_LIMITS.plans,
        one: { policies: { p: { scope: 'key', limit: 1, window: 3600 } } },
        paid: { stripe_price: 'price_pro', policies: {} },
      },
    },
  });
  let api;
  beforeEach(async () => (api = await running.server.workspace()));

  it.each(posts)('replays the first reply of $id, and makes nothing more', async (operation) => {
    const workspace = await FurnishedWorkspace.on(running.server);
    const checkOut = () => workspace.api.post('/v1/billing/checkout', { plan: 'paid' });
    if (operation.id === 'billing.portal') await checkOut().expect(200);
    const call = operation.id === 'billing.checkout' ? checkOut : workspace.validCall(operation);
    const records = () =>
      Promise.all(
        lists.map(async (list) => (await dataOf(workspace.validCall(list)())).map(({ id, key }) => id ?? key)),
      );

    // Each has its own Idempotency-Key, because the operator's all share one space.
    const first = await keyed(call(), operation.id);
    expect([first.ok || first.text, first.headers['idempotent-replayed']]).toEqual([true, undefined]);
    const made = await records();
    const repeat = await keyed(call(), `"${operation.id}"`).expect('Content-Type', /json/);
    expect([repeat.status, repeat.text, repeat.headers['idempotent-replayed']]).toEqual([
      first.status,
      first.text,
      'true',
    ]);
    expect(await records()).toEqual(made);
  });

  it('replays a batch in which an operation failed', async () => {
    const operations = [{ op: 'create', data: { name: 'Cy' } }, { op: 'nonsense' }];
    const { text } = await keyed(api.post('/v1/batches/leads', { operations })).expect(200);
    await keyed(api.post('/v1/batches/leads', { operations })).expect(200, text).expect('Idempotent-Replayed', 'true');
    expect(await api.all('/v1/leads')).toHaveLength(1);
  });

  it('refuses the same key with another path, query or body', async () => {
    await keyed(api.upload('/v1/leads/import', 'name\nAda\n')).expect(200);
    await keyed(api.upload('/api/v1/leads/import', 'name\nAda\n')).expect('Idempotent-Replayed', 'true');
    for (const request of [
      api.upload('/v1/leads/import', 'name\nBob\n'),
      api.upload('/v1/leads/import', 'name\nAda\n', { dry_run: true }),
      api.post('/v1/leads', { name: 'Ada' }),
    ]) {
      await keyed(request).expect(422, /IDEMPOTENCY_MISMATCH/);
    }
    await keyed(api.post('/v1/leads', { name: 'Ada' }), 'k'.repeat(256)).expect(400, /Idempotency-Key/);
  });

  it('keeps keys apart by workspace and environment, and shares them among the keys of one', async () => {
    const keyIn = async (environment) =>
      api.withKey((await dataOf(api.post('/v1/keys', { name: 'Other', environment }))).secret);
    const idFrom = async (client) => (await dataOf(keyed(client.post('/v1/leads', { name: 'Ada' })))).id;
    const first = await idFrom(api);
    expect(await idFrom(await keyIn('production'))).toBe(first);
    expect(await idFrom(await keyIn('sandbox'))).not.toBe(first);
    expect(await idFrom(await running.server.workspace())).not.toBe(first);
  });

  it('replays a secret only to the key that asked for it', async () => {
    const peer = await dataOf(api.post('/v1/keys', { name: 'Peer', scopes: ['account:write'] }));
    const { secret } = await dataOf(keyed(api.post('/v1/keys', { name: 'New' })));
    expect((await keyed(api.withKey(peer.secret).post('/v1/keys', { name: 'New' })).expect(422)).text).not.toContain(
      secret,
    );
  });

  it('replays a refusal, counts a replay, and stores no 429', async () => {
    const { id } = await dataOf(api.post('/v1/leads', { email: 'ada@example.com' }));
    const create = (client = api) => keyed(client.post('/v1/leads', { email: 'ada@example.com' }));
    await create().expect(409);
    await api.delete(`/v1/leads/${id}`);
    await create().expect(409).expect('Idempotent-Replayed', 'true').expect('X-Should-Retry', 'false');

    const limited = await running.server.workspace('one');
    await limited.get('/v1/leads');
    await create(limited).expect(429);
    await running.server.operator.patch(`/v1/admin/workspaces/${limited.id}`, { overrides: { p: { limit: 9 } } });
    await create(limited).expect(201);
    await create(limited).expect(201).expect('X-RateLimit-Used', '3');
  });

  it('makes one record of fifty parallel repeats', async () => {
    const servers = [running.server, mode === 'postgres' ? await running.installation.serve() : running.server];
    for (const lead of [{ name: 'No email' }, { email: 'ada@example.com' }]) {
      const replies = await times(50, (index) =>
        keyed(api.at(servers[index % 2]).post('/v1/leads', lead), JSON.stringify(lead)).expect(201),
      );
      expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
      expect(replies.filter(({ headers }) => !headers['idempotent-replayed'])).toHaveLength(1);
    }
    expect(await api.all('/v1/leads')).toHaveLength(2);
  });

  it('makes one record of each write that is retried after kill -9', async () => {
    const create = (client, index) => keyed(client.post('/v1/leads', { name: `Lead ${index}` }), `key-${index}`);
    // The first reply of a batch brings the kill, when its other writes are committed and not all are answered.
    await times(150, (index) =>
      create(api, index).then(
        () => running.server.process.signal('SIGKILL'),
        () => undefined,
      ),
    );
    await running.server.process.exited;
    running.server = await running.installation.serve();
    await times(150, (index) => create(api.at(running.server), index).expect(201));
    expect(await api.at(running.server).all('/v1/leads')).toHaveLength(150);
  });
});

describeMode('postgres')('idempotency records', () => {
  const running = useServer('postgres', { plans: NO_LIMITS });
  const query = (text) => sql(running.installation.env.DATABASE_URL, text);

  it('are unreadable at rest, and end after 24 hours', async () => {
    const api = await running.server.workspace();
    await keyed(api.post('/v1/leads', { name: 'Ada Lovelace' }), 'my-own-key').expect(201);
    const [record] = await query(
      `SELECT *, round(extract(epoch FROM expires_at - now()) / 3600)::int AS hours FROM idempotency_records`,
    );
    expect(record.hours).toBe(24);
    expect(JSON.stringify(record) + Buffer.from(record.sealed_body, 'base64')).not.toMatch(/Lovelace|my-own-key/);

    await query(`UPDATE idempotency_records SET expires_at = now() - interval '1 second'`);
    await keyed(api.post('/v1/leads', { name: 'Someone else' }), 'my-own-key').expect(201);
  });

  it('commit with their write, so a kill between the commit and the reply is replayed', async () => {
    const api = await running.server.workspace();
    // Holds the commit long enough to freeze the server before it hears of it.
    await query(`
      CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(1); RETURN NULL; END $$;
      CREATE CONSTRAINT TRIGGER linger AFTER INSERT ON idempotency_records INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION linger()`);
    const lost = keyed(api.post('/v1/leads', { name: 'Unanswered' })).catch(() => 'no reply');
    await eventually(async () =>
      expect(
        await query(`SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()`),
      ).toHaveLength(1),
    );
    running.server.process.signal('SIGSTOP');
    await eventually(async () => expect(await query(`SELECT FROM leads WHERE name = 'Unanswered'`)).toHaveLength(1));
    await running.server.process.stop('SIGKILL');
    expect(await lost).toBe('no reply');

    const again = api.at(await running.installation.serve());
    await keyed(again.post('/v1/leads', { name: 'Unanswered' }))
      .expect(201)
      .expect('Idempotent-Replayed', 'true');
    expect(await again.all('/v1/leads')).toHaveLength(1);
  });
});
