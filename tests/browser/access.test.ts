import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from './browser.js';
import { colourAt, expectNear, figureOf, reachAll } from './figures.js';

const open = useBrowser();

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

test.each([
  ['a wide light screen', {}, 1],
  ['a narrow, dense, dark screen', { ...PHONE, colorScheme: 'dark' }, 2],
] as const)('on %s the page fits, is sharp and described, and passes axe', async (_, options, density) => {
  const page = await open('', options);
  await reachAll(page);
  await page.locator('.listing summary').first().click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);

  const canvases = await page.locator('.panel canvas').evaluateAll((all: HTMLCanvasElement[]) =>
    all.map((canvas) => ({
      density: canvas.width / canvas.clientWidth,
      description: canvas.parentElement.querySelector('.description[aria-live]').textContent,
    })),
  );
  expect(canvases).toHaveLength(25);
  for (const canvas of canvases) {
    expect(canvas.density).toBe(density);
    expect(canvas.description).toMatch(/\d/);
  }
  expect(await axeViolations(page)).toEqual([]);
});

test('a canvas follows a change of theme', async () => {
  const page = await open();
  const figure = await figureOf(page, 'two-starts').reach();
  const paper = async () => colourAt(figure.plots.first(), await figure.locate([-3.5, 2.5]));
  expect(await paper()).toEqual([255, 255, 255]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(paper, { timeout: 20_000 }).toEqual([0x1b, 0x1e, 0x25]);
});

test('a finger drags and adds points, turns the sheet and probes the map, and elsewhere scrolls', async () => {
  const page = await open('', PHONE);
  const device = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const touch = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [touch] });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function centre(id, plot = 0) {
    const figure = await figureOf(page, id).reach();
    await figure.plots.nth(plot).evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
    return figure;
  }
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  const failures = await centre('failures');
  await failures.set({ example: 'outlier' });
  await swipe(await failures.locate([13, 1.2]), await failures.locate([12, -4]));
  expectNear((await failures.result()).rows.at(-1), [12, -4], 0.2);
  await failures.element.getByRole('radio', { name: 'Add −1' }).tap();
  await centre('failures');
  await tap(await failures.locate([8, 4]));
  expectNear((await failures.result()).rows.at(-1), [8, 4], 0.2);

  const sheet = await centre('sheet', 1);
  await swipe({ x: 100, y: 370 }, { x: 200, y: 370 });
  expect((await sheet.settings()).turn).toBe('30');

  const map = await centre('penguins');
  await tap(await map.locate([0.3, -0.95]));
  expectNear((await map.result()).place, [0.3, -0.95], 0.03);

  await centre('failures');
  const [top, { rows }] = [await page.evaluate(() => scrollY), await failures.result()];
  await swipe(await failures.locate([5, -5]), await failures.locate([5, 5]));
  await page.waitForFunction((before) => scrollY > before, top);
  expect((await failures.result()).rows).toEqual(rows);
});
