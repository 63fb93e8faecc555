import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { useBrowser } from './browser.js';

/** Returns `open(options)`, which opens the workbench. Rows go straight to their places, as animation is costly. */
export function useWorkbench() {
  const open = useBrowser();
  return (options: BrowserContextOptions = {}) => open('workbench/', { reducedMotion: 'reduce', ...options });
}

/** Three classes in four features, with an ID and a note, as rows of cells under a header. */
export function birds(count = 60, phase = 0) {
  const rows = Array.from({ length: count }, (_, row) => {
    const kind = row % 3;
    const noise = (column) => Math.round(80 * Math.sin(phase + (row + 1) * (column + 1.3) ** 3)) / 100;
    const features = [kind * 3, kind === 1 ? 4 : 0, -kind, 0].map((centre, column) =>
      Number((centre + noise(column)).toFixed(2)),
    );
    return [`B${row}`, ...features, `seen on day ${row}`, ['auk', 'gull', 'tern'][kind]];
  });
  return [['ring', 'beak', 'wing', 'tail', 'foot', 'note', 'kind'], ...rows];
}

export const FEATURES = ['beak', 'wing', 'tail', 'foot'];
export const featuresOf = (table) => table.slice(1).map((row) => row.slice(1, 5));
export const labelsOf = (table) => table.slice(1).map((row) => row[6]);
export const csv = (table, separator = ',') => table.map((row) => row.join(separator)).join('\n');

const PATIENCE = { timeout: 100_000, interval: 30 };

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** Runs in the page, where a look costs far less. Gives the element's text once it matches, or else after a second. */
async function awaitedText(element: HTMLElement, wanted: string | RegExp) {
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is on show counts.
  const shown = () => element.innerText;
  const matches = () => (typeof wanted === 'string' ? shown().includes(wanted) : wanted.test(shown()));
  for (let look = 0; look < 20 && element.isConnected && !matches(); look++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return shown();
}

/** Waits until the visible text of `scope` holds `text`. */
export const shows = (scope: Locator, text: string | RegExp) =>
  expect.poll(() => scope.evaluate(awaitedText, text), PATIENCE).toMatch(text);

export function sections(page: Page) {
  const [opening, map, predict, gaps, starts, saved] = [
    'open',
    'map',
    'predict',
    'gaps',
    'starts',
    'saved',
  ].map((id) => page.locator(`#${id}`));
  return { opening, map, predict, gaps, starts, saved };
}

/** Goes through the browser's file chooser. */
export async function choose(page: Page, name: string, contents: string | Buffer, chooser = 'Choose a file') {
  const dialog = page.waitForEvent('filechooser');
  await button(page, chooser).click();
  await (await dialog).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

/** Waits until the open table's own map has been fitted and drawn. */
export async function mapped(page: Page) {
  const { map } = sections(page);
  await shows(map, 'Table with places');
  await map.locator('initlab-map').evaluate((element) => element.ready);
}

/** With `replacing`, agrees to lose the open table's models. */
export async function openTable(
  page: Page,
  contents: string | Buffer,
  name = 'birds.csv',
  replacing = false,
) {
  await choose(page, name, contents);
  if (replacing) await button(page, 'Open it').click();
  await shows(sections(page).opening, `Read ${name}`);
  await mapped(page);
}

/** Chooses the column to predict, and maps the table again without it. */
export async function predictColumn(page: Page, name: string) {
  const { map, predict } = sections(page);
  await predict.getByLabel('Column to predict').selectOption({ label: name });
  await button(map, 'Map again').click();
  await map.getByText('Out of date').waitFor({ state: 'hidden' });
  await mapped(page);
}

/** Opens a table of birds, with their kind to be predicted. */
export async function openBirds(page: Page, table = birds()) {
  await openTable(page, csv(table));
  await predictColumn(page, 'kind');
}

/** Drags files from the disk, as the operating system would. */
export async function drop(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

export async function download(section: Locator, name: string) {
  const [file] = await Promise.all([
    section.page().waitForEvent('download', PATIENCE),
    button(section, name).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function downloadRows(section: Locator, name = 'Table with places (CSV)') {
  const { bytes } = await download(section, name);
  return Papa.parse(String(bytes), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

export const unfold = (scope: Locator, summary: string | RegExp) =>
  scope.locator('summary').filter({ hasText: summary }).click();

/** Types into a box, and ends with Enter. */
export async function enter(box: Locator, text: string) {
  await box.fill(text);
  await box.press('Enter');
}

export const firstCells = (page: Page) => page.locator('.roles td .clipped:first-of-type').allTextContents();

export const mapProperty = (section: Locator, read) => section.locator('initlab-map').evaluate(read);
