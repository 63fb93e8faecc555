import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from './browser.js';
import {
  birds,
  button,
  choose,
  csv,
  download,
  downloadRows,
  mapped,
  sections,
  shows,
  unfold,
} from './workbench-page.js';

const open = useBrowser();

async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${target}`);
}

test('the keyboard alone gets from a sample to downloads, under a strict security policy', async () => {
  const page = await open('');
  await page.context().route('**/*', async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  await page.getByRole('navigation', { name: 'Site' }).getByText('Workbench').click();
  const { map, predict, starts } = sections(page);
  const press = async (target, key = 'Enter') => {
    await tabTo(page, target);
    await page.keyboard.press(key);
  };
  const saved = async (target) =>
    (await Promise.all([page.waitForEvent('download'), press(target)]))[0].suggestedFilename();
  await press(page.getByRole('button', { name: 'Countries' }));
  await shows(predict, /misses “health” by \d/);
  await mapped(page);
  expect(await saved(button(map, 'Map (JSON)'))).toBe('countries-map.json');
  await press(predict.getByLabel('Column to predict'), 'r');
  await press(button(starts, 'Compare the starts'));
  await shows(starts, 'held aside');
  expect(await saved(button(starts, 'Picture (PNG)'))).toMatch(/^countries-perceptron-\w+\.png$/);
  await press(starts.getByRole('radio', { name: 'Neither' }), 'ArrowRight');
  await shows(starts, /before any training.*Map \(JSON\)/s);
});

test.each([
  ['a wide light screen', { colorScheme: 'light' }, 'Weather'],
  [
    'a dark phone',
    {
      colorScheme: 'dark',
      viewport: { width: 360, height: 740 },
      deviceScaleFactor: 2,
      hasTouch: true,
      reducedMotion: 'reduce',
    },
    'Penguins',
  ],
])('on %s everything fits, and axe finds nothing', async (_, options, sample) => {
  const page = await open('workbench/', options);
  const { map, predict, starts, saved } = sections(page);
  const activate = (target) => (options.hasTouch ? target.tap() : target.click());
  expect(await axeViolations(page)).toEqual([]);
  await activate(page.getByRole('button', { name: sample }));
  await mapped(page);
  await unfold(map, 'is read');
  await unfold(map, 'Columns');
  await choose(
    page,
    'again.csv',
    (await download(map, 'Table with places (CSV)')).bytes,
    'Predict for another file',
  );
  await shows(predict, 'Predicted for');
  await starts.getByLabel('Seeds').selectOption('5');
  await activate(button(starts, 'Compare the starts'));
  await shows(starts, 'held aside');
  await choose(page, 'line.json', (await download(starts, 'Perceptron (JSON)')).bytes, 'Open a model');
  await shows(saved, 'rows classified');
  await starts.getByLabel('Seeds').selectOption('20');
  await shows(starts, 'Out of date');

  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test('with 100,000 rows, jobs show progress and can be stopped, and the page works on', async () => {
  const page = await open('workbench/');
  const { map, starts } = sections(page);
  // Labels that have nothing to do with the features keep the perceptron from ever finishing.
  const table = birds(100_000).map((row, index) =>
    index > 0 ? row.with(6, index % 2 ? 'odd' : 'even') : row,
  );
  await choose(page, 'birds.csv', csv(table));
  await shows(map, '100,000 rows');
  await sections(page).predict.getByLabel('Column to predict').selectOption('kind');

  await starts.getByLabel('Seeds').selectOption('500');
  await button(starts, 'Compare the starts').click();
  await shows(starts, /[1-9]\d* of 500 seeds/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await shows(starts, 'Stopped.');
  expect(await page.locator(':focus').innerText()).toBe('Compare the starts');

  await mapped(page);
  // The first map may have been finished before the column was chosen.
  if (await button(map, 'Map again').isVisible()) await button(map, 'Map again').click();
  await mapped(page);
  expect((await downloadRows(map)).at(-1)).toMatchObject({
    line: 100_001,
    ring: 'B99999',
    'map x': expect.any(Number),
  });
});
