// Frame times of <initlab-map> with 100,000 rows, under real mouse events in headless Chromium.

import { median, quantile } from 'd3-array';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/run.mjs';

const ROWS = 100_000;
const MOVES = 120;
const TARGET = 33;

/** Runs in the page: ten clusters in 12 columns. */
async function showMap(count) {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const centres = Array.from({ length: 10 }, () => Array.from({ length: 12 }, () => 6 * uniform()));
  const labels = Array.from({ length: count }, (_, row) => row % 10);
  const map = document.querySelector('initlab-map');
  map.data = {
    labels,
    rows: labels.map((label) => centres[label].map((x) => x + uniform() + uniform() + uniform())),
  };
  await map.ready;
  return map.result.positions.rows;
}

/** Runs in the page: notes the time between frames in which input arrived, leaving out the idle ones. */
function watchFrames() {
  let last = 0;
  let hadInput = false;
  window.frameTimes = [];
  for (const type of ['pointermove', 'wheel']) {
    const note = () => {
      hadInput = true;
    };
    addEventListener(type, note, { capture: true });
  }
  let wasBusy = false;
  requestAnimationFrame(function tick(now) {
    if (wasBusy) window.frameTimes.push(now - last);
    last = now;
    wasBusy = hadInput;
    hadInput = false;
    requestAnimationFrame(tick);
  });
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.setContent('<!doctype html><initlab-map></initlab-map>');
await page.addScriptTag({ path: `${root}/dist/elements.min.js` });
const shown = await page.evaluate(showMap, ROWS);
await page.evaluate(watchFrames);

const { mouse, keyboard } = page;
const rowAt = (row) =>
  page.evaluate((at) => {
    const map = document.querySelector('initlab-map');
    return map.locate(map.result.positions.data.subarray(2 * at));
  }, row);

const GESTURES = {
  // Each move lands on another row, which is the most work that a hover can be.
  async Hover() {
    for (let move = 0; move < MOVES; move++) {
      const { x, y } = await rowAt(move);
      await mouse.move(x, y);
    }
  },
  async Pan() {
    await mouse.move(450, 300);
    await mouse.down();
    for (let move = 0; move < MOVES; move++)
      await mouse.move(450 + 120 * Math.sin(move / 10), 300 + move / 2);
    await mouse.up();
  },
  async Zoom() {
    await keyboard.down('Control');
    for (let move = 0; move < MOVES; move++) await mouse.wheel(0, move < MOVES / 2 ? -3 : 3);
    await keyboard.up('Control');
  },
};

console.log(
  `\n| <initlab-map>, ${shown.toLocaleString('en')} rows | Median frame, ms | 95th percentile, ms | Target |`,
);
console.log('|---|--:|--:|--:|');
for (const [name, gesture] of Object.entries(GESTURES)) {
  await gesture();
  const times = await page.evaluate(() => window.frameTimes.splice(0));
  const verdict = `under ${TARGET}${median(times) < TARGET ? '' : ', missed'}`;
  console.log(`| ${name} | ${median(times).toFixed(1)} | ${quantile(times, 0.95).toFixed(1)} | ${verdict} |`);
}
await browser.close();
