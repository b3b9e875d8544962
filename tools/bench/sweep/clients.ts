import { launchChromium } from '@ropeline/testing';
import type { Browser, Page } from 'playwright-core';
import { runPython } from '../python';
import type { Stage } from '../stage';
import type { Business } from './business';
import type { Timings } from './timings';

export async function timePython({ stage, leadsFile }: Business, time: Timings): Promise<void> {
  const times = await runPython<Record<string, number>>('large_calls', stage.server.url, stage.secret, leadsFile);
  for (const [name, ms] of Object.entries(times)) time.set(`Python: ${name}`, ms);
}

export async function openDashboard(browser: Browser, stage: Stage): Promise<Page> {
  const page = await browser.newPage({ baseURL: stage.server.url });
  await page.goto('/');
  await page.getByLabel('API key or token').fill(stage.secret);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation', { name: 'Sections' }).waitFor();
  return page;
}

/** From a fresh load of each page until nothing on it is loading. */
export async function timeDashboard({ stage, waitlist }: Business, time: Timings): Promise<void> {
  await using browser = await launchChromium();
  const page = await openDashboard(browser, stage);

  for (const path of ['overview', 'keys', 'plans', 'leads', `waitlists/${waitlist}`, 'webhooks']) {
    await time.prepared(
      `Dashboard: ${path.split('/')[0]}`,
      () => page.goto('about:blank'),
      async () => {
        await page.goto(`/#/${path}`);
        await page.locator('body:has(h1):not(:has([aria-busy=true]))').waitFor();
      },
      3,
    );
  }
}
