import { readFileSync } from 'node:fs';
import { eventually, useBrowser } from '@ropeline/testing';
import axe from 'axe-core';

/** One person's tab, with the steps that a person takes. */
export class Tab {
  constructor(
    readonly page,
    readonly url,
  ) {}

  /** The dialog on top, or else the page. */
  get front() {
    return this.page.locator('main, [aria-modal=true]').last();
  }

  go = (path) => this.page.goto(`${this.url}/#${path}`);
  button = (name) => this.front.getByRole('button', { name, exact: true }).last();
  press = (name) => this.button(name).click();
  follow = (name) => this.front.getByRole('link', { name, exact: true }).first().click();
  field = (label) => this.front.getByLabel(label, { exact: true }).first();
  fill = (label, value) => this.field(label).fill(value);
  choose = (label, option) => this.field(label).selectOption(option);
  see = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  seeNo = (text) => this.page.getByText(text).first().waitFor({ state: 'detached' });
  row = (name) => this.page.getByRole('row', { name });

  async signIn(secret) {
    await this.page.getByLabel('API key or token').fill(secret);
    await this.page.keyboard.press('Enter');
    await this.page.locator('.shell').waitFor();
  }

  async visit(name) {
    const menu = this.page.getByRole('button', { name: 'Menu' });
    if (await menu.isVisible()) await menu.click();
    await this.page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
  }

  /** Reads a new secret, and closes its dialog as someone who copied it by hand. */
  async takeSecret() {
    await this.see('shown only this once');
    const block = this.front.locator('pre');
    const secret = await block.innerText();
    await block.dispatchEvent('copy');
    await this.press('Done');
    return secret;
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFileSync(await download.path(), 'utf8');
  }

  /** The server gets the next change, and its reply is lost. */
  async loseNextReply({ after = 0 } = {}) {
    let changes = 0;
    await this.page.route('**/v1/**', async (route) => {
      if (route.request().method() === 'GET' || changes++ !== after) return route.fallback();
      await route.fetch();
      await route.abort('connectionreset');
    });
  }

  async settle() {
    await this.page.locator('body:has(h1):not(:has([aria-busy=true]))').waitFor();
  }

  /** Passes axe, and nothing is off the side of the screen. */
  async expectAccessible() {
    await this.settle();
    await eventually(async () => expect(await this.page.evaluate('document.getAnimations().length')).toBe(0));
    const { violations } = await this.page.evaluate(`${axe.source}; axe.run()`);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    const tooWide = await this.page.evaluate(
      `[document.documentElement, ...(innerWidth < 640 ? document.querySelectorAll('.table') : [])].filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.ariaLabel)`,
    );
    expect(tooWide).toEqual([]);
  }
}

/** Opens tabs, each in a browser of its own. A test fails if one throws, breaks the content policy or calls another host. */
export function useTabs(running) {
  const browser = useBrowser();
  const tabs = [];
  const complaints = [];
  afterEach(async () => {
    for (const { page } of tabs.splice(0)) await page.context().close();
    expect(complaints.splice(0)).toEqual([]);
  });

  /** @param beside A tab whose browser, and so whose sign-in, the new one shares. */
  return async function open({ secret, path = '/', beside, ...options }: any = {}) {
    const { url } = running.server;
    const context = beside?.page.context() ?? (await browser.newContext({ reducedMotion: 'reduce', ...options }));
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
    page.on('request', (each) => each.url().includes(url) || /^data:/.test(each.url()) || complaints.push(each.url()));
    const tab = new Tab(page, url);
    tabs.push(tab);
    await tab.go(path);
    if (secret) await tab.signIn(secret);
    return tab;
  };
}
