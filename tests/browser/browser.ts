import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/lib/browsers.mjs';

/**
 * Call once at the top of a test file. It returns `open(path, options)`, which gives the running test a page.
 * The page closes with the test, and fails it for a console error or a request to another origin.
 * `host` is one more origin that it may ask, for a page that frames the site.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser.close());

  return async function open(
    path = '',
    { host, ...options }: BrowserContextOptions & { host?: string } = {},
  ) {
    const url = new URL(path, inject('siteUrl'));
    const context = await browser.newContext({ viewport: { width: 1200, height: 1000 }, ...options });
    const problems: string[] = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(String(error.error().stack)));
    context.on('request', (request) => {
      if (![url.origin, host].includes(new URL(request.url()).origin))
        problems.push(`foreign request: ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url.href);
    return page;
  };
}

/** What axe-core finds wrong with the page as it stands, one line for each element. */
export async function axeViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}
