import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  dataOf,
  describeWith,
  eventually,
  inBothModes,
  NO_LIMITS,
  times,
  useBrowser,
  useServer,
} from '@ropeline/testing';

const SITE = 'https://launch.example';

async function openForm(server, settings = {}) {
  const api = await server.workspace();
  const { key } = await dataOf(
    api.post('/v1/waitlists', { name: 'Summit <b>& Co</b>', form_enabled: true, allowed_origins: [SITE], ...settings }),
  );
  return {
    api,
    key,
    path: `/s/${key}`,
    subscribers: () => api.all(`/v1/waitlist/${key}/subscribers`, { sort_dir: 'asc' }),
  };
}

inBothModes('the keyless routes', (mode) => {
  const plans = { ...NO_LIMITS, forms: { sign_ups: { per_address: 10, per_waitlist: 25 } } };
  const running = useServer(mode, { plans, env: { ROPELINE_TRUST_PROXY: '127.0.0.1' } });
  let form, visitor;
  beforeEach(async () => {
    form = await openForm(running.server);
    visitor = running.server.anonymous;
  });
  const postForm = (fields) => visitor.post(form.path).type('form').send(fields);
  const configure = (settings) => form.api.patch(`/v1/waitlists/${form.key}`, settings).expect(200);

  it('answers JSON with JSON and CORS, and tells a repeat nothing', async () => {
    await visitor
      .send('options', form.path)
      .set('Origin', SITE)
      .expect(204)
      .expect('Access-Control-Allow-Origin', SITE);
    const { body } = await visitor
      .post(form.path, { email: 'ada@example.com', name: 'Ada', team: 'Red' })
      .set('Origin', SITE)
      .expect(201)
      .expect('Access-Control-Allow-Origin', SITE);
    expect(body.data).toMatchObject({
      is_new_sign_up: true,
      position: 1,
      status_url: expect.stringMatching(/\/status\/\w{32}$/),
    });
    await visitor
      .post(form.path, { email: 'ada@example.com', name: 'Mallory' })
      .expect(200, { success: true, data: { is_new_sign_up: false } });
    expect((await postForm({ email: 'ada@example.com' }).expect(200)).text).not.toMatch(/status\/|Ada/);
    expect(await form.subscribers()).toMatchObject([{ name: 'Ada', metadata: { team: 'Red' } }]);
    await visitor.post(form.path, { email: 'nope' }).expect(400, /VALIDATION_FAILED/);
  });

  it('takes multipart forms, repeated fields and beacons', async () => {
    await visitor
      .post(form.path)
      .field('email', 'ada@example.com')
      .field('likes', ['a', 'b'])
      .accept('json')
      .expect(201);
    expect((await form.subscribers())[0].metadata).toEqual({ likes: ['a', 'b'] });
    await visitor
      .post(`${form.path}/view`)
      .type('text/plain')
      .send('{"metadata":{"referring_domain":"a.example"}}')
      .expect(200);
    await visitor.post(`${form.path}/view`).expect(200);
    expect(await dataOf(form.api.get(`/v1/waitlist/${form.key}/stats`))).toMatchObject({
      views: 2,
      unique_visitors: 1,
    });
    await postForm({ email: 'big@example.com', notes: 'x'.repeat(70_000) }).expect(413);
  });

  it("ends on the waitlist's redirect_url, never on one from the request", async () => {
    const lure = { redirect_url: 'https://evil.example', redirect: 'https://evil.example' };
    await postForm({ email: 'a@example.com', ...lure })
      .set('Host', 'evil.example')
      .expect(303)
      .expect('Location', new RegExp(`^${visitor.url}${form.path}/status/`));
    await configure({ redirect_url: `${SITE}/thanks?from=form` });
    const { headers } = await postForm({ email: 'b@example.com', ...lure }).expect(303);
    expect(headers.location).toBe(
      `${SITE}/thanks?from=form&position=2&referral_code=${(await form.subscribers())[1].referral_code}`,
    );
    await postForm({ email: 'b@example.com' }).expect('Location', `${SITE}/thanks?from=form&repeat=true`);
  });

  it('refuses other origins, and drops what fills the honeypot', async () => {
    await configure({ allowed_origins: [] });
    for (const origin of ['https://evil.example', 'null']) {
      const { headers } = await postForm({ email: 'a@example.com' }).set('Origin', origin).expect(403);
      expect(headers).not.toHaveProperty('access-control-allow-origin');
    }
    await postForm({ email: 'bot@example.com', _gotcha: 'buy now' }).expect(200);
    expect(await form.subscribers()).toEqual([]);
  });

  it("lets its landing page's site post, even with no referrer", async () => {
    await configure({ allowed_origins: [], landing_url: `${SITE}/join` });
    await postForm({ email: 'a@example.com' }).set('Origin', SITE).expect(303);
    const { headers } = await postForm({ email: 'b@example.com' }).set('Origin', 'null').expect(303);
    expect(headers).not.toHaveProperty('access-control-allow-origin');
  });

  it('understands the usual names of fields', async () => {
    await postForm({ Email: 'a@example.com', first_name: 'Ada', last_name: 'Lovelace', Telephone: '123' }).expect(303);
    await postForm({ EMAIL_ADDRESS: 'b@example.com', 'Full Name': 'Bo Li', mail: 'yes' }).expect(303);
    expect(await form.subscribers()).toMatchObject([
      { email: 'a@example.com', name: 'Ada Lovelace', phone: '123', metadata: { first_name: 'Ada' } },
      { email: 'b@example.com', name: 'Bo Li', metadata: { mail: 'yes' } },
    ]);
  });

  it("takes a ref that is nobody's code for a source", async () => {
    await form.api.upload(`/v1/waitlist/${form.key}/subscribers/import`, 'email,referral code\nhost@example.com,ada');
    await visitor.get(`${form.path}?ref=ada`).expect(200, /A friend/);
    expect((await visitor.get(`${form.path}?ref=producthunt`).set('User-Agent', 'Another')).text).not.toContain(
      'A friend',
    );
    await postForm({ email: 'a@example.com', ref: 'producthunt' }).expect(303);
    await postForm({ email: 'b@example.com', ref: 'ada' }).expect(303);
    expect(await form.subscribers()).toMatchObject([
      { referral_count: 1 },
      { referral_withheld: null, referring_domain: 'producthunt', metadata: { ref: 'producthunt' } },
      { referred_by: 'ada', referring_domain: null },
    ]);
    expect((await dataOf(form.api.get(`/v1/waitlist/${form.key}/stats`))).by_referring_domain).toContainEqual(
      expect.objectContaining({ referring_domain: 'producthunt', conversion_rate: 1 }),
    );
  });

  it('is closed until it is enabled, except for status pages', async () => {
    const { status_url } = await dataOf(visitor.post(form.path, { email: 'ada@example.com' }));
    await configure({ form_enabled: false });
    await visitor.get(form.path).expect(404, /NOT_FOUND/);
    await visitor.get(form.path).accept('html').expect(404).expect('Content-Type', /html/);
    await postForm({ email: 'b@example.com' }).expect(404);
    await visitor.post(`${form.path}/view`).expect(404);
    await visitor.get('/s/%00').expect(404);
    const page = new URL(status_url).pathname;
    await visitor.get(page).expect(200, /#1/);
    await visitor.get(`${page}0`).expect(404);
    await visitor.get(page.replace(form.key, (await openForm(running.server)).key)).expect(404);
  });

  it('is closed while its workspace is suspended, though people can still unsubscribe', async () => {
    const suspend = (suspended) => running.server.operator.patch(`/v1/admin/workspaces/${form.api.id}`, { suspended });
    const page = new URL((await dataOf(visitor.post(form.path, { email: 'ada@example.com' }))).status_url).pathname;
    await suspend(true);
    await visitor.post(form.path, { email: 'b@example.com' }).expect(403, /WORKSPACE_SUSPENDED/);
    await visitor.post(`${form.path}/view`).expect(403);
    await visitor
      .get(form.path)
      .accept('html')
      .expect(403, /suspended/)
      .expect('Content-Type', /html/);
    await visitor.get(page).expect(200);
    await visitor.post(`${page}/unsubscribe`).expect(303);
    await suspend(false);
    await visitor.get(form.path).expect(200);
    expect(await form.subscribers()).toMatchObject([{ status: 'unsubscribed' }]);
  });

  it("counts an address across a workspace's waitlists, and apart from other workspaces", async () => {
    const { key } = await dataOf(form.api.post('/v1/waitlists', { name: 'Second', form_enabled: true }));
    await times(10, () => postForm({ email: 'ada@example.com' }).expect('X-RateLimit-Limit', '10'));
    await visitor.post(`/s/${key}`, { email: 'ada@example.com' }).expect(429, /This address/);
    await visitor.post((await openForm(running.server)).path, { email: 'ada@example.com' }).expect(201);
  });

  it("limits each address and the waitlist, and one address's flood does not shut others out", async () => {
    const from = (address, count) =>
      times(count, (index) =>
        visitor.post(form.path, { email: `${index}-${address}@example.com` }).set('X-Forwarded-For', address),
      );
    const admitted = async (...args) => (await from(...args)).filter(({ status }) => status === 201).length;
    expect([await admitted('192.0.2.1', 80), await admitted('192.0.2.2', 10), await admitted('192.0.2.3', 10)]).toEqual(
      [10, 10, 5],
    );
    await postForm({ email: 'late@example.com' })
      .accept('html')
      .expect(429, /try again/)
      .expect('Retry-After', /\d/);
    await visitor.get(form.path).expect(200);
  });
});

describeWith('chromium')('in a browser', () => {
  const running = useServer('embedded', { plans: NO_LIMITS });
  const browser = useBrowser();

  it('signs up through the hosted form and unsubscribes, without JavaScript', async () => {
    const form = await openForm(running.server);
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${running.server.url}${form.path}?ref="><h1>x`, { referer: 'https://news.example/story' });
    expect(await page.locator('.list').innerText()).toBe('Summit <b>& Co</b>');
    expect(await page.locator('h1').count()).toBe(1);
    // The style is let through by the content security policy.
    expect(await page.locator('[name=_gotcha]').isVisible()).toBe(false);

    await page.getByLabel('Email').fill('ada@example');
    await page.getByRole('button', { name: 'Join' }).click();
    expect(await page.getByRole('alert').innerText()).toMatch(/email address/);
    await page.getByLabel('Email').fill('ada@example.com');
    await page.getByRole('button', { name: 'Join' }).click();
    await page.getByText('#1').waitFor();
    const [ada] = await form.subscribers();
    expect(ada).toMatchObject({ status_url: page.url(), referring_domain: 'news.example' });

    await page.goto(running.server.url + form.path);
    await page.getByRole('link', { name: 'See your place' }).click();
    await page.getByRole('link', { name: 'Unsubscribe' }).click();
    await page.getByRole('button', { name: 'Unsubscribe' }).click();
    await page.getByText('You have unsubscribed').waitFor();
    expect(await form.subscribers()).toMatchObject([{ status: 'unsubscribed' }]);
  });

  it.each([
    [false, 'as it is'],
    [true, 'strict-origin'],
    [true, 'no-referrer'],
  ])(
    'keeps the referral and the answers from the example landing page, with JavaScript %s and its referrer policy %s',
    async (javaScriptEnabled, policy) => {
      const site = createServer((_, response) => {
        const example = readFileSync('examples/landing-page/index.html', 'utf8');
        const source = javaScriptEnabled ? example.replace('no-referrer-when-downgrade', policy) : example;
        response
          .setHeader('content-type', 'text/html')
          .end(source.replaceAll('http://127.0.0.1:3000/s/WAITLIST_KEY', running.server.url + form.path));
      });
      await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
      const origin = `http://127.0.0.1:${site.address().port}`;
      const form = await openForm(running.server, { landing_url: origin });
      const host = await dataOf(form.api.post(`/v1/waitlist/${form.key}/sign-up`, { email: 'host@example.com' }));

      const page = await browser.newPage({ javaScriptEnabled });
      await page.goto(host.referral_url);
      await page.getByLabel('Email').fill('friend@example');
      await page.getByRole('button').click();
      await page.getByRole('alert').waitFor();
      await page.getByLabel('Email').fill('friend@example.com');
      await page.getByRole('button').click();
      await page.getByText('#2').waitFor();
      site.close().closeAllConnections();
      expect(await form.subscribers()).toMatchObject([
        { referral_count: 1 },
        { metadata: { discipline: 'Bouldering' } },
      ]);
      await eventually(async () =>
        expect(await dataOf(form.api.get(`/v1/waitlist/${form.key}/stats`))).toMatchObject({
          views: 1,
          conversion_rate: null,
        }),
      );
    },
  );
});
