import { launchChromium, OPERATOR_TOKEN } from '@ropeline/testing';
import type { Browser, Page } from 'playwright-core';
import { person } from '../people';
import { runPython } from '../python';
import type { Stage } from '../stage';
import type { Business } from './business';
import type { Timings } from './timings';

export async function timePython({ stage, leadsFile }: Business, time: Timings): Promise<void> {
  const times = await runPython<Record<string, number>>('large_calls', stage.server.url, stage.secret, leadsFile);
  for (const [name, ms] of Object.entries(times)) time.set(`Python: ${name}`, ms);
}

export async function openDashboard(browser: Browser, stage: Stage, secret = stage.secret): Promise<Page> {
  const page = await browser.newPage({ baseURL: stage.server.url });
  await page.goto('/');
  await page.getByLabel('API key or token').fill(secret);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor();
  return page;
}

export async function timeDashboard(business: Business, time: Timings): Promise<void> {
  const { stage, operator, workspaceId, waitlist, webhookId } = business;
  const { leads, subscribers, imports, keys } = stage.client;
  const firstId = async (list: PromiseLike<{ data: { id: string }[] }>) => (await list).data[0]!.id;
  await using browser = await launchChromium();

  /** From a fresh load until nothing on the page is loading. @param values For the route's parameters. */
  async function timePage(page: Page, route: string, values: string[] = [], label = ''): Promise<void> {
    const rest = [...values];
    const path = route.replace(/\$\w+/g, () => rest.shift()!);
    await time.prepared(
      `Dashboard: ${route} ${label}`.trim(),
      () => page.goto('about:blank'),
      async () => {
        await page.goto(`/#${path}`);
        // A locator would look ever less often, and so round the time up by as much as half a second.
        await page.waitForFunction(() => document.querySelector('.shell:has(h1):not(:has([aria-busy=true]))') !== null);
      },
    );
    const [failure] = await page.getByRole('alert').allInnerTexts();
    if (failure) throw new Error(`${path} shows: ${failure}`);
  }

  const own = await openDashboard(browser, stage);
  for (const route of `/overview /leads /waitlists /mail /mail/suppressions /imports /imports/new /privacy /keys /requests
    /members /audit /webhooks /plans /billing`.split(/\s+/))
    await timePage(own, route);
  for (const [route, values] of Object.entries({
    '/leads/$id': [await firstId(leads.list())],
    '/imports/$id': [await firstId(imports.list())],
    '/keys/$id': [await firstId(keys.list())],
    '/webhooks/$id': [webhookId],
    '/waitlists/$key': [waitlist],
    '/waitlists/$key/statistics': [waitlist],
    '/waitlists/$key/settings': [waitlist],
    '/waitlists/$key/mails': [waitlist],
    '/waitlists/$key/subscribers/$id': [waitlist, (await subscribers.get(waitlist, person(1).email)).id],
  }))
    await timePage(own, route, values);

  const operators = await openDashboard(browser, stage, OPERATOR_TOKEN);
  await timePage(operators, '/overview', [], 'of the operator');
  await timePage(operators, '/workspaces');
  await timePage(operators, '/workspaces/$id', [workspaceId]);
  for (const tab of ['keys', 'audit']) await timePage(operators, '/workspaces/$id/$tab', [workspaceId, tab], tab);

  const { email } = await operator.admin.members.create(workspaceId, { email: 'viewer@example.com', role: 'viewer' });
  const members = await browser.newPage({ baseURL: stage.server.url });
  await members.goto((await operator.admin.workspaces.signInLink(workspaceId, { member: email })).url);
  await members.getByRole('button', { name: 'Continue' }).click();
  await members.locator('.shell').waitFor();
  await timePage(members, '/account');
}
