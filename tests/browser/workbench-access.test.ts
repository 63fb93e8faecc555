import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from './browser.js';
import {
  birds,
  button,
  choose,
  coordinates,
  csv,
  download,
  openTable,
  run,
  sections,
  shows,
  ticked,
} from './workbench-page.js';

const open = useBrowser();

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${target}`);
}

test('the keyboard alone gets from the sample to a download, under a strict security policy', async () => {
  const page = await open('');
  await page.context().route('**/*', async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  await page.getByRole('navigation', { name: 'Site' }).getByText('Workbench').click();
  const { columns, starts, map } = sections(page);
  const press = async (target, key = 'Enter') => {
    await tabTo(page, target);
    await page.keyboard.press(key);
  };
  await press(button(page, 'Try the penguins'));
  await shows(columns, /342 rows.*Kristen Gorman/s);
  await press(columns.getByLabel('Body mass (g)'), 'Space');
  expect(await ticked(page)).toHaveLength(3);
  await press(button(starts, 'Compare the starts'));
  await shows(starts, 'Done.');
  await press(starts.getByRole('radio', { name: 'Centroid' }), 'ArrowRight');
  await shows(starts, 'Fisher start');
  await press(button(map, 'Fit the map'));
  await shows(map, 'Done.');
  for (const [name, ending] of [
    ['Picture (PNG)', 'png'],
    ['Model (JSON)', 'json'],
  ]) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(button(map, name))]);
    expect(file.suggestedFilename()).toBe(`penguins-map.${ending}`);
  }
});

test.each([
  ['a wide light screen', { colorScheme: 'light' }, 1],
  [
    'a dark phone',
    {
      colorScheme: 'dark',
      viewport: { width: 360, height: 740 },
      deviceScaleFactor: 2,
      hasTouch: true,
      reducedMotion: 'reduce',
    },
    2,
  ],
])('on %s everything fits, is sharp and is described', async (_, options, density) => {
  const page = await open('workbench/', options);
  const { columns, starts, map, saved } = sections(page);
  const activate = (target) => (options.hasTouch ? target.tap() : target.click());
  await activate(button(page, 'Try the penguins'));
  await shows(columns, '342 rows');
  for (const section of [starts, map]) {
    await activate(section.locator('button.primary'));
    await shows(section, 'Done.');
  }
  await choose(page, 'map.json', (await download(map, 'Model (JSON)')).bytes);
  await shows(saved, '342 rows projected');
  await activate(columns.getByLabel('Standardise the features'));
  await shows(saved, 'Done.');
  await shows(starts, 'Out of date');

  const canvases = await page.locator('canvas').evaluateAll((all) =>
    all.map((canvas) => {
      const description = document.getElementById(canvas.getAttribute('aria-describedby').split(' ')[0]);
      return [
        Math.round(canvas.width / canvas.clientWidth),
        description.ariaLive,
        /\d/.test(description.textContent),
      ];
    }),
  );
  expect(canvases).toEqual(Array(7).fill([density, 'polite', true]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test('with 100,000 rows, both jobs show progress and can be stopped, and the page works on', async () => {
  const page = await open('workbench/');
  const { columns, starts, map } = sections(page);
  // Labels that have nothing to do with the features keep the perceptron from ever finishing.
  const table = birds(100_000).map((row, index) =>
    index > 0 ? row.with(6, index % 2 ? 'odd' : 'even') : row,
  );
  await openTable(page, csv(table));
  await shows(columns, '100,000 rows');

  await starts.getByLabel('Seeds').selectOption('500');
  await button(starts, 'Compare the starts').click();
  await expect
    .poll(() => starts.getByRole('progressbar').evaluate((bar) => bar.value), { timeout: 60_000 })
    .toBeGreaterThan(0);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await starts.innerText()).toMatch('Stopped.');
  expect(await page.locator(':focus').innerText()).toBe('Compare the starts');

  await map.getByLabel('Most iterations').selectOption('1000');
  await button(map, 'Fit the map').click();
  await shows(map, /After [1-9]/);
  await button(map, 'Stop').click();
  expect(await map.innerText()).toMatch(/Stopped\..*Training has not finished.*Every row is a speck/s);
  expect((await coordinates(map)).at(-1)).toMatchObject({
    line: 100_001,
    ring: 'B99999',
    'map x': expect.any(Number),
  });

  await starts.getByLabel('Seeds').selectOption('1');
  await run(starts);
  await button(map, 'Fit the map').click();
  await columns.getByLabel('tail').click();
  await shows(map, 'Stopped, because the settings changed.');
});
