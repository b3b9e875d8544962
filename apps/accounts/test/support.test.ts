import {
  dataOf,
  eventually,
  inBothModes,
  SCOPES,
  SessionClient,
  SINK_URL,
  sql,
  times,
  useServer,
} from '@ropeline/testing';

const planOf = (limit) => ({
  self_serve: true,
  policies: { hourly: { scope: 'key', limit, window: 3600, categories: ['leads'] } },
});
const plans = { default_plan: 'roomy', plans: { roomy: planOf(1_000), small: planOf(5) } };

inBothModes('support', (mode) => {
  const running = useServer(mode, { plans });
  const query = (text, values?) => sql(running.installation.env.DATABASE_URL, text, values);
  let api, operator, admin;
  beforeEach(async () => {
    api = await running.server.workspace();
    ({ operator } = running.server);
    admin = `/v1/admin/workspaces/${api.id}`;
  });
  const keyWith = async (grant = {}) => {
    const { id, secret } = await dataOf(api.post('/v1/keys', { name: 'Website', ...grant }));
    return Object.assign(api.withKey(secret), { id });
  };

  describe('the audit trail', () => {
    const trail = async (client = api) => (await client.all('/v1/audit-events')).reverse();

    it('has each change once, with its actor and request, and no secret or contact', async () => {
      const owner = await SessionClient.join(api, 'owner');
      const key = await dataOf(owner.post('/v1/keys', { name: 'Website' }));
      const rotated = await dataOf(api.post(`/v1/keys/${key.id}/rotate`, {}));
      const revocation = await owner.delete(`/v1/keys/${rotated.id}`).expect(200);
      await owner.delete(`/v1/keys/${rotated.id}`).expect(200);
      const viewer = await dataOf(api.post('/v1/members', { email: 'viewer@example.com', role: 'viewer' }));
      await times(2, () => api.patch(`/v1/members/${viewer.id}`, { role: 'member' }).expect(200));
      await api.delete(`/v1/members/${viewer.id}`).expect(200);
      const hook = await dataOf(api.post('/v1/webhooks', { url: `${SINK_URL}secret-path`, enabled: false }));
      await api.patch(`/v1/webhooks/${hook.id}`, { events: ['lead.created'] }).expect(200);
      const { secret: second } = await dataOf(api.post(`/v1/webhooks/${hook.id}/rotate`, {}));
      await api.delete(`/v1/webhooks/${hook.id}`).expect(200);
      const { key: waitlist } = await dataOf(api.post('/v1/waitlists', { name: 'Beta' }));
      await api.patch(`/v1/waitlists/${waitlist}`, { name: 'Launch' }).expect(200);
      await api.get(`/v1/waitlist/${waitlist}/subscribers/export`).expect(200);
      await api.delete(`/v1/waitlists/${waitlist}`).expect(200);
      for (const dry_run of [true, false])
        await dataOf(api.upload('/v1/leads/import', 'email\nada@example.com', { dry_run }));
      await api.get('/v1/leads/export').expect(200);
      await api.get('/v1/leads/person').query({ email: 'ada@example.com' }).expect(200);
      await api.delete('/v1/leads/person').query({ email: 'ada@example.com' }).expect(200);
      await api.put('/v1/plan', { plan: 'small' }).expect(200);
      await operator
        .patch(admin, { overrides: { hourly: { limit: 7 } }, external_id: `private-${api.id}` })
        .expect(200);
      await operator.post(`${admin}/reset-usage`).expect(200);

      const events = await trail();
      expect(events.map(({ action, actor }) => `${action} ${actor.type}`)).toEqual([
        ...['workspace.created operator', 'key.created operator', 'member.added key'],
        ...['key.created member', 'key.rotated key', 'key.revoked member'],
        ...['member.added key', 'member.updated key', 'member.removed key'],
        ...['webhook.created key', 'webhook.updated key', 'webhook.rotated key', 'webhook.deleted key'],
        ...['waitlist.created key', 'waitlist.updated key', 'export.started key', 'waitlist.deleted key'],
        ...['import.started key', 'export.started key', 'person.exported key', 'person.erased key'],
        ...['plan.changed key', 'limits.changed operator', 'limits.reset operator'],
      ]);
      expect(events[5]).toMatchObject({
        actor: { id: owner.id, name: owner.email },
        target: { type: 'key', id: rotated.id, name: 'Website' },
        request_id: revocation.headers['x-request-id'],
      });
      const secrets = [key.secret, rotated.secret, hook.secret, second, 'secret-path', 'invite_', 'ada@', 'private-'];
      expect(secrets.filter((secret) => JSON.stringify(events).includes(secret))).toEqual([]);
      expect(await operator.all('/v1/admin/audit-events', { workspace_id: api.id, action: 'key' })).toHaveLength(4);
    });

    it("keeps the sandbox's apart, and a workspace's deletion for the operator", async () => {
      const sandbox = await keyWith({ environment: 'sandbox', scopes: SCOPES });
      await sandbox.post('/v1/waitlists', { name: 'Trial' }).expect(201);
      expect(await trail(sandbox)).toMatchObject([{ action: 'waitlist.created' }]);
      expect(JSON.stringify(await trail())).not.toContain('Trial');
      await operator.delete(admin).expect(200);
      expect(
        await operator.all('/v1/admin/audit-events', { target_id: api.id, action: 'workspace.deleted' }),
      ).toHaveLength(1);
    });

    if (mode === 'embedded') return;
    it('cannot be edited, and takes its change down with it', async () => {
      await expect(query(`UPDATE audit_events SET action = 'key.admired'`)).rejects.toThrow('cannot be edited');
      await query(`ALTER TABLE audit_events ADD CONSTRAINT refuse CHECK (workspace_id <> '${api.id}') NOT VALID`);
      await api.delete(`/v1/keys/${api.keyId}`).expect(500);
      await api.post('/v1/members', { email: 'ada@example.com' }).expect(500);
      await query('ALTER TABLE audit_events DROP CONSTRAINT refuse');
      expect(await api.all('/v1/members')).toEqual([]);
    });
  });

  describe('failed requests', () => {
    const lookUp = ({ headers }, client = api, path = '/v1/requests') =>
      eventually(async () => {
        const listed = await client.all(path);
        expect(listed.map(({ request_id }) => request_id)).toContain(headers['x-request-id']);
        return dataOf(client.get(`${path}/${headers['x-request-id']}`));
      });

    it('can be looked up by their id, and hold no body, address or secret', async () => {
      const success = await api.get('/v1/leads').expect(200);
      const missing = await api.get('/v1/leads/lead_none').expect(404);
      await api.post('/v1/leads', { name: 'Private Person', email: 'wrong' }).expect(400);
      const astray = await api.get(`/v1/none/ada%40example.com/${api.secret}?email=ada@example.com`).expect(404);

      expect(await lookUp(missing)).toMatchObject({
        ...{ key_id: api.keyId, name: 'First key', method: 'GET', route: '/v1/leads/{id}' },
        ...{ status: 404, code: 'NOT_FOUND', message: missing.body.message },
      });
      expect(await lookUp(astray)).toMatchObject({ route: null, message: 'There is no route GET /v1/none/…/….' });
      expect(JSON.stringify(await api.all('/v1/requests'))).not.toContain('Private');
      await api.get(`/v1/requests/${success.headers['x-request-id']}`).expect(404);
    });

    it("show a revoked key's to its workspace, and a stranger's only to the operator", async () => {
      const key = await keyWith();
      await api.delete(`/v1/keys/${key.id}`).expect(200);
      const stranger = await api.withKey('wrong').get('/v1/leads').expect(401);
      expect(await lookUp(await key.get('/v1/leads'))).toMatchObject({ key_id: key.id, status: 401 });
      expect(await lookUp(stranger, operator, '/v1/admin/requests')).toMatchObject({ workspace_id: null });
      expect(await api.all('/v1/requests')).toHaveLength(1);
    });

    it('keep the first few of a flood, and another failure beside it', async () => {
      await api.put('/v1/plan', { plan: 'small' }).expect(200);
      await times(60, () => api.get('/v1/leads'));
      await lookUp(await api.get('/v1/keys/key_none'));
      expect(await api.all('/v1/requests', { status: 429 })).toHaveLength(10);
    });

    if (mode === 'embedded') return;
    it("are capped for each environment, by dropping its oldest and nobody else's", async () => {
      const neighbour = await running.server.workspace();
      await lookUp(await neighbour.get('/v1/keys/key_none'), neighbour);
      const tenant = `(SELECT id FROM tenants WHERE workspace_id = '${api.id}' AND environment = 'production')`;
      await query(`INSERT INTO failed_requests SELECT 'req_' || n, ${tenant}, NULL, NULL, 'GET', NULL, 404, '', '',
        now() - n * interval '1 second' FROM generate_series(1, 10000) n`);
      await api.get('/v1/keys/key_none');
      await eventually(async () =>
        expect(await query(`SELECT FROM failed_requests WHERE request_id = 'req_10000'`)).toEqual([]),
      );
      await api.get('/v1/requests/req_9999').expect(200);
      expect(await neighbour.all('/v1/requests')).toHaveLength(1);
    });
  });

  describe('limits', () => {
    it("shows another key's as its own status does, the fullest first", async () => {
      await api.put('/v1/plan', { plan: 'small' }).expect(200);
      const [website] = await times(2, () => keyWith());
      await times(6, () => website.get('/v1/leads'));
      await api.get('/v1/leads');
      const [own] = (await dataOf(website.get('/v1/status'))).rate_limits;
      expect(own).toMatchObject({ used: 5, remaining: 0 });
      expect((await dataOf(api.get(`/v1/keys/${website.id}/limits`))).rate_limits[0]).toEqual(own);
      for (const reply of [api.get('/v1/limits'), operator.get(`${admin}/limits`)])
        expect((await dataOf(reply)).keys.map(({ rate_limits }) => rate_limits[0].used)).toEqual([5, 1, 0]);
    });

    it('alerts again at a limit that has been raised', async () => {
      for (const [index, limit] of [1, 2].entries()) {
        await operator.patch(admin, { overrides: { hourly: { limit } } }).expect(200);
        await api.get('/v1/leads').expect(200);
        await eventually(async () => expect(await api.all('/v1/alerts')).toHaveLength(index + 1));
      }
      expect((await dataOf(api.get('/v1/status'))).overrides).toEqual({ hourly: { limit: 2 } });
    });

    it('refuses a key with no scopes', () => api.post('/v1/keys', { name: 'Idle', scopes: [] }).expect(400));
  });

  describe("the operator's console", () => {
    const found = async (search) => (await operator.all('/v1/admin/workspaces', { search })).map(({ id }) => id);

    it("finds a workspace by its name, a member's address, its external id or its id", async () => {
      await operator.patch(admin, { name: 'Crème Brûlée Ltd', external_id: 'cus_4711', metadata: { tier: 1 } });
      const { id } = await dataOf(api.post('/v1/members', { email: 'zoe@patisserie.example' }));
      for (const search of ['creme bru', 'ZOE@patisserie.example', 'cus_4711', api.id])
        expect(await found(search)).toEqual([api.id]);
      await api.delete(`/v1/members/${id}`).expect(200);
      for (const search of ['patisserie', '%']) expect(await found(search)).toEqual([]);

      await operator.post('/v1/admin/workspaces', { name: 'Twin', external_id: 'cus_4711' }).expect(409);
      await operator.patch(admin, { metadata: { owner: 'Sales' } }).expect(200);
      expect(await operator.all('/v1/admin/workspaces', { external_id: 'cus_4711' })).toMatchObject([
        { metadata: { tier: 1, owner: 'Sales' } },
      ]);
      expect(JSON.stringify(await dataOf(api.get('/v1/status')))).not.toMatch(/cus_4711|Sales/);
    });

    it("takes a member's whole address for that person, and any other for words", async () => {
      await dataOf(api.post('/v1/members', { email: 'ida@whole.example' }));
      const longer = await running.server.workspace();
      await dataOf(longer.post('/v1/members', { email: 'frida@whole.example' }));
      const named = await dataOf(operator.post('/v1/admin/workspaces', { name: 'Ida@whole.example' }));
      const known = await dataOf(
        operator.post('/v1/admin/workspaces', { name: 'X', external_id: 'ida@whole.example' }),
      );
      expect(await found('ida@whole.example')).toEqual([known.id, named.id, api.id]);
      expect(await found('rida@whole.exam')).toEqual([longer.id]);
    });

    it('counts the workspaces as it lists them', async () => {
      const made = await times(20, () => running.server.workspace());
      await times(3, (index) => dataOf(operator.delete(`/v1/admin/workspaces/${made[index].id}`)));
      await operator.delete(`/v1/admin/workspaces/${made[0].id}`).expect(404);
      for (const query of [{}, { search: 'test' }, { search: api.id }, { external_id: 'nobody' }]) {
        const { body } = await operator.get('/v1/admin/workspaces').query({ ...query, page: 1 });
        expect(body.pagination.total).toBe((await operator.all('/v1/admin/workspaces', query)).length);
      }
    });

    it('ranks workspaces by name, by requests or by refusals', async () => {
      const refused = await running.server.workspace('small');
      await operator.patch(admin, { name: 'Busy' });
      await Promise.all([times(90, () => api.get('/v1/leads')), times(75, () => refused.get('/v1/leads'))]);
      const usage = (query) => dataOf(operator.get('/v1/admin/usage').query(query));
      await eventually(async () =>
        expect((await usage({ group_by: 'workspace', limit: 2 })).groups).toEqual([
          { workspace_id: api.id, name: 'Busy', allowed: 90, refused: 0, over_limit: 0 },
          { workspace_id: refused.id, name: 'Test', allowed: 5, refused: 70, over_limit: 0 },
        ]),
      );
      const byRefusals = await usage({ group_by: 'workspace', sort_by: 'refused', limit: 1 });
      expect(byRefusals.groups).toMatchObject([{ workspace_id: refused.id }]);
      expect(byRefusals.totals.allowed).toBeGreaterThanOrEqual(95);
      expect((await usage({ workspace_id: api.id, group_by: 'key' })).groups).toMatchObject([
        { key_id: api.keyId, name: 'First key', allowed: 90 },
      ]);
      await api.get('/v1/usage').query({ workspace_id: refused.id }).expect(400);
    });

    if (mode === 'embedded') return;
    it('ranks exactly, even a steady workspace that is never among the busiest of a day', async () => {
      const ids = (await times(30, () => running.server.workspace())).map(({ id }) => id);
      for (const seed of [0.1, 0.2, 0.3]) {
        await query(`SELECT setseed(${seed});
          DELETE FROM workspace_usage WHERE bucket < now() - interval '50 days';
          INSERT INTO usage_totals SELECT 'day', date_trunc('day', now()) - n * interval '1 day', '', 200, 1, 0, 0
          FROM generate_series(100, 119) n ON CONFLICT DO NOTHING;
          INSERT INTO workspace_usage SELECT id, 'day', date_trunc('day', now()) - n * interval '1 day',
            CASE WHEN place = 1 THEN 600 WHEN (place + n) % 3 = 0 THEN 700 + random() * 500 ELSE random() * 50 END, 0, 0
          FROM unnest('{${ids}}'::text[]) WITH ORDINALITY given (id, place), generate_series(100, 119) n`);
        const expected = await query(`SELECT workspace_id, sum(requests)::int AS allowed FROM workspace_usage
          WHERE bucket < now() - interval '50 days' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3`);
        const [from, to] = [150, 50].map((days) => new Date(Date.now() - days * 86_400_000).toISOString());
        const { groups } = await dataOf(
          operator.get('/v1/admin/usage').query({ group_by: 'workspace', limit: 3, from, to }),
        );
        expect(groups).toMatchObject(expected);
        expect(groups[0].workspace_id).toBe(ids[0]);
      }
    });
  });
});
