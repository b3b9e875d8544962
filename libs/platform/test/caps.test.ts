import { dataOf, inBothModes, SCOPES, times, useServer } from '@ropeline/testing';

const plans = {
  default_plan: 'small',
  plans: {
    small: { self_serve: true, max_leads: 20, max_subscribers: 20, policies: {} },
    medium: { max_leads: 700, policies: {} },
    large: { self_serve: true, policies: {} },
  },
};

let serial = 0;
const person = () => ({ email: `p${++serial}@example.com` });
const csvOf = (rows) => ['email', ...Array.from({ length: rows }, () => person().email)].join('\n');
const created = ({ status, body: { data } }) =>
  data?.results ? data.results.filter((each) => each.status === 201).length : (data?.created ?? Number(status === 201));

inBothModes('caps', (mode) => {
  const running = useServer(mode, { plans });
  let other;
  beforeAll(async () => (other = mode === 'postgres' ? await running.installation.serve() : running.server));
  const sandboxOf = async (api) =>
    api.withKey((await dataOf(api.post('/v1/keys', { name: 'Test', environment: 'sandbox', scopes: SCOPES }))).secret);
  const usedOf = async (api, cap) => (await dataOf(api.get('/v1/billing'))).caps.find((each) => each.cap === cap).used;
  const waitlistOf = async (api) =>
    (await dataOf(api.post('/v1/waitlists', { name: 'Launch', form_enabled: true }))).key;

  it('on leads are exact under single calls, batches and imports at once, in both environments and processes', () =>
    times(6, async () => {
      const api = await running.server.workspace();
      const sandbox = await sandboxOf(api);
      const writes = [api, sandbox.at(other), api.at(other), sandbox].flatMap((client, index) => [
        client.post('/v1/batches/leads', {
          operations: Array.from({ length: 7 }, () => ({ op: 'upsert', data: person() })),
        }),
        ...Array.from({ length: 4 }, () => client.post('/v1/leads', person())),
        ...(index === 0 ? [client.upload('/v1/leads/import', csvOf(6))] : []),
      ]);
      const replies = await Promise.all(writes);
      expect(replies.filter(({ status }) => status >= 400 && status !== 403)).toEqual([]);
      expect(replies.reduce((sum, reply) => sum + created(reply), 0)).toBe(20);
      expect((await api.all('/v1/leads')).length + (await sandbox.all('/v1/leads')).length).toBe(20);
      expect(await usedOf(api, 'max_leads')).toBe(20);
    }));

  it('on subscribers are exact across waitlists, forms, batches and imports', () =>
    times(3, async () => {
      const api = await running.server.workspace();
      const sandbox = await sandboxOf(api);
      const lists = await Promise.all(
        [api, api.at(other), sandbox.at(other)].map(async (client) => [client, await waitlistOf(client)]),
      );
      const writes = lists.flatMap(([client, key], index) => [
        client.post('/v1/batches/subscribers', {
          waitlist: key,
          operations: Array.from({ length: 7 }, () => ({ op: 'sign_up', data: person() })),
        }),
        ...Array.from({ length: 3 }, () => client.post(`/v1/waitlist/${key}/sign-up`, person())),
        ...Array.from({ length: 3 }, () => client.withKey(undefined).post(`/s/${key}`, person()).accept('json')),
        ...(index === 0 ? [client.upload(`/v1/waitlist/${key}/subscribers/import`, csvOf(6))] : []),
      ]);
      const replies = await Promise.all(writes);
      expect(replies.filter(({ status }) => status >= 400 && status !== 403).map(({ text }) => text)).toEqual([]);
      const stored = await Promise.all(lists.map(([client, key]) => client.all(`/v1/waitlist/${key}/subscribers`)));
      expect([stored.flat().length, await usedOf(api, 'max_subscribers')]).toEqual([20, 20]);
    }));

  it('leave reads, updates, deletes and exports alone, and a downgrade deletes nothing', async () => {
    const api = await running.server.workspace('large');
    await api.upload('/v1/leads/import', csvOf(21)).expect(200);
    await api.put('/v1/plan', { plan: 'small' }).expect(200);
    const { body } = await api.at(other).post('/v1/leads', person()).expect(403);
    expect(body).toMatchObject({
      code: 'PLAN_LIMIT_REACHED',
      message: 'The small plan allows 20 leads.',
      details: { cap: 'max_leads', limit: 20, upgrade_url: `${other.url}/#/plans?workspace=${api.id}` },
    });

    const [first, second, third] = await api.all('/v1/leads');
    await api.patch(`/v1/leads/${first.id}`, { name: 'Ada' }).expect(200);
    expect(await dataOf(api.upload('/v1/leads/import', `email,name\n${second.email},Grace`))).toMatchObject({
      updated: 1,
      over_cap: null,
    });
    expect((await api.get('/v1/leads/export').expect(200)).text.trim().split('\n')).toHaveLength(22);
    await api.delete(`/v1/leads/${first.id}`).expect(200);
    const operations = [
      { op: 'create', data: person() },
      { op: 'delete', id: third.id },
      { op: 'create', data: person() },
    ];
    expect((await dataOf(api.post('/v1/batches/leads', { operations }))).results.map(({ status }) => status)).toEqual([
      403, 200, 201,
    ]);

    await api.put('/v1/plan', { plan: 'large' }).expect(200);
    await api.at(other).post('/v1/leads', person()).expect(201);
  });

  it('are in a dry run, which says what will not fit as the real run does, over many chunks', async () => {
    const api = await running.server.workspace('medium');
    await api.upload('/v1/leads/import', csvOf(50)).expect(200);
    const csv = csvOf(1_500);
    const expected = { created: 650, failed: 850, over_cap: { rows: 850, cap: 'max_leads', limit: 700 } };
    const dryRun = await dataOf(api.upload('/v1/leads/import', csv, { dry_run: true }));
    expect(dryRun).toMatchObject(expected);
    expect(dryRun.errors[0]).toMatchObject({ row: 652, message: expect.stringContaining('allows 700 leads') });
    expect(await usedOf(api, 'max_leads')).toBe(50);
    expect(await dataOf(api.upload('/v1/leads/import', csv))).toMatchObject(expected);
  });

  it("let a full waitlist's form say so, with no word of the plan, until a waitlist is deleted", async () => {
    const api = await running.server.workspace();
    const [old, key] = [await waitlistOf(api), await waitlistOf(api)];
    const member = person();
    await api.post(`/v1/waitlist/${key}/sign-up`, member).expect(201);
    await api.upload(`/v1/waitlist/${old}/subscribers/import`, csvOf(19)).expect(200);

    const { anonymous } = running.server;
    await anonymous.get(`/s/${key}`).expect(200, /This waitlist is full for now/);
    await anonymous
      .post(`/s/${key}`)
      .type('form')
      .accept('html')
      .send(person())
      .expect(403, /This waitlist is full for now/);
    const { body, text } = await anonymous.post(`/s/${key}`, person()).accept('json').expect(403);
    expect(body.code).toBe('PLAN_LIMIT_REACHED');
    expect(text).not.toMatch(/small|upgrade|ws_/);
    await api.post(`/v1/waitlist/${key}/sign-up`, member).expect(200);

    await api.delete(`/v1/waitlists/${old}`).expect(200);
    await anonymous.post(`/s/${key}`, person()).accept('json').expect(201);
  });
});
