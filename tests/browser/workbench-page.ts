import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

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

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** Waits until the visible text of `scope` holds `text`. */
export const shows = (scope: Locator, text: string | RegExp) =>
  expect.poll(() => scope.innerText(), { timeout: 60_000, interval: 30 }).toMatch(text);

export function sections(page: Page) {
  const [table, columns, starts, map, saved] = ['open', 'columns', 'starts', 'map', 'saved'].map((id) =>
    page.locator(`#${id}`),
  );
  return { table, columns, starts, map, saved };
}

/** Goes through the browser's file chooser. A model is told from a table by its name. */
export async function choose(page: Page, name: string, contents: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name.endsWith('.json') ? 'Open a model' : 'Choose a file').click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

export async function openTable(page: Page, contents: string, name = 'birds.csv') {
  await choose(page, name, contents);
  await shows(sections(page).table, `Read ${name}`);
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

export async function run(section: Locator) {
  await section.locator('button.primary').click();
  await shows(section, 'Done.');
}

export async function download(section: Locator, name: string) {
  const [file] = await Promise.all([section.page().waitForEvent('download'), button(section, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function coordinates(section: Locator) {
  const { bytes } = await download(section, 'Coordinates (CSV)');
  return Papa.parse(String(bytes), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

export const previewRow = (page: Page, row: number) =>
  page.locator('.preview tbody tr').nth(row).locator('th, td').allInnerTexts();

export const ticked = (page: Page) => page.locator('.ticks label:has(:checked)').allInnerTexts();
