import { dataOf, eventually, inBothModes, NO_LIMITS, Receiver, sql, times, useServer } from '@ropeline/testing';
import fc from 'fast-check';
import { openLaunch, someone } from './launch';

inBothModes('double opt-in and the way back in, without mail', (mode) => {
  const plans = { ...NO_LIMITS, forms: { views: { per_address: 100_000 }, sign_ups: { per_address: 100_000 } } };
  const running = useServer(mode, { plans, env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  let launch;
  beforeEach(async () => (launch = await openLaunch(running.server, { double_opt_in: true })));

  const joined = async (more?) => {
    const { id, confirm_url } = await launch.signUp(someone(), more);
    await launch.press(confirm_url).expect(303);
    return launch.get(id);
  };
  async function listen() {
    const receiver = await Receiver.start();
    const webhook = await dataOf(launch.api.post('/v1/webhooks', { url: receiver.url }));
    const logged = () => launch.api.all(`/v1/webhooks/${webhook.id}/deliveries`, { sort_dir: 'asc' });
    const events = async () => (await logged()).flatMap(({ payload }) => (payload ? JSON.parse(payload) : []));
    return { events, types: async () => (await events()).map(({ type }) => type.replace('subscriber.', '')) };
  }

  it('holds a sign-up and its referral until the POST that confirms it, and credits it once', async () => {
    const host = await joined();
    const hooks = await listen();
    const email = someone();
    const { body } = await launch.visitor.post(launch.path, { email, name: 'Bo', ref: host.referral_code }).expect(201);
    const { confirm_url, status_url } = await launch.get(email);
    const secret = confirm_url.slice(-32);
    expect(body.data).toMatchObject({ status: 'pending', position: null, status_url });
    expect(JSON.stringify(body) + (await launch.open(status_url).expect(200, /Check your inbox/)).text).not.toContain(
      secret,
    );

    await launch.open(confirm_url).expect(200, /<button/);
    await launch.press(confirm_url.replace(/.$/, (last) => (last === '0' ? '1' : '0'))).expect(404);
    await launch.press(status_url.replace('/status/', '/confirm/')).expect(404);
    expect(await launch.get(email)).toMatchObject({ status: 'pending', confirmed_at: null });
    expect(await launch.get(host.id)).toMatchObject({ points: 50, referral_count: 0 });

    await times(8, () => launch.press(confirm_url).expect(303).expect('Location', status_url));
    await launch.open(confirm_url).expect('Location', status_url);
    expect(await launch.get(email)).toMatchObject({ position: 2, confirm_url: null, confirmed_at: expect.any(String) });
    expect(await launch.get(host.id)).toMatchObject({ points: 80, referral_count: 1 });
    expect(await hooks.events()).toMatchObject([
      { type: 'subscriber.created', data: { status: 'pending' } },
      { type: 'subscriber.pending', data: { confirm_url } },
      { type: 'subscriber.confirmed', data: { position: 2 } },
      { type: 'subscriber.referred', data: { id: host.id, referred_email: email, referred_name: 'Bo' } },
    ]);
    expect(launch.waitlist.mails.confirmation.enabled).toBe(false);
    expect(await launch.mails()).toEqual([]);
  });

  it('takes back what a deleted referral earned, and forgets who it was', async () => {
    const host = await joined();
    const hooks = await listen();
    const referred = { metadata: { referred_by: host.referral_code } };
    const [deleted, erased, pending] = [
      await joined(referred),
      await joined(referred),
      await launch.signUp(someone(), referred),
    ];
    await launch.configure({ referral_points: 1_000 });
    expect(await launch.api.all(`${launch.base}/subscribers`, { referred_by: host.referral_code })).toHaveLength(3);

    for (const { id } of [deleted, pending]) await launch.api.delete(`${launch.base}/subscribers/${id}`).expect(200);
    expect(await launch.get(host.id)).toMatchObject({ points: 80, referral_count: 1 });
    const { text } = await launch.api.get('/v1/subscribers/person').query({ email: erased.email });
    expect(text).not.toContain(host.status_url);
    await launch.api.delete('/v1/subscribers/person').query({ email: erased.email }).expect(200);
    expect(await launch.get(host.id)).toMatchObject({ points: 50, referral_count: 0 });
    await eventually(async () => expect(await hooks.types()).not.toContain('referred'));
  });

  it('has no way round a confirmation but the owner letting them in', async () => {
    const { id, status_url } = await launch.signUp();
    await launch.press(`${status_url}/unsubscribe`).expect(303);
    await launch.press(`${status_url}/rejoin`).expect(303);
    expect(await dataOf(launch.api.post(`${launch.base}/invite`, { ids: [id] }))).toMatchObject({ invited: 0 });
    expect(await dataOf(launch.api.post(`${launch.base}/invite`, { count: 5 }))).toMatchObject({ invited: 0 });
    const file = (await launch.api.get(`${launch.base}/subscribers/export`)).text;
    await launch.api.upload(`${launch.base}/subscribers/import`, file).expect(200);
    await launch.update(id, await launch.get(id)).expect(200);
    expect(await launch.get(id)).toMatchObject({ status: 'pending' });

    expect(await dataOf(launch.update(id, { status: 'waiting' }))).toMatchObject({ position: 1, confirmed_at: null });
    await launch.update(id, { status: 'pending' }).expect(400);
    await launch.api.upload(`${launch.base}/subscribers/import`, 'email,status\nmoved@example.com,Pending').expect(200);
    expect(await launch.get('moved@example.com')).toMatchObject({ status: 'waiting', position: 2 });
  });

  it('keeps positions 1 to N and every count true, whatever is done in whatever order', async () => {
    const step = fc.tuple(
      fc.constantFrom('join', 'join', 'confirm', 'confirm', 'leave', 'rejoin', 'delete'),
      fc.nat(),
      fc.nat(),
    );
    const people = [await joined()];
    const steps = fc.sample(step, { seed: 17, numRuns: 240 });
    for (let start = 0; start < steps.length; start += 8) {
      await Promise.all(
        steps.slice(start, start + 8).map(async ([action, one, other]) => {
          const { id, status_url, confirm_url } = people[one % people.length];
          const metadata = { referred_by: people[other % Math.min(people.length, 6)].referral_code };
          if (action === 'join') people.push(await launch.signUp(someone(), { metadata }));
          else if (action === 'delete') await launch.api.delete(`${launch.base}/subscribers/${id}`);
          else if (action === 'confirm') await launch.press(confirm_url ?? status_url);
          else await launch.press(`${status_url}/${action === 'leave' ? 'unsubscribe' : 'rejoin'}`);
        }),
      );
    }
    const all = await launch.api.all(`${launch.base}/subscribers`, { sort_by: 'position' });
    const line = all.filter(({ status }) => status === 'waiting');
    expect(line.length).toBeGreaterThan(10);
    expect(line.map(({ position }) => position)).toEqual(line.map((_, index) => index + 1));
    for (const { referral_code, referral_count, points } of all) {
      const earned = all.filter((friend) => friend.referred_by === referral_code && friend.confirmed_at).length;
      expect([referral_count, points]).toEqual([earned, 50 + 30 * earned]);
    }
  });

  it('lets the same browser back in, and asks for the link on behalf of any other', async () => {
    await launch.configure({ double_opt_in: false });
    const hooks = await listen();
    const [email, _nonce] = [someone(), 'n'.repeat(32)];
    const taps = await times(2, () => launch.postForm({ email, _nonce }).expect(303));
    const { status_url, metadata } = await launch.get(email);
    expect([...taps.map(({ headers }) => headers.location), metadata]).toEqual([status_url, status_url, {}]);

    const [cookie] = taps[0].headers['set-cookie'][0].split(';');
    await launch.postForm({ email }).set('Cookie', cookie).expect('Location', status_url);
    await launch.visitor.get(launch.path).set('Cookie', cookie).expect(200, new RegExp(status_url));
    await launch.signUp(email);
    expect(await hooks.types()).toEqual(['created']);

    const other = await launch.signUp();
    for (const fields of [{ email }, { email, _nonce: 'm'.repeat(32) }, { email: other.email, _nonce }]) {
      const { text, headers } = await launch
        .postForm(fields)
        .set('Cookie', fields.email === email ? '' : cookie)
        .expect(200);
      expect(text + JSON.stringify(headers)).not.toMatch(/status\/|ropeline_place/);
    }
    expect(await hooks.types()).toEqual(['created', 'created', 'link_requested', 'link_requested']);
  });

  it('gives no credit for another spelling of the same inbox, or of a throw-away domain', async () => {
    const host = await joined();
    const metadata = { referred_by: host.referral_code };
    await launch.api.post(`${launch.base}/sign-up`, { email: `${host.email}\x01`, metadata }).expect(400, /email/);
    for (const [email, reason] of [
      [host.email.replace('@e', '@ｅ'), 'self_referral'],
      ['bo@ｍailinator.com', 'disposable_email'],
    ])
      expect(await launch.signUp(email, { metadata })).toMatchObject({ referral_withheld: reason });
  });

  it('gives someone who rejoins the place or the invitation that they had', async () => {
    const [first, second] = [await joined(), await joined()];
    await launch.update(second.id, { status: 'invited' });
    await joined();
    for (const { status_url } of [first, second]) {
      await launch.open(`${status_url}/unsubscribe`).expect(200, /<button/);
      await launch.open(status_url).expect(200, /Your place|You are invited/);
      await launch.press(`${status_url}/unsubscribe`).expect(303);
      await launch.open(status_url).expect(200, /Rejoin/);
      await launch.press(`${status_url}/rejoin`).expect(303);
    }
    expect([await launch.get(first.id), await launch.get(second.id)]).toMatchObject([
      { position: 1 },
      { status: 'invited' },
    ]);
  });

  it('takes nobody new once it is closed, and says so', async () => {
    const [{ email, status_url }, { confirm_url }] = [await joined(), await launch.signUp()];
    await launch.configure({ closed: true }).expect(200);
    await launch.api.post(`${launch.base}/sign-up`, { email: someone() }).expect(409, /WAITLIST_CLOSED/);
    await launch.visitor.post(launch.path, { email: someone() }).expect(409, /WAITLIST_CLOSED/);
    await launch
      .postForm({ email: someone() })
      .accept('html')
      .expect(409, /This waitlist is closed.*not on the list/s);
    await launch.visitor.get(launch.path).expect(200, /This waitlist is closed/);
    await launch.api.post(`${launch.base}/sign-up`, { email }).expect(200);
    await launch.press(confirm_url).expect(303);
    expect((await launch.open(status_url).expect(200, /closed/)).text).not.toContain('?ref=');

    await launch.configure({ closed: false, form_enabled: false });
    await launch.visitor
      .get(launch.path)
      .accept('html')
      .expect(404, /This form is closed/);
    expect((await launch.open(status_url).expect(200)).text).not.toContain('?ref=');
    await launch.api.delete(`/v1/waitlists/${launch.key}`);
    await launch.open(status_url).expect(404, /This waitlist is gone/);
  });

  it('invites chosen people by id or email, once, and only those who are waiting', async () => {
    const [first, second, third] = [await joined(), await joined(), await joined()];
    const invite = (body) => launch.api.post(`${launch.base}/invite`, body);
    expect(await dataOf(invite({ ids: [third.id, second.email, third.email, 'sub_unknown'] }))).toMatchObject({
      invited: 2,
      subscribers: [{ id: third.id }, { id: second.id }],
    });
    expect(await launch.get(first.id)).toMatchObject({ position: 1 });
    for (const body of [{}, { count: 1, ids: [first.id] }]) await invite(body).expect(400, /either count or ids/);
  });

  if (mode !== 'postgres') return;

  it('deletes those who have not confirmed in 7 days', async () => {
    const [kept, recent, old, left] = [
      await joined(),
      await launch.signUp(),
      await launch.signUp(),
      await launch.signUp(),
    ];
    await launch.press(`${left.status_url}/unsubscribe`);
    const age = (hours, ...people) =>
      sql(
        running.installation.env.DATABASE_URL,
        `UPDATE subscribers SET joined_at = now() - interval '${hours} hours' WHERE id IN ('${people.map(({ id }) => id).join("','")}')`,
      );
    await age(169, kept, old, left);
    await age(167, recent);
    const tidier = await running.installation.serve(['subscribers']);
    await eventually(async () =>
      expect(await launch.api.all(`${launch.base}/subscribers`)).toMatchObject([{ id: recent.id }, { id: kept.id }]),
    );
    await tidier.process.stop();
    await launch.open(old.confirm_url).expect(404, /no longer works/);
  });
});
