import { dataOf, describeWith, eventually, OPERATOR_TOKEN, Receiver, times, useServer } from '@ropeline/testing';
import { useTabs } from './tab';

describeWith('chromium')('the dashboard', () => {
  const running = useServer('embedded', { env: { ROPELINE_WEBHOOK_ALLOW_HOSTS: '127.0.0.1' } });
  const open = useTabs(running);
  let api;
  beforeEach(async () => (api = await running.server.workspace()));

  it("signs in by the first start's link, stays signed in, and signs out", async () => {
    const tab = await open({ path: /code=\S+/.exec(running.server.process.stdout)[0] });
    await tab.see('No requests in this period');
    expect(tab.page.url()).not.toContain('code');
    await tab.page.reload();
    await tab.page.getByRole('button', { name: 'Sign out' }).click();
    await tab.fill('API key or token', 'wrong');
    await tab.press('Sign in');
    await tab.see('unknown, expired or revoked');
    await tab.expectAccessible();
  });

  it('signs in to another workspace after signing out', async () => {
    const other = await running.server.workspace();
    const tab = await open({ secret: api.secret, path: '/leads?sandbox=true' });
    await tab.page.getByRole('button', { name: 'Sign out' }).click();
    await tab.signIn(other.secret);
    await tab.see('No requests in this period');
    expect(new URL(tab.page.url()).hash).toBe(`#/overview?workspace=${other.id}`);
  });

  it('opens the API reference in a tab of its own', async () => {
    const { page } = await open({ secret: api.secret, path: '/leads?sandbox=true' });
    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'API reference' }).click();
    await (await opened).waitForURL(/\/docs/, { waitUntil: 'commit' });
    expect(page.url()).toContain('sandbox=true');
  });

  it('loads its first screen in under 250 KB of script, and the charts only where there is one', async () => {
    const tab = await open({ secret: api.secret });
    await tab.see('No requests in this period');
    const scripts = () =>
      tab.page.evaluate(
        `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map(({ name, encodedBodySize }) => [name, encodedBodySize])`,
      );
    expect(String(await scripts())).not.toContain('time-bars');
    await api.get('/v1/leads');
    await tab.page.locator('.chart canvas').waitFor();
    expect(String(await scripts())).toContain('time-bars');
    expect((await scripts()).reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThan(250_000);
  });

  it.each([
    ['light, on a desktop', { colorScheme: 'light' }],
    ['dark, on a phone', { colorScheme: 'dark', viewport: { width: 375, height: 700 } }],
  ])(
    'passes axe and fits the screen on every page: %s',
    async (_, options) => {
      const long = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(4);
      const webhook = await dataOf(api.post('/v1/webhooks', { url: `http://127.0.0.1:9/${long}` }));
      const { key } = await dataOf(api.post('/v1/waitlists', { name: long }));
      const subscriber = await dataOf(api.post(`/v1/waitlist/${key}/sign-up`, { email: `${long}@example.com` }));
      const lead = await dataOf(
        api.post('/v1/leads', { name: long, tags: [long.slice(0, 99)], metadata: { [long]: [long] } }),
      );
      const imported = await dataOf(api.upload('/v1/leads/import', 'email\nada@example.com\nnope'));
      await dataOf(api.post('/v1/members', { email: `${long}@example.com` }));
      await times(35, () => api.get('/v1/waitlists'));
      const tab = await open({ secret: api.secret, ...options });
      await tab.see('Reached a limit');
      await tab.page.locator('.chart').getByText('Refused').waitFor();
      const waitlist = ['', '/statistics', '/mails', '/settings', `/subscribers/${subscriber.id}`].map(
        (end) => `waitlists/${key}${end}`,
      );
      const pages = [
        'overview',
        'leads',
        `leads/${lead.id}`,
        'waitlists',
        ...waitlist,
        'imports',
        'imports/new',
        'mail',
        'mail/suppressions',
        `imports/${imported.id}`,
      ];
      for (const path of [
        ...pages,
        'privacy?email=ada@example.com',
        'webhooks',
        `webhooks/${webhook.id}`,
        'plans',
        `keys/${api.keyId}`,
        'requests',
        'audit',
        'members',
        'keys',
      ]) {
        await tab.go(`/${path}`);
        await tab.page.waitForURL(/workspace=/);
        await tab.expectAccessible();
      }
      await tab.press('New key');
      await tab.expectAccessible();

      const operator = await open({ secret: OPERATOR_TOKEN, path: `/workspaces/${api.id}`, ...options });
      await operator.expectAccessible();
      for (const path of [`/workspaces/${api.id}/members`, '/overview']) {
        await operator.go(path);
        await operator.page.waitForURL(/workspace=/);
        await operator.expectAccessible();
      }
    },
    240_000,
  );

  it('keeps the sandbox through a reload, Back and a pasted link', async () => {
    await api.post('/v1/leads', { name: 'Ada' });
    const tab = await open({ secret: api.secret, path: '/leads' });
    await tab.row('Ada').waitFor();
    await tab.page.getByRole('switch', { name: 'Sandbox' }).click();
    await tab.see('No leads yet');
    await tab.visit('Keys');
    await tab.page.reload();
    await tab.page.goBack();
    await tab.see('No leads yet');
    const colleague = await open({ secret: api.secret, path: tab.page.url().split('#')[1] });
    await colleague.see('You are in the sandbox');
    await colleague.see('No leads yet');
    await tab.page.goBack();
    await tab.row('Ada').waitFor();
  });

  it('never acts on the workspace that another tab has signed in to, and keeps what was typed', async () => {
    const other = await running.server.workspace();
    const tab = await open({ secret: api.secret, path: '/leads' });
    await tab.press('New lead');
    await tab.fill('Name', 'Ada');
    const second = await open({ beside: tab, path: `/leads?workspace=${other.id}` });
    await second.see('belongs to another workspace');
    await second.signIn(other.secret);

    await tab.press('Create lead');
    await tab.see('no longer signed in to this workspace');
    expect([await api.all('/v1/leads'), await other.all('/v1/leads')]).toEqual([[], []]);
    await second.go(`/leads?workspace=${api.id}`);
    await second.signIn(api.secret);
    await tab.press('Create lead');
    await tab.see('Created Ada');
    expect(await api.all('/v1/leads')).toHaveLength(1);
  });

  it('asks before it drops a typed note, and keeps that through a save', async () => {
    await api.post('/v1/leads', { name: 'Ada' });
    const tab = await open({ secret: api.secret, path: '/leads' });
    await tab.follow('Ada');
    await tab.fill('Note', 'Half a thought');
    await tab.fill('Company', 'Acme');
    await tab.press('Save');
    await tab.see('Saved.');
    for (const leave of [
      () => tab.visit('Keys'),
      () => tab.page.evaluate('history.back()'),
      () => tab.page.getByRole('switch').click(),
      () => tab.page.evaluate(`location.hash += '&sandbox=true'`),
    ]) {
      await leave();
      await tab.press('Stay');
      await tab.page.waitForURL(/leads\/lead_\w+\?workspace=\w+$/);
    }
    const asked = tab.page.waitForEvent('dialog');
    await tab.page.evaluate('setTimeout(() => location.reload())');
    await (await asked).dismiss();
    expect(await tab.field('Note').inputValue()).toBe('Half a thought');
    await tab.visit('Keys');
    await tab.press('Leave');
    await tab.row('First key').waitFor();
  });

  it('works by keyboard alone, and says what is wrong beside the field', async () => {
    await api.post('/v1/leads', { name: 'Ada', email: 'ada@example.com' });
    const tab = await open({ secret: api.secret, path: '/leads' });
    const { keyboard } = tab.page;
    async function tabTo(locator) {
      await locator.waitFor();
      for (let presses = 0; !(await locator.evaluate((element) => element.matches(':focus'))); presses++) {
        expect(presses).toBeLessThan(40);
        await keyboard.press('Tab');
      }
    }
    const errorOf = (label) =>
      tab.field(label).evaluate((input) =>
        (input.getAttribute('aria-describedby') ?? '')
          .split(' ')
          .map((id) => input.ownerDocument.getElementById(id)?.textContent)
          .join(' '),
      );

    await tabTo(tab.button('New lead'));
    await keyboard.press('Enter');
    await tab.page.getByRole('dialog').waitFor();
    await tabTo(tab.field('Email'));
    await keyboard.type('ada@example.com');
    await tabTo(tab.field('Tags'));
    await keyboard.type(`${'x'.repeat(101)}\n`);
    await tabTo(tab.button('Create lead'));
    await keyboard.press('Enter');
    await eventually(async () => expect(await errorOf('Tags')).toMatch(/“x+…”: Must have at most 100 characters/));
    await keyboard.press('Backspace');
    await tabTo(tab.button('Create lead'));
    await keyboard.press('Enter');
    await eventually(async () => expect(await errorOf('Email')).toContain('Another lead has this email.'));
    await tabTo(tab.front.getByRole('link', { name: 'Another lead' }));
    await keyboard.press('Enter');
    await tab.see('Leave this behind?');
    await tabTo(tab.button('Leave'));
    await keyboard.press('Enter');
    await tab.page.getByRole('heading', { name: 'Ada' }).waitFor();
    expect(await tab.page.getByRole('dialog').count()).toBe(0);
  });

  it('makes, rotates and revokes keys, never drops an uncopied secret, and ends when its own key does', async () => {
    const tab = await open({ secret: api.secret, path: '/keys', timezoneId: 'America/Los_Angeles' });
    await tab.press('New key');
    await tab.fill('Name', 'Website');
    await tab.fill('Last day', '2099-03-10');
    await tab.press('Create key');
    await tab.see('shown only this once');
    await tab.front.press('Escape');
    await tab.see('You have not copied the secret');
    await tab.front.press('Escape');
    await tab.seeNo('You have not copied the secret');
    await api
      .withKey(await tab.takeSecret())
      .get('/v1/leads')
      .expect(200);
    await tab.see('Mar 10, 2099');

    await tab.row('Website').getByRole('button', { name: 'Rotate' }).click();
    await tab.choose('The old key stops working', 'At once');
    await tab.press('Rotate');
    await tab.see('Rotated');
    await api
      .withKey(await tab.takeSecret())
      .get('/v1/leads')
      .expect(200);

    await tab.row('First key').getByRole('button', { name: 'Revoke' }).click();
    await tab.see('will be signed out');
    await tab.see('This is the last way to sign in');
    await tab.press('Revoke');
    await tab.see('Sign in to Ropeline');
  });

  it('exports and erases one person', async () => {
    const { key } = await dataOf(api.post('/v1/waitlists', { name: 'Beta' }));
    for (const path of ['/v1/leads', `/v1/waitlist/${key}/sign-up`])
      await dataOf(api.post(path, { email: 'ada@example.com', name: 'Ada' }));
    const tab = await open({ secret: api.secret, path: '/privacy' });
    await tab.fill('Email', 'ada@example.com');
    await tab.press('Find');
    expect(JSON.parse(await tab.download('Export'))).toMatchObject({
      as_lead: { leads: [{ name: 'Ada' }] },
      as_subscriber: { subscribers: [{ waitlist: key }] },
    });
    await tab.press('Erase');
    await tab.press('Erase');
    await tab.see('data is erased');
    expect([await api.all('/v1/leads'), await api.all(`/v1/waitlist/${key}/subscribers`)]).toEqual([[], []]);
  });

  it('changes the plan, with the meters following', async () => {
    await times(3, () => api.get('/v1/leads'));
    const tab = await open({ secret: api.secret, path: '/plans' });
    await tab.see('3 of 1,000');
    await tab.press('Switch to Pro');
    await tab.press('Switch');
    await tab.see('3 of 10,000');
  });

  it('makes a waitlist, offers its form and invites from it', async () => {
    const tab = await open({ secret: api.secret, path: '/waitlists' });
    await tab.press('New waitlist');
    await tab.fill('Name', 'Launch');
    await tab.field('Open the public form').check();
    await tab.press('Create waitlist');
    await tab.press('Get the form');
    const [, action] = /action="(.*?)"/.exec(await tab.front.locator('pre').innerText());
    await running.server.anonymous.post(new URL(action).pathname, { email: 'ada@example.com' }).expect(201);
    await tab.press('Close');
    await tab.press('Invite');
    await tab.press('Invite');
    await tab.row(/ada@example.com.*Invited/).waitFor();
  });

  it('adds a webhook, shows how its deliveries went, and sends one again and a test', async () => {
    const receiver = await Receiver.start();
    const tab = await open({ secret: api.secret, path: '/webhooks' });
    await tab.press('New webhook');
    await tab.fill('URL', receiver.url);
    await tab.press('Create webhook');
    expect(await tab.takeSecret()).toMatch(/^whsec_/);
    await api.post('/v1/leads', { name: 'Ada' });
    await tab.follow(receiver.url);
    await tab.row('Succeeded').waitFor();
    await tab.press('lead.created');
    await tab.press('Send again');
    await eventually(() => expect(receiver.received).toHaveLength(2));
    await tab.press('Send test event');
    await tab.see('The endpoint answered 200');
    await tab.expectAccessible();
    await tab.press('Done');
    expect(receiver.events.at(-1).type).toBe('webhook.test');
    receiver.stop();
    await tab.press('Send test event');
    await tab.see('The test event failed');
    await tab.press('Done');
    await api.post('/v1/leads', { name: 'Grace' });
    await tab.row('Failed, will retry').waitFor();
  });

  it('lets the operator make a workspace and set its plan and overrides', async () => {
    const tab = await open({ secret: OPERATOR_TOKEN });
    await tab.see('Across all workspaces');
    await tab.visit('Workspaces');
    await tab.press('New workspace');
    await tab.fill('Name', 'Acme');
    await tab.press('Create workspace');
    const acme = api.withKey(await tab.takeSecret());
    await tab.follow('Acme');
    await tab.choose('Plan', 'enterprise');
    await tab.fill('hourly limit', '7');
    await tab.press('Save');
    await tab.see('Saved.');
    await tab.follow('Workspaces');
    await tab.row(/Acme Enterprise hourly/).waitFor();
    await acme.get('/v1/leads').expect('X-RateLimit-Limit', '7');
  });

  it('shows only what its key may use, a filter that is in force, and why a page failed', async () => {
    const { secret } = await dataOf(api.post('/v1/keys', { name: 'Reader', scopes: ['account:read', 'leads:read'] }));
    await running.server.operator.patch(`/v1/admin/workspaces/${api.id}`, { overrides: { hourly: { limit: 0 } } });
    const tab = await open({ secret, path: '/leads?source=gone' });
    await tab.see('plan does not include this endpoint');
    expect(await tab.field('Filter by source').inputValue()).toBe('gone');
    expect(await tab.page.getByText(/Waitlists|New lead/).count()).toBe(0);
    await tab.go('/waitlists');
    await tab.see('has no access to it');
  });
});
