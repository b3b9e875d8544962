// Every migration must pass this. Each folder under formats/ was written by a release, through tools/formats: never edit one.
import { createHmac } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataOf, describeMode, eventually, Installation, OPERATOR_TOKEN, Receiver, sql } from '@ropeline/testing';
import { Recording } from './formats/recording';

const FORMATS = join(__dirname, 'formats');
const STORES = [
  ['the embedded folder', 'embedded', 'unpackFolder'],
  ['the PostgreSQL database', 'postgres', 'loadDump'],
  ['the backup, restored into PostgreSQL', 'postgres', 'restoreBackup'],
  ['the backup, restored into a folder', 'embedded', 'restoreBackup'],
] as const;

/** Their keys are data, so one more is a fault. */
const MAPS = ['metadata', 'overrides', 'by_source'];

for (const format of readdirSync(FORMATS).filter((name) => /^\d+$/.test(name))) {
  for (const [store, mode, open] of STORES)
    describeMode(mode)(`format ${format}: ${store}`, () => suite(join(FORMATS, format), mode, open));
}

describeMode('postgres')('format 1, with addresses in other spellings', () => {
  const [ascii, unicode] = ['pair@xn--mnchen-3ya.example', 'pair@münchen.example'];
  const lone = 'josé@example.com';

  it('respells each that it can, and keeps both of a pair, to be edited or erased', async () => {
    const recording = new Recording(join(FORMATS, '1'), 'http://127.0.0.1:9/');
    const { settings, secrets, waitlist, answers } = recording.record;
    const installation = await Installation.create('postgres', { plans: settings.plans });
    try {
      await recording.loadDump(installation);
      const paths = { leads: '/v1/leads', subscribers: `/v1/waitlist/${waitlist}/subscribers` };
      const ids = {};
      for (const [table, path] of Object.entries(paths)) {
        const { data } = answers.find(
          (answer) => answer.secret === secrets.owner && answer.path.split('?')[0] === path && answer.data.length > 2,
        );
        ids[table] = data.map(({ id }) => id);
        for (const [index, email] of [ascii, unicode, lone.normalize('NFD')].entries())
          await sql(
            installation.env.DATABASE_URL,
            `UPDATE ${table} SET email = '${email}' WHERE id = '${ids[table][index]}'`,
          );
      }
      const [database, wide] = [installation.env.DATABASE_URL, `id = '${ids.subscribers[3]}'`];
      await sql(database, `UPDATE subscribers SET email = 'a\u0001@ｂ.com', mailbox = 'a\u0001@ｂ.com' WHERE ${wide}`);
      const owner = (await installation.serve()).anonymous.withKey(secrets.owner);
      expect(await sql(database, `SELECT mailbox FROM subscribers WHERE ${wide}`)).toEqual([{ mailbox: 'a@b.com' }]);
      const { total } = (await owner.withKey(OPERATOR_TOKEN).get('/v1/admin/workspaces?page=1')).body.pagination;
      expect(await sql(database, 'SELECT FROM workspaces')).toHaveLength(total);

      for (const [table, path] of Object.entries(paths)) {
        const emails = [];
        for (const id of ids[table].slice(0, 3)) {
          const { email } = await dataOf(owner.get(`${path}/${id}`));
          emails.push((await dataOf(owner.put(`${path}/${id}`, { email, name: 'Edited' }))).email);
        }
        expect(emails).toEqual([ascii, unicode, lone]);
        expect(await owner.all(path, { search: 'munchen pair' })).toHaveLength(2);
        expect(await dataOf(owner.delete(`/v1/${table}/person`).query({ email: ascii }))).toEqual({ deleted: 2 });
      }
    } finally {
      await installation.destroy();
    }
  });
});

