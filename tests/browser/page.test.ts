import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { readParts } from '../../web/tutorial/outline.js';
import { challengeOf, PHONE } from './article.js';
import { axeViolations, useBrowser } from './browser.js';
import { figureOf, reachAll } from './figures.js';

const open = useBrowser();

const PATIENCE = { timeout: 60_000 };
const CHAPTERS = readParts(join(root, 'web/tutorial')).flatMap((part) =>
  part.chapters.map(({ number }) => number),
);

describe('phrases', () => {
  test.each(CHAPTERS)(
    'by touch, each in chapter %s sets its whole figure and shows it, and none wins the challenge',
    async (number) => {
      const page = await open('', { ...PHONE, reducedMotion: 'reduce' });
      const { box, choices, verdict } = challengeOf(page, number);
      const initials = {};
      for (const cue of await page.locator(`#chapter-${number} .cue:not(.why *)`).all()) {
        const { figure: id, panel, ...settings } = await cue.evaluate(({ dataset }) => ({ ...dataset }));
        const figure = figureOf(page, id);
        initials[id] ??= await (await figure.reach()).settings();
        await cue.tap();
        await expect.poll(figure.settings, PATIENCE).toEqual({ ...initials[id], ...settings });
        await figure.result();
        if (!panel) continue;
        const { y, height } = await figure.plots.nth(Number(panel)).boundingBox();
        expect([y >= 39, y + height <= 641], await cue.textContent()).toEqual([true, true]);
      }
      await choices.first().tap();
      await verdict.getByText('Not yet').waitFor();
      await box.locator('summary').tap();
      expect(await box.locator('.marking').innerText()).toMatch(/^You predicted it|The answer: \S/);
    },
  );

  test('one drops the reader’s edits, which Undo brings back, and a button returns to the sentence', async () => {
    const page = await open('', { ...PHONE, reducedMotion: 'reduce' });
    const figure = await figureOf(page, 'failures').reach();
    const { runs } = await figure.result();
    const edited = await figure.set({ drawn: '0,0,0;1,1,1;2,0,0', standardize: true, seed: 9 });
    await page.getByRole('button', { name: 'thin classes' }).tap();
    expect((await figure.result()).runs).toEqual(runs);
    await figure.press('Undo');
    expect(await figure.result()).toEqual(edited);

    const cue = page.getByRole('button', { name: 'XOR', exact: true }).first();
    await cue.tap();
    await page.getByRole('button', { name: 'Back to the text' }).tap();
    await page.locator('#way-back').waitFor({ state: 'hidden' });
    expect(await cue.evaluate((target) => target === document.activeElement)).toBe(true);
  });
});

test('the contents match the headings, and the bar shows where the reader is', async () => {
  const page = await open();
  const headings = await page.locator('.chapter h2').allTextContents();
  expect(await page.locator('.contents a').allTextContents()).toEqual(headings);
  const bar = page.getByRole('navigation', { name: 'Parts' });
  const current = () => bar.locator('[aria-current]').allTextContents();
  expect(await current()).toEqual([]);
  for (const [part, number] of [
    ['Maps', 8],
    ['Networks', 5],
    ['Separators', 1],
  ] as const) {
    await bar.getByRole('link', { name: part }).click();
    await expect.poll(current, PATIENCE).toEqual([`Chapter ${number}`]);
    expect(await bar.locator('.place').textContent()).toBe(headings[number - 1]);
    expect((await bar.boundingBox()).y).toBe(0);
  }
});

test('figures are numbered in order, and mentioned by their numbers', async () => {
  const page = await open();
  const names = await page.locator('figcaption > p > b:first-child').allTextContents();
  expect(names).toEqual(names.map((_, index) => `Figure ${index + 1}`));
  const mentions = await page.locator('article p a[href^="#"]').evaluateAll((links) =>
    links.map((link) => {
      const target = document.querySelector(link.getAttribute('href'));
      const name = target.querySelector(':scope > .eyebrow') ?? target.nextElementSibling.querySelector('b');
      return [link.textContent, name.textContent].map((text) => text.toLowerCase());
    }),
  );
  for (const [mention, name] of mentions) if (/\d$/.test(mention)) expect(mention).toBe(name);
});

