import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, inject, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { axeViolations, useBrowser } from './browser.js';
import { colourAt, expectNear, figureOf } from './figures.js';

const open = useBrowser();
const folder = join(inject('siteFolder'), 'lesson');

beforeAll(async () => {
  mkdirSync(folder);
  const entryPoints = [join(root, 'web/elements/index.ts')];
  await build({
    entryPoints,
    bundle: true,
    format: 'esm',
    tsconfigRaw: {},
    outfile: join(folder, 'elements.js'),
  });
  writeFileSync(join(folder, 'lesson.css'), 'body.night { background: #000; color: oklch(0.95 0 0); }');
  writeFileSync(join(folder, 'icon.svg'), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  writeFileSync(
    join(folder, 'early.js'),
    "document.getElementById('a').data = { rows: [[0, 0], [2, 0]], labels: [false, true] };",
  );
});

/** A teacher's page under a strict content security policy, which loads the script twice. */
async function lesson(body: string) {
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Lesson</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
    <link rel="icon" href="icon.svg"><link rel="stylesheet" href="lesson.css">
    <script type="module" src="elements.js"></script><script type="module" src="elements.js?again"></script>
    <main><h1>Lesson</h1>${body}</main>`,
  );
  const page = await open('lesson/');
  return { page, a: figureOf(page, 'a'), b: figureOf(page, 'b'), c: figureOf(page, 'c') };
}

test('bare tags work several to a page, each by itself, and follow the page’s theme', async () => {
  const { page, a, b, c } = await lesson(
    '<initlab-perceptron id="a"></initlab-perceptron><initlab-perceptron id="b"></initlab-perceptron><initlab-gtm id="c"></initlab-gtm>',
  );
  const before = await b.result();
  expect(before.runs.map((run) => run.method)).toEqual(['random', 'pair', 'centroid']);
  await a.choose('Iris');
  await a.enter('Seed', 7);
  expect((await a.result()).rows).toHaveLength(100);
  expect(await b.result()).toEqual(before);
  expect(await c.result()).toMatchObject({
    iterations: 0,
    runs: [{ start: 'pca', model: { grid: [8, 8] } }],
  });
  expect(await axeViolations(page)).toEqual([]);

  await page.evaluate(() => document.body.classList.add('night'));
  const paper = async () => colourAt(c.plots.nth(1), await c.locate([173, 65]));
  await expect.poll(paper, { timeout: 20_000 }).toEqual([0x1b, 0x1e, 0x25]);
  expect(await axeViolations(page)).toEqual([]);
});

test('a teacher’s points and table are used, and their names stay text', async () => {
  const { a, b } = await lesson(`
    <initlab-perceptron id="a" methods="centroid" points="0, 0, &lt;b>cat&lt;/b>; 0, 2, &lt;b>cat&lt;/b>
      4, 1, dog's"></initlab-perceptron>
    <initlab-gtm id="b" dimensions="1" columns="3 1"></initlab-gtm>`);
  expect((await a.result()).runs).toMatchObject([{ weights: [4, 0, -8] }]);
  expect(await a.element.locator('.legend').textContent()).toContain('<b>cat</b>');
  expect(await a.code()).toContain(`["<b>cat</b>", "<b>cat</b>", "dog's"]`);

  const rows = [1, 2, 3, 4, 5, 6].map((day) => [day, day * day, -day, day % 2]);
  await b.element.evaluate((figure, data) => Object.assign(figure, { data }), {
    rows,
    columns: ['day', 'growth', '<i>debt</i>', 'odd'],
  });
  expect((await b.result()).rows[2]).toEqual([1, 9]);
  await b.element.getByLabel('Across').selectOption('<i>debt</i>');
  expect((await b.result()).rows).toEqual(rows.map((row) => [row[2], row[1]]));
});

test('data set before the script loads is kept, and attributes and events work afterwards', async () => {
  const { a } = await lesson(
    '<initlab-perceptron id="a"></initlab-perceptron><script src="early.js"></script>',
  );
  expectNear((await a.result()).runs[2].weights, [2, 0, -2]);
  const detail = await a.element.evaluate((figure) => {
    const changed = new Promise((resolve) => {
      document.addEventListener('initlab-change', (event: CustomEvent) => resolve(event.detail));
    });
    document.body.prepend(figure);
    figure.setAttribute('methods', 'zero');
    figure.setAttribute('example', 'thin');
    return changed;
  });
  expect(detail).toMatchObject({ settings: { example: 'thin' }, result: { runs: [{ method: 'zero' }] } });
  expect(await a.plots.count()).toBe(1);
});

test('bad input gets a message that names it, and loses nothing', async () => {
  const cases = [
    ['perceptron seed="-1"', /“seed” must be a whole number from 0 to 4294967295, not “-1”/],
    ['perceptron methods="best"', /“methods” must be .* one of random, pair/],
    ['perceptron example="iris" columns="0 9"', /“columns” counts from 0, and the data has 4/],
    ['perceptron points="1,2,a; 3,x,b"', /Point 2 of “points” must read “x, y, label”, not “3,x,b”/],
    ['perceptron points="1,2,a; 3,4,a"', /needs two classes, but every point is a/],
    ['perceptron example="wave"', /needs a label for each point/],
    ['gtm points="1,1; 1,1; 1,1"', /^The data needs at least 2 distinct rows/],
    ['gtm example="blank"', /at least two different points/],
  ] as const;
  const tags = cases.map(([tag], index) => `<initlab-${tag} id="f${index}"></initlab-${tag.split(' ')[0]}>`);
  const { page } = await lesson(tags.join(''));
  for (const [index, [, message]] of cases.entries()) {
    const figure = figureOf(page, `f${index}`);
    await figure.result();
    expect(await figure.message.textContent()).toMatch(message);
  }

  const figure = figureOf(page, 'f0');
  await figure.enter('Seed', 3);
  const before = await figure.result();
  expect(await figure.message.textContent()).toBe('');
  await expect(figure.set({ seed: 9, classes: '0,5' })).rejects.toThrow(/“classes”/);
  const setData = figure.element.evaluate((target) =>
    Object.assign(target, {
      data: {
        rows: [
          [1, 2],
          [3, null],
        ],
      },
    }),
  );
  await expect(setData).rejects.toThrow(/rows\[1\]\[1\]/);
  expect(await figure.result()).toEqual(before);
});
