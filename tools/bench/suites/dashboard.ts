import { launchChromium, type Mode } from '@ropeline/testing';
import type { Page } from 'playwright-core';
import { alternate, milliseconds, printTable, ratio } from '../measure';
import { person } from '../people';
import { LARGE, Stage } from '../stage';
import { openDashboard } from '../sweep/clients';
import { leadsFile } from './leads';

const FEW = 1_000;

/** The query of each list's address. The people are among the first rows, so both sizes have them. */
const LISTS: Record<string, (number: number) => Record<string, string>> = {
  'All leads': () => ({}),
  'Sorted by name': () => ({ sort: 'name' }),
  'A status': () => ({ status: 'new' }),
  'Page 5': () => ({ page: '5' }),
  'Search for a full name': (number) => ({ search: person(number).name }),
  'Search for an email': (number) => ({ search: person(number).email }),
  'Search for one letter': () => ({ search: 'm' }),
};

/** From a fresh load of the page, with its scripts cached, until the first row shows. */
export async function benchDashboard(mode: Mode): Promise<void> {
  await using browser = await launchChromium();
  const sides: { stage: Stage; page: Page }[] = [];
  for (const rows of [FEW, LARGE]) {
    const stage = await Stage.start(mode);
    await stage.client.leads.import((await leadsFile(rows)).blob);
    await stage.settle();
    sides.push({ stage, page: await openDashboard(browser, stage) });
  }

  let shown = 0;
  const rows = [];
  for (const [name, queryOf] of Object.entries(LISTS)) {
    const trialOf = (page: Page) => async () => {
      await page.goto('about:blank');
      return milliseconds(async () => {
        await page.goto(`/#/leads?${new URLSearchParams(queryOf((shown++ * 37) % FEW)).toString()}`);
        await page.waitForFunction(() => document.querySelector('tbody tr') !== null);
      });
    };
    const ms = await alternate({ few: trialOf(sides[0]!.page), many: trialOf(sides[1]!.page) });
    rows.push({
      List: name,
      'ms at 1,000': ms.few,
      [`ms at ${LARGE.toLocaleString('en')}`]: ms.many,
      Ratio: ratio(ms.many, ms.few),
    });
  }
  printTable(`Showing leads in the dashboard (${mode})`, rows);

  const bulks = [];
  for (const operation of [{ op: 'update', data: { status: 'lost' } }, { op: 'delete' }] as const) {
    const { stage } = sides[1]!;
    bulks.push({
      Work: operation.op,
      ...(await stage.watch(() => stage.client.leads.bulk({ ...operation, filters: 'all' }))),
    });
  }
  printTable(`One bulk call, on 5,000 leads (${mode})`, bulks);
  for (const { stage } of sides) await stage.stop();
}
