import { randomUUID } from 'node:crypto';
import {
  dataOf,
  describeWith,
  eventually,
  SessionClient,
  sql,
  times,
  tokenIn,
  useMailpit,
  useServer,
} from '@ropeline/testing';

const statuses = (replies) => replies.map(({ status }) => status).sort();
const newEmail = () => `${randomUUID()}@example.com`;
const hourly = { hourly: { scope: 'key', limit: 5, window: 3600, categories: ['leads'] } };
const plans = {
  default_plan: 'free',
  plans: {
    free: { self_serve: true, max_leads: 1_000, policies: {} },
    other: { self_serve: true, policies: {} },
    granted: { policies: hourly },
  },
};

describeWith(
  'mailpit',
  'initdb',
  'redis-server',
)('signing in by email', () => {
  const smtp = useMailpit();
  // Only the second process takes sign-ups.
  const running = useServer('postgres', { plans, env: smtp.env });
  const query = (text) => sql(running.installation.env.DATABASE_URL, text);
  let open, api, page, email;
  let addresses = 0;
  const pageAt = ({ url }) => new SessionClient(url).with({ 'X-Forwarded-For': `192.0.2.${++addresses}` });

  beforeAll(async () => {
    await running.server.process.stop();
    const env = { ROPELINE_TRUST_PROXY: '127.0.0.1' };
    [running.server, open] = await Promise.all([
      running.installation.serve([], env),
      running.installation.serve(['accounts'], { ...env, ROPELINE_SIGN_UP: 'open' }),
    ]);
  });
  beforeEach(async () => {
    api = await running.server.workspace();
    page = pageAt(running.server);
    email = newEmail();
  });

  async function nextMail(to, cause) {
    const before = (await smtp.mailpit.mailsTo(to)).length;
    const result = await dataOf(cause);
    const mail = await smtp.mailpit.waitFor(to, before + 1);
    return { ...result, mail, link: mail.links[0], code: /\b\d{8}\b/.exec(mail.text)?.[0] };
  }
  const invite = (by = api, role = 'owner') => nextMail(email, by.post('/v1/members', { email, role }));
  const ask = (from = page, to = email) => nextMail(to, from.post('/session/email', { email: to }));
  const signIn = async (from = page, to = email) => SessionClient.signIn(from, (await ask(from, to)).link);
  const spend = (link, server = running.server) => server.anonymous.withKey(tokenIn(link)).post('/session');

  it('mails an invitation, and shows its link to nobody else', async () => {
    const { invite_url, link, mail } = await invite();
    expect(invite_url).toBeNull();
    expect(mail.subject).toBe('You are invited to Test');
    const listed = await api.all('/v1/mails');
    const seen = [listed, await api.all('/v1/audit-events')];
    expect(JSON.stringify(seen)).not.toContain(tokenIn(link));
    const ada = await SessionClient.signIn(api, link);
    expect(await dataOf(ada.get('/session'))).toMatchObject({ email, has_proved_email: true });
  });

  it('spends a link once between two processes, and its code with it', async () => {
    await invite();
    const { link, code, challenge, mail } = await ask();
    expect(mail.subject).not.toContain(code);
    const replies = await times(6, (index) => spend(link, index % 2 ? open : running.server));
    expect(statuses(replies)).toEqual([200, 401, 401, 401, 401, 401]);
    await page.post('/session', { challenge, code }).expect(401);
  });

  it('takes the code only from the browser that asked, once, and then not the link', async () => {
    await invite();
    const [mine, another] = [await ask(), await ask()];
    await page.post('/session', { challenge: another.challenge, code: mine.code }).expect(401);
    const typed = { challenge: mine.challenge, code: ` ${mine.code.slice(0, 4)} ${mine.code.slice(4)}` };
    await running.server.anonymous.post('/session', typed).expect(403);
    await (await page.signedInBy(page.post('/session', typed))).get('/v1/keys').expect(200);
    await page.post('/session', typed).expect(401);
    await spend(mine.link).expect(401);
  });

  it('allows five tries at a code, even sent together', async () => {
    await invite();
    const { challenge, code, link } = await ask();
    await times(20, (index) => page.at(index % 2 ? open : page).post('/session', { challenge, code: '1' }));
    await page.post('/session', { challenge, code }).expect(401);
    expect(await query(`SELECT max(tries) FROM sign_in_codes`)).toEqual([{ max: 5 }]);
    await spend(link).expect(200);
  });

  it('stores only hashes, which expire in a quarter of an hour', async () => {
    await invite();
    const { challenge, code, link } = await ask();
    await eventually(async () => {
      const stored = JSON.stringify(await times(3, (n) => query(`TABLE ${['sign_ins', 'sign_in_codes', 'mails'][n]}`)));
      for (const secret of [challenge, `"${code}"`, tokenIn(link)]) expect(stored).not.toContain(secret);
    });
    await query(`UPDATE sign_ins SET expires_at = expires_at - interval '15 minutes' WHERE email = '${email}'`);
    await page.post('/session', { challenge, code }).expect(401);
    await spend(link).expect(401);
  });

  it('answers a known and an unknown address alike at every step, and mails only the known', async () => {
    await invite();
    const unknown = newEmail();
    const steps = async (address) => {
      const from = pageAt(running.server);
      const asked = [];
      for (let count = 0; count < 6; count++) asked.push(await from.post('/session/email', { email: address }));
      const guess = await from.post('/session', { challenge: asked[0].body.data.challenge, code: '0' });
      return [...asked, guess].map(({ status, headers, text }) => ({
        status,
        headers: Object.keys(headers).sort(),
        text: text.replace(/[\da-f]{10,}|(?<="retry_after":)\d+/g, ''),
      }));
    };
    const [ofUnknown, ofKnown] = await Promise.all([steps(unknown), steps(email)]);
    expect(ofKnown.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429, 401]);
    expect(ofUnknown).toEqual(ofKnown);
    await smtp.mailpit.waitFor(email, 6);
    expect(await smtp.mailpit.mailsTo(unknown)).toEqual([]);
  });

  it('limits an inbox in any spelling, and an address whatever key it sends', async () => {
    const spellings = await times(12, (index) =>
      pageAt(index % 2 ? open : running.server).post('/session/email', { email: email.replace('@', `+${index}@`) }),
    );
    expect(statuses(spellings)).toEqual([...Array(10).fill(200), 429, 429]);
    expect(spellings.find(({ status }) => status === 429).headers).toHaveProperty('retry-after');

    await times(30, () => page.post('/session/email', { email: newEmail() }).expect(200));
    await page
      .post('/session/email', { email: newEmail() })
      .auth(api.secret, { type: 'bearer' })
      .expect(429, /network/);
  });

  it('lets an owner in while a stranger keeps asking for their mail', async () => {
    await invite();
    const stranger = pageAt(running.server);
    const replies = await times(25, () => stranger.post('/session/email', { email: email.replace('@', '+x@') }));
    expect(replies.filter(({ ok }) => ok)).toHaveLength(5);
    await (await signIn()).get('/v1/keys').expect(200);
  });

  it('opens each workspace in its own role, and never a stranger’s by default', async () => {
    const [stranger, second] = await times(2, () => running.server.workspace());
    await invite(stranger);
    await SessionClient.signIn(api, (await invite()).link);
    const { id } = await invite(second, 'viewer');
    const ada = await signIn();
    const inside = ({ id }) => ada.with({ 'X-Ropeline-Workspace': id });

    expect((await dataOf(ada.get('/v1/status'))).workspace.id).toBe(api.id);
    await inside(api).post('/v1/leads', { name: 'Ada' }).expect(201);
    await inside(second).post('/v1/leads', { name: 'Ada' }).expect(403);
    expect(await inside(second).all('/v1/leads')).toEqual([]);
    await inside(await running.server.workspace())
      .get('/v1/leads')
      .expect(401);

    await second.delete(`/v1/members/${id}`).expect(200);
    await inside(second).get('/v1/leads').expect(401);
    await inside(api).get('/v1/leads').expect(200);
  });

  it('lets a person see and end their sign-ins, those that the operator gave included', async () => {
    await invite();
    const [laptop, phone] = [await signIn(), await signIn()];
    const path = `/v1/admin/workspaces/${api.id}/sign-in-link`;
    const given = await SessionClient.signIn(
      api,
      (await dataOf(running.server.operator.post(path, { member: email }))).url,
    );
    const listed = await dataOf(laptop.get('/session/sign-ins'));
    expect(listed).toMatchObject([{ is_current: false }, { is_current: true }, { has_proved_email: false }]);
    await given
      .at(open)
      .post('/session/workspaces', { name: 'Theirs' })
      .expect(403, /Sign in by email/);

    await laptop.delete(`/session/sign-ins/${listed[0].id}`).expect(200);
    await phone.at(open).get('/v1/keys').expect(401);
    await laptop.delete('/session/sign-ins').expect(200);
    await given.get('/v1/keys').expect(401);
    await laptop.get('/v1/keys').expect(200);
  });

  it('takes a stranger to a working key where sign-up is open, and only there', async () => {
    const ada = await signIn(pageAt(open));
    await ada.get('/v1/keys').expect(401);
    await ada.at(running.server).post('/session/workspaces', { name: 'Acme' }).expect(403);
    const { id, key } = await dataOf(ada.post('/session/workspaces', { name: 'Acme' }));
    await api.withKey(key.secret).post('/v1/leads', { name: 'First' }).expect(201);
    expect(await ada.all('/v1/members')).toMatchObject([{ email, role: 'owner' }]);
    const trail = await ada.all('/v1/audit-events');
    expect(trail.map(({ action }) => action)).toEqual(['member.added', 'key.created', 'workspace.created']);
    for (const event of trail) expect(event).toMatchObject({ workspace_id: id, actor: { name: email } });
  });

  it('caps the free workspaces of an inbox, in a race and in any spelling', async () => {
    const people = [await signIn(pageAt(open)), await signIn(pageAt(open), email.replace('@', '+again@'))];
    const create = (index = 0) => people[index % 2].post('/session/workspaces', { name: 'Acme' });
    const replies = await times(6, create);
    expect(statuses(replies)).toEqual([201, 201, 201, 403, 403, 403]);

    const { id } = replies.find(({ ok }) => ok).body.data;
    const moveTo = (plan) => running.server.operator.patch(`/v1/admin/workspaces/${id}`, { plan }).expect(200);
    await moveTo('other');
    await create().expect(403, /PLAN_REQUIRED/);
    await moveTo('granted');
    await create().expect(201);
  });

  it('mails owners of a limit once, however many keys reach it', async () => {
    const small = await running.server.workspace('granted');
    await invite(small);
    const viewer = newEmail();
    await nextMail(viewer, small.post('/v1/members', { email: viewer, role: 'viewer' }));
    const second = small.withKey((await dataOf(small.post('/v1/keys', { name: 'Second' }))).secret);
    for (const key of [small, second]) await times(6, () => key.get('/v1/leads'));

    await eventually(async () => {
      expect(await small.all('/v1/alerts')).toHaveLength(4);
      expect(await query(`SELECT FROM jobs WHERE type = 'usage.alert_mail'`)).toEqual([]);
    });
    const subjects = (await small.all('/v1/mails')).flatMap((mail) =>
      mail.kind === 'alert' ? [[mail.email, mail.subject]] : [],
    );
    expect(subjects.map(([to]) => to)).toEqual([email, email]);
    expect(subjects.map(([, subject]) => subject).join()).toMatch(/has reached a limit/);
    await smtp.mailpit.waitFor(email, 3);
  });

  it('does not start with open sign-up and no mail', async () => {
    const child = running.installation.launch([], { ROPELINE_SIGN_UP: 'open', SMTP_URL: undefined });
    await eventually(() => expect(child.stderr).toContain('ROPELINE_SIGN_UP can be open only with SMTP_URL'));
  });
});
