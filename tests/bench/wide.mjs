// Maps 70,000 × 784 single-precision cells in a Chromium worker, beside UMAP on the first 10,000 rows in Node.

import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { real } from '../support/real.mjs';
import { umap } from './umap.mjs';

/** Runs in the page. The rows are digits, shifted by up to a pixel each way. */
async function timeMap(gapShare) {
  const digits = new Float32Array(await (await fetch('/digits')).arrayBuffer());
  const rows = 70_000;
  const cols = 784;
  const data = new Float32Array(rows * cols);
  for (let at = 0; at < data.length; at++) {
    const round = Math.floor(at / digits.length);
    const shift = [0, 1, -1, 28, -28, 29, -29, 27, -27][round];
    data[at] = Math.random() < gapShare ? Number.NaN : (digits[(at % digits.length) + shift] ?? 0);
  }
  const lab = await (await import('/worker.js')).loadWorker();
  const began = performance.now();
  const { model } = await lab.fitGtm({ rows, cols, data });
  await lab.project(model, { rows, cols, data });
  lab.terminate();
  return performance.now() - began;
}

const { x } = real.mnist(800);
const digits = Buffer.from(Float32Array.from(x.flat()).buffer);
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.context().route('http://localhost/**', (route) => {
  const { pathname } = new URL(route.request().url());
  if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' });
  return route.fulfill(pathname === '/digits' ? { body: digits } : { path: join(root, 'dist', pathname) });
});
await page.goto('http://localhost/');
const whole = await page.evaluate(timeMap, 0);
const holed = await page.evaluate(timeMap, 0.1);
await browser.close();

const peer = await umap([...x, ...x.slice(0, 2000).map((row) => [...row.slice(1), 0])]);
console.log(
  `70,000 × 784 in a worker: ${whole.toFixed(0)} ms; UMAP on 10,000 rows: ${peer.ms.toFixed(0)} ms`,
);
console.log(`With a tenth of the cells gaps: ${(holed / whole).toFixed(1)}× (at most 3×)`);
