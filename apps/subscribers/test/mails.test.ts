import {
  dataOf,
  describeWith,
  eventually,
  inBothModes,
  NO_LIMITS,
  SCOPES,
  sql,
  times,
  useMailpit,
  useServer,
} from '@ropeline/testing';
import { openLaunch, pathOf, someone } from './launch';

describeWith('mailpit')('with Mailpit', () => {
  const smtp = useMailpit();

  inBothModes("a waitlist's mail", (mode) => {
    const plans = { ...NO_LIMITS, forms: { views: { per_address: 20 } } };
    const running = useServer(mode, { plans, env: smtp.env });
    let launch;
    beforeEach(async () => (launch = await openLaunch(running.server, { double_opt_in: true })));
    afterEach(() => smtp.mailpit.refuse());

    const settled = (query?) =>
      eventually(async () => {
        const mails = await launch.mails(query);
        expect(mails.map(({ state }) => state)).not.toContain('queued');
        return mails;
      });
    async function joined(fields = {}) {
      const email = someone();
      await launch.signUp(email, fields);
      await launch.press((await smtp.mailpit.waitFor(email)).links[0]).expect(303);
      return launch.get(email);
    }

    it("follows a person from confirmation to invitation, in the waitlist's look", async () => {
      const look = {
        logo_url: 'https://summit.example/logo.png',
        accent_color: '#ffcc00',
        reply_to: 'team@example.com',
      };
      await launch.configure({ ...look, invitation_url: 'https://app.example/start' }).expect(200);
      const ada = await joined({ name: 'Ada Lovelace' });
      await smtp.mailpit.waitFor(ada.email, 2);
      await joined({ name: 'Friendly Spammer', metadata: { referred_by: ada.referral_code } });
      await smtp.mailpit.waitFor(ada.email, 3);
      await launch.api.post(`${launch.base}/invite`, { count: 1 }).expect(200);
      await smtp.mailpit.waitFor(ada.email, 4);

      const caught = await smtp.mailpit.mailsTo(ada.email);
      const [confirmation, welcome, referral, invitation] = caught.map(({ text }) => text);
      expect(confirmation).not.toContain('Ada');
      expect(welcome).toMatch(/#1\n\nHi Ada,/);
      expect(caught[1].links).toEqual(expect.arrayContaining([ada.referral_url, ada.status_url]));
      expect(referral).toContain('so far: 1.');
      expect(referral).not.toContain('Spammer');
      expect(invitation).toContain('Get started:\nhttps://app.example/start');
      for (const { from, html, headers } of caught) {
        expect([from.Name, headers['Reply-To']]).toEqual(['Summit', [look.reply_to]]);
        expect(html).toMatch(/logo\.png.*#ffcc00.*color:#000000/s);
      }
      expect(await settled({ email: ada.email, topic: launch.key })).toMatchObject(
        ['confirmation', 'welcome', 'referral', 'invitation'].map((kind) => ({
          kind,
          state: 'sent',
          text: null,
          html: null,
        })),
      );
    });

    it("has no visitor's text for an unconfirmed address, and only a plain name for a confirmed one", async () => {
      await launch
        .configure({ mails: { welcome: { subject: '{{name}}!', body: 'Dear {{ name | default: "you" }}' } } })
        .expect(200);
      const { email } = await joined({ name: 'Visit pills.example' });
      await launch.configure({ double_opt_in: false });
      const stranger = await launch.signUp(someone(), { name: 'Buy Pills' });
      for (const mail of [await smtp.mailpit.waitFor(email, 2), await smtp.mailpit.waitFor(stranger.email)]) {
        expect(mail.text).toContain('Dear you');
        expect(JSON.stringify(mail)).not.toMatch(/pills/i);
      }
    });

    it('sends another browser the link, by which someone who unsubscribed can come back', async () => {
      const { email, status_url } = await joined();
      await smtp.mailpit.waitFor(email, 2);
      await launch.press(`${status_url}/unsubscribe`).expect(303);
      await times(3, () => launch.postForm({ email }).expect(200, /sent it a link/));
      const { text, links } = await smtp.mailpit.waitFor(email, 3);
      expect([text, links[0]]).toEqual([expect.stringContaining('rejoin'), status_url]);
      expect(await launch.get(email)).toMatchObject({ status: 'unsubscribed' });
      expect(await launch.mails({ kind: 'link' })).toHaveLength(1);
    });

    it("takes the page from a stranger who typed the address before its owner did, and keeps the mails' links", async () => {
      const email = someone();
      const strangers = (await launch.postForm({ email }).expect(303)).headers.location;
      const first = await smtp.mailpit.waitFor(email);
      await launch.press(`${strangers}/resend`).expect(303);
      await launch.postForm({ email }).expect(200);
      const owners = (await launch.press(first.links[0]).expect(303)).headers.location;
      await launch.open(owners).expect(200, /#1/);
      await launch.open(strangers).expect(404);
      await launch.press(`${strangers}/unsubscribe`).expect(404);

      await launch.postForm({ email }).expect(200);
      await launch.press(first.headers['List-Unsubscribe'][0].slice(1, -1)).expect(303);
      expect(await launch.get(email)).toMatchObject({ status: 'unsubscribed', status_url: owners });
    });

    it('does not confirm again for each time that someone leaves and rejoins', async () => {
      const { status_url } = await launch.signUp();
      for (const step of Array(3).fill(['unsubscribe', 'rejoin']).flat())
        await launch.press(`${status_url}/${step}`).expect(303);
      expect(await launch.mails({ kind: 'confirmation' })).toHaveLength(2);
    });

    it('offers no referral link that leads nowhere', async () => {
      await launch.configure({ double_opt_in: false, form_enabled: false });
      const { text } = await smtp.mailpit.waitFor((await launch.signUp()).email);
      expect(text).toContain('Thanks for joining');
      expect(text).not.toMatch(/friend|\?ref=/);
    });

    it('sends one inbox five mails a day for sign-ups, whatever the spelling, waitlist or way in, and still invites it', async () => {
      const other = await openLaunch(running.server);
      const spelling = (n) => `vic.tim.${mode}+${n}@${n % 2 ? 'gmail' : 'googlemail'}.com`;
      await times(6, (n) => launch.postForm({ email: spelling(n) }).expect(303));
      await times(6, (n) => other.signUp(spelling(n + 10)));
      const operations = [20, 21, 22].map((n) => ({ op: 'sign_up', data: { email: spelling(n) } }));
      await other.api.post('/v1/batches/subscribers', { waitlist: other.key, operations }).expect(200);
      await eventually(async () => {
        const states = [...(await launch.mails()), ...(await other.mails())].map(({ state }) => state);
        expect(states.sort()).toEqual([...Array(10).fill('limited'), ...Array(5).fill('sent')]);
      });
      expect(await smtp.mailpit.list(`to:vic.tim.${mode}`)).toHaveLength(5);
      await other.update(spelling(22), { status: 'invited' });
      await eventually(async () =>
        expect(await other.mails({ kind: 'invitation' })).toMatchObject([{ state: 'sent' }]),
      );
    });

    it('unsubscribes in one click, with no redirect and no limit by address', async () => {
      await launch.configure({ double_opt_in: false });
      const people = await times(30, () => launch.signUp());
      for (const [index, { email }] of people.entries()) {
        const { headers } = await smtp.mailpit.waitFor(email);
        const request = launch.press(headers['List-Unsubscribe'][0].slice(1, -1));
        const body = headers['List-Unsubscribe-Post'][0];
        await (index % 2 ? request.type('form').send(body) : request.field(...body.split('='))).expect(200);
      }
      expect(await launch.api.all(`${launch.base}/subscribers`, { status: 'unsubscribed' })).toHaveLength(30);
      const guesses = await times(30, () => launch.visitor.post(`${launch.path}/status/guess/unsubscribe`));
      expect(guesses.filter(({ status }) => status === 429)).toHaveLength(10);
    });

    it('sends nothing for an import, a mail that is off, a repeat by key, or someone whom the same batch deletes', async () => {
      const host = await joined();
      await launch.api
        .upload(
          `${launch.base}/subscribers/import`,
          `email,referred_by,status\n${someone()},${host.referral_code},invited`,
        )
        .expect(200);
      await launch.signUp(host.email);
      const email = someone();
      const operations = [
        { op: 'sign_up', data: { email } },
        { op: 'delete', email },
      ];
      await launch.api.post('/v1/batches/subscribers', { waitlist: launch.key, operations }).expect(200);
      await launch.configure({ mails: { invitation: { enabled: false } } });
      await launch.update(host.id, { status: 'invited' }).expect(200);
      expect(await launch.mails()).toMatchObject([{ kind: 'confirmation' }, { kind: 'welcome' }]);
    });

    it('says why it is delayed, and meanwhile heeds unsubscribing, suppression and deletion', async () => {
      await smtp.mailpit.refuse('Sender', 550);
      const [stays, leaves, complains, deleted] = [
        await launch.signUp(),
        await launch.signUp(),
        await launch.signUp(),
        await launch.signUp(),
      ];
      await eventually(async () =>
        expect(await dataOf(launch.api.get('/v1/mails/status'))).toMatchObject({
          configured: true,
          queued: 4,
          delay: { cause: 'sender_refused' },
        }),
      );
      await running.server.process.printed(/Mail is delayed.*550/);
      await launch.press(`${leaves.status_url}/unsubscribe`);
      await launch.api
        .post('/v1/suppressions', { email: complains.email.toUpperCase(), reason: 'complaint' })
        .expect(201);
      await launch.api.delete(`${launch.base}/subscribers/${deleted.id}`);
      await smtp.mailpit.refuse();
      expect(await settled()).toMatchObject([
        { email: stays.email, state: 'sent' },
        { state: 'cancelled' },
        { state: 'suppressed' },
      ]);
      expect((await dataOf(launch.api.get('/v1/mails/status'))).delay).toBeNull();

      expect(await launch.api.all('/v1/suppressions')).toMatchObject([{ email: complains.email, reason: 'complaint' }]);
      await launch.api.delete(`/v1/suppressions/${complains.email}`).expect(200);
      await launch.press(`${complains.status_url}/resend`).expect(303);
      await smtp.mailpit.waitFor(complains.email);
    });

    it('is only kept in the sandbox, where it can be read', async () => {
      const { secret } = await dataOf(
        launch.api.post('/v1/keys', { name: 'Test', environment: 'sandbox', scopes: SCOPES }),
      );
      const sandbox = await openLaunch(running.server, { double_opt_in: true }, launch.api.withKey(secret));
      const { email, confirm_url } = await sandbox.signUp();
      const hasLink = expect.stringContaining(confirm_url);
      expect(await sandbox.mails()).toMatchObject([{ email, state: 'sandbox', text: hasLink, html: hasLink }]);
      await joined();
      expect(await smtp.mailpit.mailsTo(email)).toEqual([]);
    });

    it("is the owner's to word, preview and test", async () => {
      const call = (action, body) => launch.api.post(`${launch.base}/mails/${action}`, { kind: 'welcome', ...body });
      for (const [body, fault] of [
        ['{{ positon }}', /The variables here are/],
        ['{{ constructor }}', /Cannot use/],
        ['{{ confirm_url }}', /Cannot use/],
        ['{% if name %}', /Write a variable as/],
        ['{{ name }}'.repeat(21), /at most 20/],
      ]) {
        await launch.configure({ mails: { welcome: { body } } }).expect(400, fault);
        await call('preview', { body }).expect(400, fault);
      }
      const draft = { subject: 'No. {{ position }}', body: '<i>{{ first_name }}</i>' };
      expect(await dataOf(call('preview', draft))).toMatchObject({
        subject: 'No. 42',
        html: expect.stringContaining('&lt;i&gt;Ada'),
      });
      const email = someone();
      expect(await dataOf(call('test', { ...draft, email }))).toEqual({ queued: true });
      const { subject, links } = await smtp.mailpit.waitFor(email);
      expect(subject).toBe('[Test] No. 42');
      await launch.visitor
        .get(pathOf(links[0]))
        .accept('html')
        .expect(404, /sample/);

      const { mails } = await dataOf(launch.configure({ mails: { welcome: draft } }));
      expect(mails).toEqual({ ...launch.waitlist.mails, welcome: { enabled: true, ...draft } });
      expect((await dataOf(launch.api.get(`/v1/waitlists/${launch.key}`))).mails).toEqual(mails);
      const reset = await dataOf(launch.configure({ mails: { welcome: { subject: null, body: null } } }));
      expect(reset.mails).toEqual(launch.waitlist.mails);
    });

    it('is exported and erased with its person, and deleted with its waitlist', async () => {
      const [{ email }] = [await joined(), await joined()];
      await settled();
      await launch.api.post('/v1/suppressions', { email });
      const person = () => dataOf(launch.api.get('/v1/subscribers/person').query({ email }));
      expect(await person()).toMatchObject({
        mails: [{ kind: 'welcome' }, { kind: 'confirmation' }],
        suppression: { email },
      });
      await launch.api.delete('/v1/subscribers/person').query({ email }).expect(200);
      expect(await person()).toMatchObject({ mails: [], suppression: null });
      if (mode === 'postgres') {
        const [{ xml }] = await sql(
          running.installation.env.DATABASE_URL,
          `SELECT schema_to_xml('public', true, false, '') AS xml`,
        );
        expect(xml).not.toContain(email);
      }

      const second = await openLaunch(running.server, {}, launch.api);
      await second.signUp();
      await launch.api.delete(`/v1/waitlists/${launch.key}`).expect(200);
      await eventually(async () => expect(await launch.mails()).toMatchObject([{ topic: second.key }]));
    });

    if (mode !== 'postgres') return;

    it('can be proved from the command line, with or without the server', async () => {
      const test = (email, env = {}) => running.installation.run(['mail', 'test', email], env);
      const [direct, served] = [someone(), someone()];
      await test(direct).succeeded();
      await test(served, { SMTP_URL: undefined, ROPELINE_BASE_URL: running.server.url }).succeeded();
      for (const email of [direct, served]) expect(await smtp.mailpit.mailsTo(email)).toHaveLength(1);

      await smtp.mailpit.refuse('Sender', 550);
      const refused = test(someone());
      expect([await refused.exited, refused.output]).toEqual([
        1,
        expect.stringMatching(/refuses mail from this sender. 550/),
      ]);
    });
  });
});
