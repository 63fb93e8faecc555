import { expect, test } from 'vitest';
import { PHONE } from './article.js';
import { useBrowser } from './browser.js';
import { expectNear, figureOf, swipe } from './figures.js';

const open = useBrowser();

async function centred(page, id: string) {
  const figure = await figureOf(page, id).reach();
  await figure.element.evaluate((target) => {
    scrollBy({
      top: target.shadowRoot.querySelector('.panels').getBoundingClientRect().top - 200,
      behavior: 'instant',
    });
  });
  return figure;
}

async function middleOf(canvas) {
  const { x, y, width, height } = await canvas.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.each([
  ['line', (figure) => figure.locate([2, 2])],
  ['guesses', async (figure) => figure.locate((await figure.result()).rows[0])],
  ['sheet', (figure) => middleOf(figure.plots.nth(1))],
])('a scroll that starts on what can be dragged in #%s changes nothing', async (id, placeIn) => {
  const page = await open('', PHONE);
  const figure = await centred(page, id);
  const descriptions = () => figure.element.locator('.description').allTextContents();
  const from = await placeIn(figure);
  const top = await page.evaluate(() => scrollY);
  const settings = await figure.settings();
  const described = await descriptions();
  await swipe(page, from, { x: from.x + 25, y: from.y - 130 });
  await page.waitForFunction((before) => scrollY > before, top);
  expect(await figure.settings()).toEqual(settings);
  expect(await descriptions()).toEqual(described);
});

test('a finger drags sideways at once and any way after a hold, adds points, and turns the sheet', async () => {
  const page = await open('', PHONE);
  const figure = await centred(page, 'failures');
  await figure.set({ example: 'outlier' });
  const last = async () => (await figure.result()).rows.at(-1);
  await swipe(page, await figure.locate([13, 1.2]), await figure.locate([8, 3]));
  expectNear(await last(), [8, 3], 0.3);
  await swipe(page, await figure.locate([8, 3]), await figure.locate([8, -5]), () =>
    page.waitForTimeout(1500),
  );
  expectNear(await last(), [8, -5], 0.3);

  await figure.element.getByRole('radio', { name: 'Add −1' }).tap();
  const { x, y } = await figure.locate([8, 4]);
  await page.touchscreen.tap(x, y);
  expectNear(await last(), [8, 4], 0.3);

  const sheet = await centred(page, 'sheet');
  const from = await middleOf(sheet.plots.nth(1));
  await swipe(page, from, { ...from, x: from.x + 100 });
  expect((await sheet.settings()).turn).toBe('30');
});

test('every control can be on the screen together with all the panels of its figure', async () => {
  const page = await open('', PHONE);
  for (const id of [
    'two-starts',
    'line',
    'guesses',
    'training',
    'race',
    'failures',
    'curve',
    'flat-sheet',
    'sheet',
  ]) {
    const figure = await figureOf(page, id).reach();
    if (['guesses', 'flat-sheet'].includes(id)) await figure.set({ example: 'penguins' });
    const apart = await figure.element.evaluate(({ shadowRoot }) => {
      const panels = shadowRoot.querySelector('.panels');
      const box = (element) => element.getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('.controls :is(button, input, select)')].flatMap((control) => {
        const isAbove = control.compareDocumentPosition(panels) & Node.DOCUMENT_POSITION_FOLLOWING;
        const offset = isAbove ? box(control).top - 45 : box(control).bottom - innerHeight + 1;
        scrollBy({ top: offset, behavior: 'instant' });
        const { x, y, width, height } = box(control);
        const isClear = shadowRoot.elementFromPoint(x + width / 2, y + height / 2) === control;
        return isClear && box(panels).top >= 40 && box(panels).bottom <= innerHeight
          ? []
          : [control.outerHTML];
      });
    });
    expect(apart, id).toEqual([]);
  }
});

test('a small panel is enlarged by a tap, or by `reveal`', async () => {
  const figure = await centred(
    await open('?alone#guesses', { ...PHONE, reducedMotion: 'reduce' }),
    'guesses',
  );
  const largest = () =>
    figure.plots.evaluateAll((all) => all.toSorted((a, b) => b.clientWidth - a.clientWidth)[0].ariaLabel);
  expect(await largest()).toBe('Random start');
  await figure.element.getByRole('button', { name: 'Enlarge: Centroid start' }).tap();
  await expect.poll(largest).toBe('Centroid start');
  await figure.element.evaluate((target) => target.reveal(1));
  expect(await largest()).toBe('Pair start');
});

test('a scroll that starts on a slider leaves it alone, and a sideways drag moves it', async () => {
  const page = await open('', PHONE);
  const figure = await figureOf(page, 'race').reach();
  const slider = figure.element.getByLabel('Shift from the origin');
  await slider.evaluate((target) => scrollBy(0, target.getBoundingClientRect().top - 540));
  const from = await middleOf(slider);
  const top = await page.evaluate(() => scrollY);
  await swipe(page, from, { x: from.x + 10, y: from.y - 60 });
  await page.waitForFunction((before) => scrollY > before, top);
  expect([(await figure.settings()).shift, await slider.inputValue()]).toEqual(['0', '0']);

  const next = await middleOf(slider);
  await swipe(page, { ...next, x: next.x - 58 }, next);
  expect(Number((await figure.settings()).shift)).toBeGreaterThan(1);
});

test('after a phrase, Play is not under the panels, and a map is on screen', async () => {
  const page = await open('', { ...PHONE, reducedMotion: 'reduce' });
  const isClear = (target) =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const top = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
      return y >= 39 && top?.localName === element.localName;
    });
  for (const [id, words, targetIn] of [
    ['network', 'on two rings', (figure) => figure.getByRole('button', { name: 'Play' })],
    ['sheet', 'Trained on the ripple', (figure) => figure.getByRole('button', { name: 'Play' })],
    ['penguins', 'class map', (figure) => figure.locator('canvas').first()],
  ] as const) {
    const figure = await figureOf(page, id).reach();
    await page.getByRole('button', { name: words, exact: true }).tap();
    await figure.result();
    await expect.poll(() => isClear(targetIn(figure.element)), { message: id, timeout: 5000 }).toBe(true);
  }
});
