import { createServer } from 'node:http';
import { dataOf, describeWith, eventually, NO_LIMITS, useBrowser, useMailpit, useServer } from '@ropeline/testing';
import { useTabs } from './tab';

describeWith('chromium', 'mailpit')('waitlists and their mail', () => {
  const smtp = useMailpit();
  const running = useServer('embedded', { plans: NO_LIMITS, env: smtp.env });
  const open = useTabs(running);
  let api;
  beforeEach(async () => (api = await running.server.workspace()));
  afterEach(() => smtp.mailpit.refuse());

  const create = async (settings = {}) => (await dataOf(api.post('/v1/waitlists', { name: 'Beta', ...settings }))).key;
  const signUp = (key, email, more = {}) => dataOf(api.post(`/v1/waitlist/${key}/sign-up`, { email, ...more }));

  it('ticks double opt-in for a new waitlist, and saves its look', async () => {
    const tab = await open({ secret: api.secret, path: '/waitlists' });
    await tab.press('New waitlist');
    await tab.fill('Name', 'Launch');
    await tab.press('Create waitlist');
    await tab.follow('Settings');
    await tab.fill('Colour', '#0f766e');
    await tab.fill('Replies go to', 'team');
    await tab.field('Closed').check();
    await tab.press('Save');
    await tab.see('Must be an email address');
    await tab.fill('Replies go to', 'team@example.com');
    await tab.press('Save');
    await tab.see('Saved.');
    expect(await api.all('/v1/waitlists')).toMatchObject([
      { double_opt_in: true, closed: true, accent_color: '#0f766e', reply_to: 'team@example.com', logo_url: null },
    ]);
  });

  it('previews a mail as it is typed, tests it unsaved, and keeps edits of one while another is open', async () => {
    const key = await create({ accent_color: '#0f766e' });
    const tab = await open({ secret: api.secret, path: `/waitlists/${key}/mails` });
    const preview = tab.page.frameLocator('iframe');
    await tab.fill('Text', 'Number ');
    await tab.press('position');
    await preview.getByText('Number 42').waitFor();
    const buttonColor = () =>
      preview.getByRole('link', { name: 'See my place' }).evaluate((link) => link.parentElement.style.backgroundColor);
    await eventually(async () => expect(await buttonColor()).toBe('rgb(15, 118, 110)'));
    await tab.expectAccessible();

    await tab.press('Send a test');
    await tab.fill('Send it to', 'owner@example.com');
    await tab.press('Send');
    expect((await smtp.mailpit.waitFor('owner@example.com')).text).toContain('Number 42');

    await tab.choose('Mail', 'invitation');
    await tab.see('that you have invited them');
    await tab.fill('Subject', '{{ nme }}');
    await tab.see('Cannot use {{ nme }}');
    await tab.fill('Subject', '');
    await tab.field('Send this mail').uncheck();
    await tab.press('Save');
    await tab.see('Saved.');
    expect((await dataOf(api.get(`/v1/waitlists/${key}`))).mails).toMatchObject({
      welcome: { body: 'Number {{ position }}' },
      invitation: { enabled: false, subject: 'Your invitation to {{ waitlist }}' },
    });
  });

  it('invites chosen people, adds them to leads, and shows each whole', async () => {
    const key = await create();
    const host = await signUp(key, 'host@example.com');
    await signUp(key, 'friend@example.com', { name: 'Bo', metadata: { referred_by: host.referral_code, team: 'Red' } });
    await signUp(key, 'other@example.com');
    const tab = await open({ secret: api.secret, path: `/waitlists/${key}` });
    await tab.field('Select friend@example.com').check();
    await tab.press('Invite selected');
    await tab.press('Invite');
    await tab.row(/friend@example.com.*Invited/).waitFor();

    await tab.follow('friend@example.com');
    await tab.row(/Your invitation to Beta.*Sent/).waitFor();
    expect(await tab.field('team').inputValue()).toBe('Red');
    await tab.press('Add to leads');
    await tab.press('Add to leads');
    await tab.see('Added 1 lead.');
    await tab.follow('host@example.com');
    await tab.row(/friend@example.com.*Invited/).waitFor();
    await tab.row(/A friend joined/).waitFor();
    await tab.expectAccessible();
    expect(await api.all('/v1/leads')).toMatchObject([{ name: 'Bo', source: 'Beta', metadata: { team: 'Red' } }]);
    expect(await api.all(`/v1/waitlist/${key}/subscribers`, { status: 'waiting' })).toHaveLength(2);
  });

  it('shows no rows for a filter in the address that the server does not know', async () => {
    const tab = await open({ secret: api.secret, path: `/waitlists/${await create()}?status=Waiting` });
    await tab.see('Status: Must be one of');
    await tab.go('/mail?state=Sent');
    await tab.see('State: Must be one of');
  });

  it('says why mail is delayed, and keeps the suppressions', async () => {
    await smtp.mailpit.refuse('Sender', 550);
    await signUp(await create(), 'late@example.com');
    await eventually(async () => expect((await dataOf(api.get('/v1/mails/status'))).delay).not.toBeNull());
    const tab = await open({ secret: api.secret, path: '/mail', viewport: { width: 375, height: 700 } });
    await tab.see(/Mail is delayed.*refuses mail from this sender.*1 mail is waiting/);
    await tab.row(/late@example.com.*Queued/).waitFor();
    await tab.expectAccessible();

    await tab.follow('Suppressions');
    await tab.press('Suppress an address');
    await tab.fill('Email', 'no+more@example.com');
    await tab.press('Suppress');
    await tab.row(/no\+more@example.com.*Manual/).waitFor();
    await tab.press('Remove');
    await tab.press('Remove');
    await tab.see('No address is suppressed.');
  });

  describe('the snippet', () => {
    const browser = useBrowser();

    it('counts each visitor, with or without JavaScript, and carries the referral from a page with no referrer', async () => {
      const site = createServer((_, response) =>
        response.setHeader('content-type', 'text/html').end(`${snippet}<meta name="referrer" content="no-referrer">`),
      );
      await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
      const key = await create({ form_enabled: true, landing_url: `http://127.0.0.1:${site.address().port}` });
      const host = await signUp(key, 'sharer@example.com');
      const tab = await open({ secret: api.secret, path: `/waitlists/${key}/statistics` });
      await tab.see('Conversion is unknown');
      await tab.press('Get the form');
      const snippet = await tab.front.locator('pre').innerText();

      for (const number of [0, 1, 2, 3]) {
        const page = await browser.newPage({ userAgent: `Visitor ${number}`, javaScriptEnabled: number < 3 });
        await page.goto(host.referral_url);
        if (number > 0) continue;
        await page.getByLabel('Email').fill('visitor@example.com');
        await page.getByRole('button').click();
        await page.getByText('#2').waitFor();
      }
      await eventually(async () =>
        expect(await dataOf(api.get(`/v1/waitlist/${key}/stats`))).toMatchObject({ views: 4, conversion_rate: 0.5 }),
      );
      site.close().closeAllConnections();
      expect(await dataOf(api.get(`/v1/waitlist/${key}/subscribers/${host.id}`))).toMatchObject({ referral_count: 1 });
    });
  });
});
