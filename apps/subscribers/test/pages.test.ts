import { dataOf, describeWith, NO_LIMITS, useBrowser, useServer } from '@ropeline/testing';
import axe from 'axe-core';
import { openLaunch, someone } from './launch';

describeWith('chromium')('the public pages', () => {
  const running = useServer('embedded', { plans: NO_LIMITS });
  const browser = useBrowser();

  it.each([
    ['light', '#ffe14d'],
    ['dark', '#10132b'],
  ])(
    'fit a phone and pass axe in every state, in the %s scheme with the colour %s',
    async (colorScheme, accent_color) => {
      const look = { accent_color, name: 'W'.repeat(200), privacy_url: 'https://example.com/privacy' };
      const launch = await openLaunch(running.server, {
        ...look,
        double_opt_in: true,
        invitation_url: 'https://example.com',
      });
      const page = await browser.newPage({ colorScheme, viewport: { width: 320, height: 640 } });
      page.setDefaultTimeout(15_000);
      const complaints = [];
      page.on('console', (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
      async function expectPage(heading, url?) {
        if (url) await page.goto(url);
        await page.getByRole('heading', { name: heading }).waitFor();
        const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
        expect(violations.map(({ id, nodes }) => `${heading}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
      }
      const press = (name) => page.getByRole('button', { name }).click();

      const [form, email] = [running.server.url + launch.path, someone()];
      await expectPage('Join the waitlist', form);
      await page.getByLabel('Email').fill(email);
      await press('Join');
      await expectPage('Check your inbox');
      await press('Send it again');
      await page.getByText('Sent again').waitFor();

      const { confirm_url, status_url } = await launch.get(email);
      await expectPage('Confirm your email', confirm_url);
      await press('Confirm');
      await expectPage('#1');
      await expectPage('Leave the waitlist?', `${status_url}/unsubscribe`);
      await press('Unsubscribe');
      await expectPage('You have unsubscribed');
      await press('Rejoin');
      await page.getByText('#1').waitFor();
      await launch.update(email, { status: 'invited' });
      await expectPage('You are invited', status_url);
      await expectPage('no longer works', `${status_url}0`);
      await launch.configure({ closed: true });
      await expectPage('is closed', form);
      await launch.api.delete(`/v1/waitlists/${launch.key}`);
      await expectPage('is gone', status_url);
      expect(complaints).toEqual([]);
    },
  );

  it('copy and share the referral link', async () => {
    const launch = await openLaunch(running.server);
    const { status_url, referral_url } = await dataOf(launch.visitor.post(launch.path, { email: someone() }));
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(15_000);
    await page.goto(status_url);
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByText('Copied').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(referral_url);
    expect(await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href')).toContain(
      encodeURIComponent(referral_url),
    );
  });
});