/** The tests share one server, and those that only read come first. */
function suite(folder, mode, open) {
  let receiver, recording, record, installation, server, owner, base;

  const as = (secret) => server.anonymous.withKey(secret);
  const recorded = (path) =>
    record.answers.find((answer) => answer.secret === owner.secret && answer.path === path).data;
  const deliveriesOf = ({ key, id }) => as(key).all(`/v1/webhooks/${id}/deliveries`);

  /** Leaves out what a later version may add: fields, and scopes or events for what had them all. */
  function asRecorded(actual, expected, field?) {
    if (!actual || !expected || typeof expected !== 'object' || MAPS.includes(field)) return actual;
    const all = { scopes: record.scopes, events: record.webhooks.all.events }[field];
    if (all) {
      const known = expected.length === all.length ? actual.filter((name) => all.includes(name)) : actual;
      return known.toSorted((a, b) => expected.indexOf(a) - expected.indexOf(b));
    }
    if (Array.isArray(actual)) return actual.map((item, index) => asRecorded(item, expected[index]));
    return Object.fromEntries(Object.keys(expected).map((key) => [key, asRecorded(actual[key], expected[key], key)]));
  }

  /** The bodies that have come with this webhook's signature. */
  const signedFor = ({ secret }) =>
    receiver.received
      .filter(({ headers, body, event }) => {
        const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
        hmac.update(`${event.id}.${headers['webhook-timestamp']}.${body}`);
        return headers['webhook-id'] === event.id && headers['webhook-signature'] === `v1,${hmac.digest('base64')}`;
      })
      .map(({ body }) => body);

  async function expectQueueSent(name) {
    const [webhook, queued] = [record.webhooks[name], record.queued[name]];
    const finished = queued.map(({ id, event_id, payload }) => ({
      id,
      status: 'succeeded',
      payload: record.erased.includes(event_id) ? null : payload,
    }));
    await eventually(async () => expect(await deliveriesOf(webhook)).toMatchObject(finished));
    expect(new Set(signedFor(webhook))).toEqual(new Set(queued.map(({ payload }) => payload)));
  }

  beforeAll(async () => {
    receiver = await Receiver.start();
    recording = new Recording(folder, receiver.url);
    ({ record } = recording);
    const { plans, env } = record.settings;
    installation = await Installation.create(mode, {
      plans,
      env: { ...env, ROPELINE_ADMIN_TOKEN: undefined, ROPELINE_WEBHOOK_ALLOW_HOSTS: new URL(receiver.url).host },
    });
    await recording[open](installation);
    server = await installation.serve();
    owner = as(record.secrets.owner);
    base = `/v1/waitlist/${record.waitlist}`;
  });
  afterAll(async () => {
    await installation?.destroy();
    receiver.stop();
  });

  it('gives every recorded answer', async () => {
    for (const { secret, path, data } of record.answers) {
      const actual = await (Array.isArray(data) ? as(secret).all(path) : dataOf(as(secret).get(path)));
      expect({ path, data: asRecorded(actual, data) }).toEqual({ path, data });
    }
  });

  it('searches and counts the stored rows', async () => {
    expect(await owner.all(`${base}/subscribers`, { search: 'o’example ZOE' })).toMatchObject([
      { email: 'referrer@example.com' },
    ]);
    const leads = recorded('/v1/leads');
    const { id, name, tags } = leads.find((lead) => lead.name && lead.tags.length > 0);
    expect(await owner.all('/v1/leads', { search: name.toUpperCase() })).toContainEqual(
      expect.objectContaining({ id }),
    );
    const { body } = await owner.get('/v1/leads').query({ tag: tags[0], page: 1 });
    expect(body.pagination.total).toBe(leads.filter((lead) => lead.tags.includes(tags[0])).length);
  });

  it('lets each key do what it could, and no more', async () => {
    const statuses = {};
    for (const [name, secret] of Object.entries(record.secrets)) {
      const replies = await Promise.all(['/v1/leads', '/v1/waitlists', '/v1/keys'].map((path) => as(secret).get(path)));
      statuses[name] = replies.map(({ status }) => status).join();
    }
    expect(statuses).toMatchObject({
      owner: '200,200,200',
      full: '200,200,200',
      sandbox: '200,200,200',
      narrow: '200,403,403',
      rotated: '200,200,403',
      in_grace: '200,200,403',
      replaced: '401,401,401',
      revoked: '401,401,401',
      suspended: '403,403,403',
    });
    expect(server.process.stdout).not.toContain('only this once');
  });

  it("keeps sign-ins, and subscribers' links", async () => {
    const signedIn = (cookie, path) =>
      server.anonymous.get(path).set({ Cookie: cookie, 'X-Ropeline-Environment': 'production' });
    expect(await dataOf(signedIn(record.sign_ins.owner, '/v1/leads/stats'))).toMatchObject(recorded('/v1/leads/stats'));
    await signedIn(record.sign_ins.operator, '/v1/admin/workspaces').expect(200);
    await as(record.sign_ins.link).post('/session').expect(200);

    const [{ status_url, referral_code }] = recorded(`${base}/subscribers?sort_by=position`);
    expect((await server.anonymous.get(new URL(status_url).pathname).expect(200)).text).toContain(referral_code);
  });

  it('replays stored replies', async () => {
    for (const { secret, path, body, key, status, text } of record.replies) {
      const reply = await as(secret).post(path, body).set('Idempotency-Key', key);
      expect([reply.status, reply.text, reply.get('Idempotent-Replayed')]).toEqual([status, text, 'true']);
    }
  });

  it('continues from old cursors', async () => {
    for (const { path, cursor, ids } of record.cursors) {
      const page = await dataOf(owner.get(path).query({ cursor, limit: 20 }));
      expect({ path, ids: page.map(({ id }) => id) }).toEqual({ path, ids });
    }
  });

  it('goes on retrying deliveries by itself', () => expectQueueSent('retrying'));

  it('sends what was queued for a webhook once it is turned on, and then erases what was to be forgotten', async () => {
    const { off } = record.webhooks;
    expect(signedFor(off)).toEqual([]);
    await owner.patch(`/v1/webhooks/${off.id}`, { enabled: true }).expect(200);
    await expectQueueSent('off');
  });

  it('resends a failed delivery, and has sent no finished one unasked', async () => {
    const { all, few, twin } = record.webhooks;
    const { id, payload } = recorded(`/v1/webhooks/${few.id}/deliveries`).find(({ status }) => status === 'failed');
    await dataOf(owner.post(`/v1/webhooks/${few.id}/deliveries/${id}/resend`));
    await eventually(() => expect([all, few, twin].map(signedFor)).toEqual([[], [payload], []]));
  });

  it('takes new leads into the counts, the feed and the webhooks, and erases an old one', async () => {
    const { all, few, twin } = record.webhooks;
    const [ada] = recorded('/v1/leads?status=qualified');
    await owner.post('/v1/leads', { email: ada.email }).expect(409);
    const lead = await dataOf(owner.post('/v1/leads', { email: 'new@example.com' }));
    expect((await dataOf(owner.get('/v1/leads/stats'))).total).toBe(recorded('/v1/leads').length + 1);
    for (const webhook of [all, few, twin])
      await eventually(() => expect(signedFor(webhook).join()).toContain(lead.id));

    const payloads = async () => (await deliveriesOf(all)).map(({ payload }) => payload).join();
    expect(await payloads()).toContain(ada.email);
    await dataOf(owner.delete(`/v1/leads/${ada.id}`));
    await eventually(async () => expect(await payloads()).not.toContain(ada.email));

    const { path, cursor, ids } = record.cursors.find(({ path }) => path.endsWith('/changes'));
    const changes = await dataOf(owner.get(path).query({ cursor }));
    expect(changes.map(({ id }) => id)).toEqual([...ids.filter((id) => id !== ada.id), lead.id, ada.id]);
  });

  it('keeps positions right as the line changes, and knows a returning visitor', async () => {
    const line = recorded(`${base}/subscribers?sort_by=position`).filter(({ position }) => position);
    const [first, last] = [line[0], line.at(-1)];
    await dataOf(owner.delete(`${base}/subscribers/${first.id}`));
    await dataOf(owner.patch(`${base}/subscribers/${last.id}`, { points: 1_000 }));
    const metadata = { referred_by: last.referral_code };
    const newcomer = await dataOf(owner.post(`${base}/sign-up`, { email: 'new@example.com', metadata }));

    const expected = [last, ...[...line.slice(1, -1), newcomer].sort((a, b) => b.points - a.points)];
    expect(await owner.all(`${base}/subscribers`, { sort_by: 'position', status: 'waiting' })).toMatchObject(
      expected.map(({ id }, index) => ({ id, position: index + 1 })),
    );
    expect(await dataOf(owner.get(`${base}/subscribers/${expected.at(-1).id}`))).toMatchObject({
      position: line.length,
    });
    expect(await dataOf(owner.get(`${base}/subscribers/${last.id}`))).toMatchObject({ points: 1_030 });

    await dataOf(owner.post(`${base}/log-view`, { visitor_id: 'regular' }));
    const { views, unique_visitors, subscribers } = recorded(`${base}/stats`);
    expect(await dataOf(owner.get(`${base}/stats`))).toMatchObject({ views: views + 1, unique_visitors, subscribers });
  });

  it('imports the old exports into a new workspace, with look-alike leads apart', async () => {
    const { key } = await dataOf(as(record.secrets.operator).post('/v1/admin/workspaces', { name: 'New' }));
    const api = as(key.secret);
    const waitlist = `/v1/waitlist/${(await dataOf(api.post('/v1/waitlists', { name: 'New' }))).key}`;
    for (const [file, from, to, order] of [
      ['leads.csv', '/v1/leads', '/v1/leads', ''],
      ['subscribers.csv', `${base}/subscribers`, `${waitlist}/subscribers`, '?sort_by=position'],
    ]) {
      const rows = recorded(from + order).map(({ id, updated_at, referral_url, status_url, ...kept }) => kept);
      const summary = await dataOf(api.upload(`${to}/import`, recording.read(file)));
      expect(summary).toMatchObject({ created: rows.length, failed: 0 });
      expect(asRecorded(await api.all(to + order), rows)).toEqual(rows);
    }
  });
}
