/// <reference types="jest" />
import type { Browser } from 'playwright-core';
import { findProgram } from './programs';

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: findProgram('chromium') });
}

/** Starts Chromium before the suite's tests, and ends it after them. Each page has its own cookies. */
export function useBrowser(): Pick<Browser, 'newPage' | 'newContext'> {
  let browser: Browser;
  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser.close());
  return { newPage: (options) => browser.newPage(options), newContext: (options) => browser.newContext(options) };
}
