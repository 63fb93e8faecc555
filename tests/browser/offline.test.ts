import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { buildPages, expectTutorialToMap, expectWorkbenchToMap, mappedRows } from '../support/smoke.js';
import { workbook } from '../web/workbench-support.js';
import { useBrowser } from './browser.js';

const folder = mkdtempSync(join(tmpdir(), 'initlab-offline-'));
const addressOf = (file) => pathToFileURL(join(folder, file)).href;
const openPage = useBrowser();

beforeAll(() => buildPages('buildOffline', folder));
afterAll(() => rmSync(folder, { recursive: true }));

/** Opens a page from disk, and fails the test if it asks for anything but the two pages. */
async function open(file) {
  const page = await openPage('about:blank');
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  onTestFinished(() => {
    expect(
      requests.filter((url) => !/^(blob:|data:|file:.*\/(tutorial|workbench)\.html$)/.test(url)),
    ).toEqual([]);
  });
  await page.goto(addressOf(file));
  return page;
}

test('each page is one file', () => {
  expect(readdirSync(folder)).toEqual(['tutorial.html', 'workbench.html']);
});

test('the tutorial fits a map in a worker, in its own typefaces', async () => {
  const page = await open('tutorial.html');
  await expectTutorialToMap(page);
  expect(page.workers()).not.toEqual([]);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(fonts.join()).toMatch(/Source Serif.*KaTeX|KaTeX.*Source Serif/);
});

test('the workbench maps a CSV file', async () => {
  await expectWorkbenchToMap(await open('workbench.html'));
});

test('the workbench has what it loads on demand: the reader of workbooks, and the samples', async () => {
  const page = await open('workbench.html');
  const rows = Array.from({ length: 20 }, (_, i) => [i % 7, i % 5, (i * i) % 11]);
  const buffer = workbook({ Sheet: [['a', 'b', 'c'], ...rows] });
  await page.locator('input[type=file]').first().setInputFiles({ name: 'book.xlsx', mimeType: '', buffer });
  await mappedRows(page).toBe(20);

  const another = await open('workbench.html');
  await another.getByRole('button', { name: 'Countries' }).click();
  await mappedRows(another).toBe(187);
});

test('the pages link to each other, and show the notices of what each holds', async () => {
  const page = await open('workbench.html');
  const notices = async () => {
    await page.getByRole('link', { name: 'Licences' }).click();
    return page.getByRole('complementary', { name: 'Licences' }).innerText();
  };
  const follow = async (name, file) => {
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
    await page.waitForURL(addressOf(file));
  };
  const workbench = await notices();
  await follow('Tutorial', 'tutorial.html');
  const tutorial = await notices();
  await follow('Workbench', 'workbench.html');

  const site = readFileSync(join(inject('siteFolder'), 'licences.txt'), 'utf8');
  const holders = (work) => [tutorial, workbench, site].map((text) => text.includes(work));
  for (const work of ['Eigen 5', 'lit-html', 'SIL OPEN FONT'])
    expect(holders(work)).toEqual([true, true, true]);
  for (const work of ['katex', 'MNIST']) expect(holders(work)).toEqual([true, false, true]);
  for (const work of ['comlink', 'hyparquet', 'Gapminder'])
    expect(holders(work)).toEqual([false, true, true]);
});