describe('loading', () => {
  test('the first figure waits for no later chapter, and each comes as the reader nears it', async () => {
    const page = await open();
    await figureOf(page, 'two-starts').result();
    const isAlive = (id) => page.locator(`#${id}`).evaluate((figure) => figure.matches(':defined'));
    expect(await Promise.all(['race', 'sheet', 'digits'].map(isAlive))).toEqual([false, false, false]);
    await page
      .locator('#chapter-3')
      .evaluate((chapter) => scrollTo(0, chapter.offsetTop - innerHeight - 300));
    await expect.poll(() => isAlive('race'), PATIENCE).toBe(true);
    expect(await isAlive('digits')).toBe(false);
  });

  test('a chapter that fails to download says so', async () => {
    const page = await open();
    await figureOf(page, 'two-starts').result();
    await page.route('**/chapter-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("cut short")' }),
    );
    await page.locator('#race').scrollIntoViewIfNeeded();
    await page.locator('#race + figcaption').getByText('could not be downloaded').waitFor();
  });
});

describe('for teachers', () => {
  test('Open alone shows the figure as it stands and nothing else, and leads back to the article', async () => {
    const page = await open();
    const figure = await figureOf(page, 'guesses').reach();
    const result = await figure.set({ example: 'xor', seed: 8 });
    const linkOf = (on, name) =>
      on.locator('#guesses + figcaption').getByRole('link', { name }).getAttribute('href');

    const slide = await open(await linkOf(page, 'Open alone'), { viewport: { width: 1280, height: 720 } });
    await expect.poll(figureOf(slide, 'guesses').result, PATIENCE).toEqual(result);
    expect(await slide.locator(':is(figure, section > p, nav, footer):visible').count()).toBe(1);
    await slide.waitForFunction(() => document.documentElement.scrollHeight <= 720);
    expect((await axeViolations(slide)).filter((fault) => !fault.startsWith('page-has-heading'))).toEqual([]);
    expect(await linkOf(slide, 'Open the article')).toBe(
      (await linkOf(page, 'Open alone')).replace('?alone', ''),
    );
  });

  test('every figure opens alone in a frame, by its id', async () => {
    const page = await open();
    const ids = await page.locator('figure > [id]').evaluateAll((figures) => figures.map(({ id }) => id));
    const site = page.url();
    for (const id of ids) {
      await page.setContent(`<iframe src="${site}?alone#${id}" width="900" height="700"></iframe>`);
      const frame = page.frameLocator('iframe');
      await frame.locator(`#${id} + figcaption`).getByText('Open the article').waitFor();
      const isDrawn = await frame
        .locator(`#${id}`)
        .evaluate((figure) => figure.ready.then(() => !!figure.result));
      expect([isDrawn, await frame.locator('figure:visible').count()], id).toEqual([true, 1]);
    }
  });

  test('Print draws every figure first, and the paper has no buttons and no answers', async () => {
    const page = await open('', { colorScheme: 'dark' });
    const printed = page.evaluate(
      () =>
        new Promise((resolve) => {
          window.print = () =>
            resolve([...document.querySelectorAll('figure > [id]')].filter(({ result }) => !result).length);
        }),
    );
    await page.getByRole('button', { name: 'Print' }).click();
    expect(await printed).toBe(0);

    await page.setViewportSize({ width: 680, height: 960 });
    await page.emulateMedia({ media: 'print' });
    await reachAll(page);
    expect(await page.locator(':is(.contents-bar, .figure-actions, .listing, .why):visible').count()).toBe(0);
    expect(await page.locator('.try:visible').count()).toBe(CHAPTERS.length);
    const heights = await page
      .locator('figure')
      .evaluateAll((all) => all.map((figure) => figure.offsetHeight));
    expect(Math.max(...heights)).toBeLessThan(960);
  });
});
