import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { GtmElement } from '../../web/elements/index.js';
import type { AnyFigure } from '../../web/tutorial/page/figures.js';

/** One figure of a page, as a reader meets it. */
export function figureOf(page: Page, id: string) {
  const element = page.locator(`#${id}`);
  const read = (name: string) =>
    element.evaluate(async (figure: AnyFigure, property) => {
      await customElements.whenDefined(figure.localName);
      await figure.ready;
      return figure[property];
    }, name);

  const figure = {
    element,
    plots: element.locator('.panel canvas'),
    message: element.locator('.stack > .message'),
    result: () => read('result'),
    settings: () => read('settings'),
    code: (): Promise<string> => read('code'),
    verdict: () => page.locator(`section:has(#${id}) .verdict`).textContent(),
    action: (name: string) => page.locator(`#${id} + figcaption`).getByRole('button', { name }),
    press: (name: string) => element.getByRole('button', { name, exact: true }).click(),
    choose: (name: string) => element.getByRole('radio', { name, exact: true }).check(),
    enter: (name: string, value: number | string) =>
      element.getByLabel(name, { exact: true }).fill(String(value)),

    async reach() {
      await element.scrollIntoViewIfNeeded();
      await figure.result();
      // A figure grows as it loads.
      await element.scrollIntoViewIfNeeded();
      return figure;
    },
    async set(settings: object) {
      await element.evaluate((target: AnyFigure, given) => {
        target.settings = given;
      }, settings);
      return figure.result();
    },
    async locate(point: number[], plot = 0): Promise<{ x: number; y: number }> {
      await figure.result();
      return element.evaluate((target: GtmElement, place) => target.locate(...place), [point, plot]);
    },
    async click(point: number[], plot = 0) {
      const { x, y } = await figure.locate(point, plot);
      await page.mouse.click(x, y);
    },
    async drag(from: number[], to: number[], plot = 0) {
      await dragPixels(page, await figure.locate(from, plot), await figure.locate(to, plot));
    },
    async type(plot: number, ...keys: string[]) {
      await figure.plots.nth(plot).focus();
      for (const key of keys) await page.keyboard.press(key);
    },
    async picture(plot: number) {
      await figure.result();
      return figure.plots.nth(plot).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    },
  };
  return figure;
}

/** Opens a figure without the article, so that no other is drawn. `open` is that of `useBrowser`. */
export async function openAlone(open, id: string, options: BrowserContextOptions = {}) {
  const page: Page = await open(`?alone#${id}`, options);
  return { page, figure: await figureOf(page, id).reach() };
}

export async function reachAll(page: Page) {
  const ids = await page.locator('figure > [id]').evaluateAll((figures) => figures.map(({ id }) => id));
  for (const id of ids) await figureOf(page, id).reach();
  return ids;
}

export async function dragPixels(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** The red, green and blue of a canvas at a place in the viewport. */
export function colourAt(canvas: Locator, place: { x: number; y: number }) {
  return canvas.evaluate((target: HTMLCanvasElement, { x, y }) => {
    const box = target.getBoundingClientRect();
    const [left, top] = [x - box.left, y - box.top].map((length) => (length * target.width) / box.width);
    return [...target.getContext('2d').getImageData(left, top, 1, 1).data].slice(0, 3);
  }, place);
}

export function meanOf(rows: number[][]) {
  return rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
}

export function expectNear(actual: ArrayLike<number>, expected: number[], tolerance = 1e-9) {
  expect(actual.length).toBe(expected.length);
  expect(Math.max(...expected.map((value, index) => Math.abs(actual[index] - value)))).toBeLessThan(
    tolerance,
  );
}

type Place = { x: number; y: number };

/** Moves a finger across the screen, after resting until `whileHeld` is over. */
export async function swipe(page: Page, from: Place, to: Place, whileHeld?: () => Promise<unknown>) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints: Place[]) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const along = (share: number) => ({
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
  });
  const moves = () => [0.1, 0.25, 0.5, 0.75, 1].map((share) => touch('touchMove', along(share)));
  const landing = touch('touchStart', from);
  // Otherwise the moves follow at once, so that a busy machine cannot turn a swipe into a hold.
  if (whileHeld) await landing.then(whileHeld);
  await Promise.all([landing, ...moves()]);
  // A finger that lifts while moving flings the page, and the next tap would only stop it.
  await page.waitForTimeout(200);
  await touch('touchEnd');
  await device.detach();
}
