import { readFileSync } from 'node:fs';
import {
  dataOf,
  describeWith,
  eventually,
  OPERATOR_TOKEN,
  Receiver,
  times,
  useBrowser,
  useServer,
} from '@ropeline/testing';
import axe from 'axe-core';

describeWith('chromium')('the dashboard', () => {
  const running = useServer('embedded', { env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  const browser = useBrowser();
  let api, page, complaints;

  async function open(options = {}, hash = '') {
    page = await browser.newPage(options);
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
    page.on(
      'request',
      (request) =>
        request.url().includes(api.url) || request.url().startsWith('data:') || complaints.push(request.url()),
    );
    await page.goto(`${api.url}/${hash}`);
  }

  async function signIn(secret, options?) {
    await open(options);
    await page.getByLabel('API key or token').fill(secret);
    await page.keyboard.press('Enter');
  }

  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const see = (text) => page.getByText(text).first().waitFor();
  const visit = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
  const fill = (label, value) => page.getByRole('dialog').getByLabel(label, { exact: true }).fill(value);

  async function expectAccessible() {
    await eventually(async () => expect(await page.locator('.loading').count()).toBe(0));
    const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  }

  beforeEach(async () => {
    api = await running.server.workspace();
    complaints = [];
  });
  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });

  it('exports and erases one person', async () => {
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Beta' }));
    for (const path of ['/v1/leads', `/v1/waitlist/${key}/sign-up`])
      await dataOf(api.post(path, { email: 'ada@example.com', name: 'Ada' }));
    await signIn(api.secret);
    await visit('Privacy');
    await page.getByLabel('Email').fill('ada@example.com');
    await press('Find');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
      as_lead: { leads: [{ name: 'Ada' }] },
      as_subscriber: { subscribers: [{ waitlist: key }] },
    });
    await expectAccessible();
    await press('Erase');
    await press('Erase');
    await see('data is erased');
    expect([await api.all('/v1/leads'), await api.all(`/v1/waitlist/${key}/subscribers`)]).toEqual([[], []]);
  });

  it("signs in by the first start's link, stays signed in, and signs out", async () => {
    await open({}, /#code=\S+/.exec(running.server.process.stdout)[0]);
    await see('No requests in this period');
    expect(page.url()).not.toContain('code');
    await page.reload();
    await press('Sign out');
    await page.getByLabel('API key or token').fill('wrong');
    await press('Sign in');
    await see('unknown, expired or revoked');
    await expectAccessible();
  });

  it.each([
    ['light, on a desktop', { colorScheme: 'light' }],
    ['dark, on a phone', { colorScheme: 'dark', viewport: { width: 375, height: 700 } }],
  ])('has no serious accessibility fault on any page: %s', async (_, options) => {
    await api.post('/v1/webhooks', { url: 'http://127.0.0.1:9/nobody' });
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Launch' }));
    await api.post(`/v1/waitlist/${key}/sign-up`, { email: 'ada@example.com' });
    await api.post('/v1/leads', { name: 'Ada' });
    await times(35, () => api.get('/v1/waitlists'));
    await signIn(api.secret, options);
    await see('At a limit');
    await page.locator('.recharts-bar-rectangle path').first().waitFor();
    await expectAccessible();
    for (const [section, inner] of [['Leads'], ['Waitlists', 'Launch'], ['Keys'], ['Webhooks', /nobody/], ['Plans']]) {
      await visit(section);
      await expectAccessible();
      if (!inner) continue;
      await page.getByRole('link', { name: inner }).click();
      await expectAccessible();
    }
  });

  it('changes the plan, with the meters following', async () => {
    await times(3, () => api.get('/v1/leads'));
    await signIn(api.secret);
    await visit('Plans');
    await see('3 of 1,000');
    await press('Switch to Pro');
    await see('3 of 10,000');
  });

  it('creates, rotates and revokes a key, and ends when its own is revoked', async () => {
    await signIn(api.secret);
    await visit('Keys');
    await press('New key');
    await fill('Name', 'Website');
    await expectAccessible();
    await press('Create key');
    const first = await page.locator('dialog pre').innerText();
    await page.keyboard.press('Escape');
    await api.withKey(first).get('/v1/leads').expect(200);

    await page.getByRole('row', { name: 'Website' }).getByRole('button', { name: 'Rotate' }).click();
    await page.getByLabel('The old key stops working').selectOption('At once');
    await page.getByRole('dialog').getByRole('button', { name: 'Rotate' }).click();
    await see('Rotated');
    await api
      .withKey(await page.locator('dialog pre').innerText())
      .get('/v1/leads')
      .expect(200);
    await press('Close');

    await page.getByRole('row', { name: 'First key' }).getByRole('button', { name: 'Revoke' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await see('Sign in to Ropeline');
  });

  it("imports with a preview, then searches, edits, annotates and exports leads, keeping users' text as text", async () => {
    const name = '<img src=x onerror=alert(1)>';
    await signIn(api.secret);
    await visit('Leads');
    await see('No leads yet');
    await press('Import');
    await page.getByLabel('CSV file').setInputFiles({
      name: 'in.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(
        `Full name;E-mail;City\n${name};a@example.com;Tromsø\nBob;b@example.com;\nBad;nope;`,
        'latin1',
      ),
    });
    await see('Tromsø');
    await press('windows-1252');
    await see('metadata.city');
    await see('Row 4');
    await expectAccessible();
    expect(await api.all('/v1/leads')).toEqual([]);
    await press('Import 2 rows');
    await see('The import is complete');
    await press('Close');

    await page.getByRole('searchbox').fill('onerror');
    await page.getByRole('button', { name: 'Bob' }).waitFor({ state: 'detached' });
    await press(name);
    await fill('Note', 'Called');
    await press('Add note');
    await page.getByRole('cell', { name: 'Called', exact: true }).waitFor();
    await fill('Company', 'Acme');
    await press('Save');
    await see('Acme');
    expect(await page.locator('main img').count()).toBe(0);

    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    expect(
      readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\n'),
    ).toEqual([expect.any(String), expect.stringContaining('Acme')]);
    await page.getByLabel('Sandbox').check();
    await see('No leads yet');
  });

  it('makes a waitlist, offers its form and invites from it', async () => {
    await signIn(api.secret);
    await visit('Waitlists');
    await press('New waitlist');
    await fill('Name', 'Launch');
    await page.getByLabel('Open the public form').check();
    await press('Create waitlist');
    await press('Get the form');
    const [, action] = /action="(.*)"/.exec(await page.locator('dialog pre').innerText());
    await running.server.anonymous.post(new URL(action).pathname, { email: 'ada@example.com' }).expect(201);
    await press('Close');
    await press('Invite');
    await press('Invite');
    await page.getByRole('row', { name: /ada@example.com Invited/ }).waitFor();
  });

  it('adds a webhook, shows its deliveries and sends one again', async () => {
    const receiver = await Receiver.start();
    await signIn(api.secret);
    await visit('Webhooks');
    await press('New webhook');
    await fill('URL', receiver.url);
    await press('Create webhook');
    await see('whsec_');
    await press('Close');
    await api.post('/v1/leads', { name: 'Ada' });
    await page.getByRole('link', { name: receiver.url }).click();
    await see('Succeeded');
    await press('lead.created');
    await press('Send again');
    await eventually(() => expect(receiver.received).toHaveLength(2));
    receiver.stop();
  });

  it('lets the operator make a workspace and set its plan and overrides', async () => {
    await signIn(OPERATOR_TOKEN);
    await see('Across all workspaces');
    await visit('Workspaces');
    await press('New workspace');
    await fill('Name', 'Acme');
    await press('Create workspace');
    const acme = api.withKey(await page.locator('dialog pre').innerText());
    await press('Close');
    await press('Acme');
    await page.getByRole('dialog').getByLabel('Plan').first().selectOption('enterprise');
    await fill('hourly limit', '7');
    await expectAccessible();
    await press('Save');
    await page.getByRole('row', { name: /Acme Enterprise hourly/ }).waitFor();
    await acme.get('/v1/leads').expect('X-RateLimit-Limit', '7');
  });

  it('shows only what its key may use, and says why a page failed', async () => {
    const { secret } = await dataOf(api.post('/v1/keys', { name: 'Reader', scopes: ['account:read', 'leads:read'] }));
    await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, { overrides: { hourly: { limit: 0 } } });
    await signIn(secret);
    await visit('Leads');
    await see('plan does not include this endpoint');
    expect(await page.getByText(/Waitlists|New lead/).count()).toBe(0);
  });
});
