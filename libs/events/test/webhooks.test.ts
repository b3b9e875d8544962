import { dataOf, eventually, inBothModes, Receiver, sql, times, useServer } from '@ropeline/testing';
import { Webhook } from 'standardwebhooks';
import { Sender } from '../src/sender';

const plans = {
  default_plan: 'a',
  plans: { a: { self_serve: true, policies: {} }, b: { self_serve: true, policies: {} } },
};

inBothModes('webhooks', (mode) => {
  const running = useServer(mode, { plans, env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  let api, receiver, hook, path;
  const receivers = [];

  async function endpoint(settings = {}) {
    receivers.push(await Receiver.start());
    return [
      receivers.at(-1),
      await dataOf(api.post('/v1/webhooks', { url: receivers.at(-1).url, ...settings }).expect(201)),
    ];
  }
  beforeEach(async () => {
    api = await running.server.workspace();
    [receiver, hook] = await endpoint();
    path = `/v1/webhooks/${hook.id}`;
  });
  afterEach(() => receivers.splice(0).forEach((each) => each.stop()));

  const deliveries = (id = hook.id) => api.all(`/v1/webhooks/${id}/deliveries`, { sort_dir: 'asc' });
  const untilDelivery = (expected, id?) =>
    eventually(async () => expect(await deliveries(id)).toMatchObject([expected]));
  const createLead = () => dataOf(api.post('/v1/leads', { name: 'Zoë' }));

  it('signs so that standardwebhooks verifies, and shows its secret once', async () => {
    const lead = await createLead();
    await untilDelivery({ status: 'succeeded', attempts: 1, response_status: 200, next_attempt_at: null });
    const [{ body, headers }] = receiver.received;
    expect(new Webhook(hook.secret).verify(body, headers)).toEqual({
      id: headers['webhook-id'],
      type: 'lead.created',
      timestamp: expect.any(String),
      data: lead,
    });
    expect((await api.get(path)).text + (await api.get('/v1/webhooks')).text).not.toContain('whsec_');
  });

  it('sends a test event at once, signed with both secrets, and lets no answer change the webhook', async () => {
    const { secret } = await dataOf(api.post(`${path}/rotate`, {}));
    const sent = await dataOf(api.post(`${path}/test`).expect(200));
    const [{ body, headers }] = receiver.received;
    expect(sent).toMatchObject({ succeeded: true, response_status: 200, error: null, payload: body });
    for (const each of [hook.secret, secret])
      expect(new Webhook(each).verify(body, headers)).toEqual({
        id: sent.event_id,
        type: 'webhook.test',
        timestamp: expect.any(String),
        data: { webhook_id: hook.id },
      });

    receiver.answer = (response) => response.writeHead(410).end();
    expect(await dataOf(api.post(`${path}/test`))).toMatchObject({ succeeded: false, response_status: 410 });
    expect(await dataOf(api.get(path))).toMatchObject({ enabled: true, failing_since: null });
    expect(await deliveries()).toEqual([]);
  });

  it("sends ten tests a minute over all of a workspace's webhooks", async () => {
    const [other, { id }] = await endpoint({ enabled: false });
    const replies = await times(14, (index) => api.post(`/v1/webhooks/${index % 2 ? id : hook.id}/test`));
    const refusals = replies.filter(({ status }) => status === 429);
    expect([receiver.received.length + other.received.length, refusals.length]).toEqual([10, 4]);
    expect(Number(refusals[0].headers['retry-after'])).toBeGreaterThan(0);
  });

  it('tells of every kind of change once, and of nothing that changed nothing or failed', async () => {
    const [choosy] = await endpoint({ events: ['subscriber.referred'] });
    const { id } = await dataOf(api.post('/v1/leads', { email: 'ada@example.com' }));
    await api.post('/v1/leads', { email: 'ada@example.com' }).expect(409);
    await times(2, () => api.patch(`/v1/leads/${id}`, { name: 'Ada' }));
    await api.post('/v1/batches/leads', { operations: [{ op: 'delete', id }] });
    for (const dry_run of [true, false]) await api.upload('/v1/leads/import', 'name\nA\nB', { dry_run });

    const base = `/v1/waitlist/${(await dataOf(api.post('/v1/waitlists', { name: 'Launch' }))).key}`;
    const host = await dataOf(api.post(`${base}/sign-up`, { email: 'host@example.com' }));
    await times(2, () =>
      api.post(`${base}/sign-up`, { email: 'fan@example.com', metadata: { referred_by: host.referral_code } }),
    );
    await api.patch(`${base}/subscribers/fan@example.com`, { status: 'unsubscribed' });
    await api.post(`${base}/invite`, { count: 5 });
    await api.delete(`${base}/subscribers/fan@example.com`);
    await times(2, () => api.put('/v1/plan', { plan: 'b' }));
    const sandbox = await dataOf(api.post('/v1/keys', { name: 'Test', environment: 'sandbox' }));
    await api.withKey(sandbox.secret).post('/v1/leads', { name: 'Not production' }).expect(201);

    const types = [
      'lead.created',
      'lead.updated',
      'lead.deleted',
      'import.completed',
      'subscriber.created',
      'subscriber.created',
      'subscriber.referred',
      'subscriber.updated',
      'subscriber.invited',
      'subscriber.deleted',
      // The referrer, whose credit is taken back.
      'subscriber.updated',
      'plan.changed',
    ];
    expect((await deliveries()).map(({ event_type }) => event_type)).toEqual(types);
    await eventually(() => expect(receiver.events.map(({ type }) => type).sort()).toEqual(types.sort()));
    expect(receiver.events.find(({ type }) => type === 'import.completed').data).toMatchObject({
      resource: 'leads',
      created: 2,
    });
    await eventually(() =>
      expect(choosy.events).toMatchObject([
        { data: { email: host.email, position: 1, referral_count: 1, status_url: host.status_url } },
      ]),
    );
  });

  it('retries with back-off, and sends again by hand, under one id', async () => {
    receiver.answer = (response) => response.writeHead(receiver.received.length > 1 ? 204 : 500).end();
    await createLead();
    await untilDelivery({ status: 'pending', attempts: 1, response_status: 500 });
    expect((await dataOf(api.get(path))).failing_since).not.toBeNull();
    await untilDelivery({ status: 'succeeded', attempts: 2 });
    await api.post(`${path}/deliveries/${(await deliveries())[0].id}/resend`).expect(200);
    await untilDelivery({ status: 'succeeded', attempts: 3 });
    expect(new Set(receiver.received.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    expect((await dataOf(api.get(path))).failing_since).toBeNull();
  });

  it('lets no silent endpoint delay another', async () => {
    receiver.answer = () => undefined;
    const [prompt] = await endpoint();
    await times(60, createLead);
    await eventually(() => expect(prompt.received).toHaveLength(60));
    // The silent one's first attempts have not even timed out.
    expect((await deliveries()).filter(({ attempts }) => attempts > 0)).toEqual([]);
  });

  it('hangs up on a body that never ends before it sends more', async () => {
    let [open, mostOpen] = [0, 0];
    receiver.answer = (response) => {
      mostOpen = Math.max(mostOpen, ++open);
      response.on('close', () => open--).write('and so on');
    };
    await api.post('/v1/batches/leads', { operations: Array(60).fill({ op: 'create', data: { name: 'Ada' } }) });
    await eventually(async () => expect(await deliveries()).toMatchObject(Array(60).fill({ status: 'succeeded' })));
    await eventually(() => expect(open).toBe(0));
    // Twenty at once, and the receiver may hear of the next before it hears that the last have closed.
    expect(mostOpen).toBeLessThanOrEqual(40);
  });

  it.each([{ connection: 'upgrade', upgrade: 'websocket' }, {}])(
    'takes a 101 with %j as a failure',
    async (headers) => {
      let isClosed = false;
      receiver.answer = (response) => {
        response.socket.on('close', () => (isClosed = true));
        response.writeHead(101, headers).flushHeaders();
      };
      await createLead();
      await untilDelivery({ status: 'pending', response_status: 101, error: 'The endpoint answered 101.' });
      await eventually(() => expect(isClosed).toBe(true));
    },
  );

  it.each([
    [429, '600', 10],
    [503, 'Fri, 01 Jan 2100 00:00:00 GMT', 60],
  ])(
    'pauses after a %d with Retry-After: %s, for later events too, until its URL changes',
    async (status, wait, minutes) => {
      const [witness] = await endpoint();
      receiver.answer = (response) => response.writeHead(status, { 'retry-after': wait }).end();
      await createLead();
      await untilDelivery({ status: 'pending', attempts: 0, response_status: status });
      const { paused_until } = await dataOf(api.get(path));
      const [{ last_attempt_at }] = await deliveries();
      expect(Math.round((Date.parse(paused_until) - Date.parse(last_attempt_at)) / 60_000)).toBe(minutes);
      expect(await deliveries()).toMatchObject([{ next_attempt_at: paused_until }]);

      for (const count of [2, 3]) {
        await createLead();
        await eventually(() => expect(witness.received).toHaveLength(count));
      }
      expect(receiver.received).toHaveLength(1);

      receiver.answer = (response) => response.end();
      expect(await dataOf(api.patch(path, { url: `${receiver.url}?new` }))).toMatchObject({ paused_until: null });
      await eventually(async () =>
        expect(await deliveries()).toMatchObject(Array(3).fill({ status: 'succeeded', attempts: 1 })),
      );
    },
  );

  it('signs with both secrets during the grace period of a rotation, and then with the new one alone', async () => {
    const secrets = [hook.secret];
    async function validAfterRotating(rotation) {
      secrets.push((await dataOf(api.post(`${path}/rotate`, rotation))).secret);
      await createLead();
      await eventually(() => expect(receiver.received).toHaveLength(secrets.length - 1));
      const { body, headers } = receiver.received.at(-1);
      const sentAt = new Date(headers['webhook-timestamp'] * 1000);
      const signatures = headers['webhook-signature'].split(' ');
      return secrets.map((secret) =>
        signatures.includes(new Webhook(secret).sign(headers['webhook-id'], sentAt, body)),
      );
    }
    expect(await validAfterRotating({})).toEqual([true, true]);
    expect((await api.get(path)).text).not.toContain('whsec_');
    expect(await validAfterRotating({ grace_seconds: 0 })).toEqual([false, false, true]);
  });

  it('follows no redirect, and connects to no private host that the operator has not allowed', async () => {
    const target = await Receiver.start();
    receivers.push(target);
    receiver.answer = (response) => response.writeHead(307, { location: target.url }).end();
    for (const host of ['localhost', '[::ffff:127.0.0.1]']) {
      const url = target.url.replace('127.0.0.1', host);
      await api.post('/v1/webhooks', { url }).expect(400, /private address/);
      await api.patch(path, { url }).expect(400, /private address/);
      // For a name that turns out to be private, or a host that was allowed when its webhook was made.
      const { error } = await new Sender([]).send(url, [], { event_id: 'evt', payload: '{}' });
      expect(error).toContain('private');
    }
    await createLead();
    await untilDelivery({ response_status: 307, error: expect.stringContaining('redirects are not followed') });
    expect(target.received).toEqual([]);
  });

  it('sends the password in its URL, and never shows it', async () => {
    const url = receiver.url.replace('//', '//ada:hunter2@');
    const updated = await dataOf(api.patch(path, { url }));
    expect(updated.url).toContain('//ada:***@');
    await api.patch(path, { ...updated, events: ['lead.created'] }).expect(200);
    await api.patch(path, { url: `${updated.url}elsewhere` }).expect(400, /Type the password/);
    const shown = [await dataOf(api.get(path)), await api.all('/v1/webhooks'), await api.all('/v1/audit-events')];
    expect(JSON.stringify(shown)).not.toContain('hunter2');
    await createLead();
    await untilDelivery({ status: 'succeeded' });
    expect(receiver.received[0].headers.authorization).toBe(`Basic ${btoa('ada:hunter2')}`);
  });

  it('is turned off by a 410, visibly, and resumes when it is turned on', async () => {
    receiver.answer = (response) => response.writeHead(410).end();
    await createLead();
    await eventually(async () =>
      expect(await dataOf(api.get(path))).toMatchObject({
        enabled: false,
        disabled_reason: expect.stringContaining('410'),
      }),
    );
    await createLead();
    receiver.answer = (response) => response.end();
    expect(await dataOf(api.patch(path, { enabled: true }))).toMatchObject({ disabled_reason: null });
    await untilDelivery({ status: 'succeeded' });
  });

  it("needs each event's read scope to subscribe, to redirect or to read the log", async () => {
    const narrow = api.withKey(
      (await dataOf(api.post('/v1/keys', { name: 'Narrow', scopes: ['account:read', 'account:write', 'leads:read'] })))
        .secret,
    );
    await narrow.post('/v1/webhooks', { url: receiver.url }).expect(403, /subscribers:read/);
    await narrow.patch(path, { url: 'https://elsewhere.example', events: ['lead.created'] }).expect(403);
    await narrow.get(`${path}/deliveries`).expect(403);
    await narrow.post('/v1/webhooks', { url: receiver.url, events: ['lead.created', 'plan.changed'] }).expect(201);
    await narrow.post('/v1/webhooks', { url: 'ftp://example.com', events: ['lead.created'] }).expect(400);
  });

  it('erases the logged payloads about someone who is deleted, alone or with their waitlist', async () => {
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    await times(2, (index) => api.post(`/v1/waitlist/${key}/sign-up`, { email: `fan${index}@example.com` }));
    await api.delete(`/v1/waitlist/${key}/subscribers/fan0@example.com`);
    const logged = async () => (await deliveries()).map(({ payload }) => payload).join();
    await eventually(async () => expect(await logged()).not.toContain('fan0@'));
    expect(receiver.events.find(({ type }) => type === 'subscriber.deleted').data.email).toBe('fan0@example.com');
    expect(await logged()).toContain('fan1@');
    await api.delete(`/v1/waitlists/${key}`);
    await eventually(async () => expect(await logged()).not.toContain('fan1@'));
  });

  if (mode === 'postgres') {
    const query = (text) => sql(running.installation.env.DATABASE_URL, text);

    it('gives up, and is turned off, after a day of failures', async () => {
      receiver.answer = (response) => response.writeHead(500).end();
      await createLead();
      await eventually(async () =>
        expect(await query(`SELECT FROM jobs WHERE queue = '${hook.id}' AND error IS NOT NULL`)).toHaveLength(1),
      );
      await query(
        `UPDATE webhooks SET failing_since = now() - interval '25 hours' WHERE id = '${hook.id}'; UPDATE jobs SET attempts = 10, run_at = now() WHERE queue = '${hook.id}'`,
      );
      await untilDelivery({ status: 'failed', next_attempt_at: null });
      await eventually(async () =>
        expect((await dataOf(api.get(path))).disabled_reason).toMatch(/failed for a day.*500/),
      );
    });

    it('sends all of a long backlog once a pause is lifted', async () => {
      receiver.answer = (response) => response.writeHead(429, { 'retry-after': '600' }).end();
      await createLead();
      await untilDelivery({ response_status: 429 });
      const operations = Array(550).fill({ op: 'create', data: { name: 'Ada' } });
      await times(2, () => dataOf(api.post('/v1/batches/leads', { operations })));
      await eventually(async () =>
        expect(
          await query(`SELECT FROM jobs WHERE queue = '${hook.id}' AND run_at < now() + interval '1 minute'`),
        ).toEqual([]),
      );

      receiver.answer = (response) => response.end();
      await dataOf(api.patch(`/v1/webhooks/${hook.id}`, { url: `${receiver.url}?new` }));
      await eventually(() => expect(new Set(receiver.events.map(({ id }) => id)).size).toBe(1_101));
    });

    it('uses up no attempt on a pause, even the last, and resumes by itself', async () => {
      const job = () => query(`SELECT attempts FROM jobs WHERE queue = '${hook.id}' AND error IS NOT NULL`);
      receiver.answer = (response) => response.writeHead(429, { 'retry-after': '600' }).end();
      await createLead();
      await eventually(async () => expect(await job()).toEqual([{ attempts: 0 }]));
      receiver.answer = (response) =>
        response.writeHead(receiver.received.length > 2 ? 200 : 429, { 'retry-after': '1' }).end();
      await query(
        `UPDATE webhooks SET paused_until = now() WHERE id = '${hook.id}'; UPDATE jobs SET attempts = 10, run_at = now() WHERE queue = '${hook.id}'`,
      );
      await untilDelivery({ status: 'succeeded', attempts: 1 });
    });

    const payloadsAbout = async ({ id }) => (await query(`SELECT FROM events WHERE subject = '${id}'`)).length;

    it('stores a payload once for all its webhooks, until it is forgotten and delivered, or the last of them goes', async () => {
      const [slow, other] = await endpoint();
      const [kept, deleted] = await times(2, createLead);
      await eventually(() => expect([receiver.received.length, slow.received.length]).toEqual([2, 2]));
      await eventually(async () =>
        expect(await deliveries(other.id)).toMatchObject(Array(2).fill({ status: 'succeeded' })),
      );
      expect([await payloadsAbout(kept), await payloadsAbout(deleted)]).toEqual([1, 1]);

      const held = [];
      slow.answer = (response) => held.push(response);
      await api.delete(`/v1/leads/${deleted.id}`);
      await eventually(() => expect([receiver.received.length, held.length]).toEqual([3, 1]));
      expect(await payloadsAbout(deleted)).toBe(1);
      held[0].end();
      await eventually(async () => expect(await payloadsAbout(deleted)).toBe(0));

      await api.delete(path).expect(200);
      expect(await payloadsAbout(kept)).toBe(1);
      await api.delete(`/v1/webhooks/${other.id}`).expect(200);
      expect(await payloadsAbout(kept)).toBe(0);
    });

    it('prunes the log after 7 days, and what is still pending after 30', async () => {
      const cases = [
        [6, 'succeeded', 1],
        [8, 'succeeded', 0],
        [29, 'pending', 1],
        [31, 'pending', 0],
      ];
      const leads = await times(cases.length, createLead);
      await eventually(async () =>
        expect(await deliveries()).toMatchObject(cases.map(() => ({ status: 'succeeded' }))),
      );
      for (const [index, [days, status]] of cases.entries()) {
        await query(`WITH aged AS (UPDATE events SET created_at = now() - interval '${days} days' WHERE subject = '${leads[index].id}' RETURNING *)
          UPDATE deliveries SET created_at = aged.created_at, status = '${status}' FROM aged WHERE event_id = aged.id`);
      }
      // The second start finds the payload whose delivery the first has pruned.
      for (const isDone of [
        async () => (await deliveries()).length === 2,
        async () => (await payloadsAbout(leads[3])) === 0,
      ]) {
        const pruner = await running.installation.serve(['accounts']);
        await eventually(async () => expect(await isDone()).toBe(true));
        await pruner.process.stop();
      }
      expect(await Promise.all(leads.map(payloadsAbout))).toEqual(cases.map(([, , kept]) => kept));
    });

    it('sends nothing for a write that is rolled back', async () => {
      await query(`ALTER TABLE idempotency_records ADD CONSTRAINT sabotage CHECK (false) NOT VALID`);
      await api.post('/v1/leads', { name: 'Never' }).set('Idempotency-Key', 'a').expect(500);
      await query('ALTER TABLE idempotency_records DROP CONSTRAINT sabotage');
      expect([await deliveries(), await api.all('/v1/leads')]).toEqual([[], []]);
    });
  }

  it('loses no event to kill -9, even one that was in flight', async () => {
    receiver.answer = () => undefined;
    const leads = await times(30, createLead);
    await eventually(() => expect(receiver.received.length).toBeGreaterThan(0));
    await running.server.process.stop('SIGKILL');
    receiver.received.length = 0;
    receiver.answer = (response) => response.end();
    await running.installation.serve();
    await eventually(
      () => expect(new Set(receiver.events.map(({ data }) => data.id))).toEqual(new Set(leads.map(({ id }) => id))),
      30_000,
    );
  });
});
