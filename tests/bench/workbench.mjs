// How long the built pages keep a user waiting, in headless Chromium with no GPU.
// Usage: workbench.mjs [text], where text picks cases by name.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { buildSite } from '../../scripts/lib/site.mjs';
import { generator } from '../support/real.mjs';

const ROW_COUNTS = [150, 1000, 10_000, 100_000];
const DEEP_FIGURES = [
  'collapse',
  'skips',
  'cures',
  'first-loss',
  'gains',
  'dead-units',
  'widths',
  'attention',
  'clinic',
];
/** A user takes at least this long to find a file. */
const CHOOSING_MILLISECONDS = 1500;

/** Six clusters in 12 columns, and a class that follows from two of the columns. */
function csvOf(count) {
  const { uniform, normal } = generator(1);
  const centres = Array.from({ length: 6 }, () => Array.from({ length: 12 }, () => 6 * uniform()));
  const lines = Array.from({ length: count }, (_, row) => {
    const cells = centres[row % 6].map((centre) => centre + normal() / 2);
    return [...cells.map((cell) => cell.toFixed(2)), cells[0] + normal() > cells[1] ? 'high' : 'low'];
  });
  return [[...centres[0].map((_, column) => `x${column}`), 'kind'], ...lines].join('\n');
}

/** Runs in the page: notes when the first mark is drawn on any canvas. */
function watchCanvases() {
  for (const name of ['fill', 'drawImage']) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...args) {
      window.hasDrawn = true;
      draw.apply(this, args);
    };
  }
}

/** Runs in the page. */
function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'table.csv'));
  window.drop = () => document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

const outDir = mkdtempSync(join(tmpdir(), 'initlab-bench-'));
await buildSite(outDir);
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
const session = await browser.newBrowserCDPSession();

async function processorSeconds() {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Gives `lap(name)`, which prints the time since this call, by the clock and over all the browser's threads. */
async function stopwatch() {
  const processor = await processorSeconds();
  const clock = performance.now();
  return async (name) => {
    const seconds = [(performance.now() - clock) / 1000, (await processorSeconds()) - processor];
    console.log(`| ${name} | ${seconds.map((time) => time.toFixed(2)).join(' | ')} |`);
  };
}

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(watchCanvases);
  return page;
}

async function timeTable(count, name) {
  const page = await newPage();
  const until = (holds, argument) => page.waitForFunction(holds, argument, { polling: 20 });
  const segmentCount = (wanted) => {
    const shown = document.querySelectorAll('.segment-list tbody tr').length;
    return wanted ? shown === wanted : shown > 0;
  };
  await page.goto(`${server.resolvedUrls.local[0]}workbench/`);
  await page.evaluate(dropFile, csvOf(count));
  await page.waitForTimeout(CHOOSING_MILLISECONDS);

  let lap = await stopwatch();
  await page.evaluate(() => window.drop());
  await until(() => window.hasDrawn);
  await lap(`${name}: from the drop to the first picture`);
  await until(() => document.querySelector('initlab-map').result !== undefined);
  await lap(`${name}: to the whole map`);
  await until(segmentCount);
  await lap(`${name}: to its segments`);
  await until(() => !document.querySelector('progress'));

  lap = await stopwatch();
  await page.getByLabel('Number of segments').selectOption('11');
  await until(segmentCount, 11);
  await lap(`${name}: another number of segments`);

  lap = await stopwatch();
  await page.getByLabel('Column to predict').selectOption('kind');
  await until(() => document.querySelector('.why .caption') !== null);
  await lap(`${name}: a predictor, and a row's contributions`);
  await page.close();
}

async function timeFigure(id, name) {
  const page = await newPage();
  const lap = await stopwatch();
  await page.goto(`${server.resolvedUrls.local[0]}?alone#${id}`);
  await page.locator(`#${id}`).evaluate(async (figure) => {
    await customElements.whenDefined(figure.localName);
    await figure.ready;
  });
  await lap(`${name}: from the address to its last stage`);
  await page.close();
}

const cases = [
  ...ROW_COUNTS.map((count) => [`Table of ${count.toLocaleString('en')} × 13`, timeTable, count]),
  ...DEEP_FIGURES.map((id) => [`Figure ${id}`, timeFigure, id]),
];
try {
  console.log('| Wait | Clock, s | Processor, s |\n|---|--:|--:|');
  for (const [name, time, subject] of cases)
    if (name.includes(process.argv[2] ?? '')) await time(subject, name);
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}
