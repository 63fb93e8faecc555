import { describe, expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { colourAt, expectNear, figureOf, meanOf, openAlone } from './figures.js';

const open = useBrowser();

const reach = (id: string) => openAlone(open, id);

describe('chapter 1', () => {
  test('the arrow sets the weights, the line slides the bias, and the numbers can be typed', async () => {
    const { figure } = await reach('line');
    await figure.drag([2, 2], [3, 0]);
    expectNear((await figure.result()).weights, [3, 0, 1.5], 0.03);
    await figure.drag([-0.5, 0], [1, 0]);
    expectNear((await figure.result()).weights, [3, 0, -3], 0.08);

    await figure.enter('Weight w₁', 3.3);
    await figure.enter('Weight w₂', -0.4);
    await figure.enter('Bias b', -0.6);
    expect(await figure.result()).toEqual({ weights: [3.3, -0.4, -0.6], mistakes: [] });
  });

  test('keys do the same, and a bad entry changes nothing', async () => {
    const { page, figure } = await reach('line');
    await figure.type(0, 'ArrowRight', 'Shift+ArrowDown', '-', 'n');
    expect(await figure.settings()).toEqual({ w1: '2.1', w2: '1.5', b: '1.4', point: '41' });
    await figure.type(0, 'Shift+Equal', 'Shift+Equal', 'Shift+Minus');
    expect((await figure.settings()).b).toBe('1.5');
    await figure.element.getByLabel('Bias b').selectText();
    await page.keyboard.type('150');
    await page.keyboard.press('Tab');
    await figure.element.getByText('Bias b must be a number from -100 to 100.').waitFor();
    expect((await figure.settings()).b).toBe('1.5');
  });

  test('a long arrow is shortened into reach, and the score’s sum adds up as written', async () => {
    const { figure } = await reach('line');
    await figure.set({ w1: 10, w2: -5, b: 1.004 });
    expect(await figure.element.locator('.readout').textContent()).toContain(
      '10.00 × 2.33 + (−5.00) × (−1.19) + 1.004 = 30.254,',
    );
    await figure.drag([4, -2], [2, -2]);
    expectNear((await figure.result()).weights, [2, -2, 0.4], 0.03);
  });
});

describe('chapter 2', () => {
  test('dragging a penguin moves the centroid line to the bisector of the new means', async () => {
    const { figure } = await reach('guesses');
    await figure.choose('Penguins');
    const before = await figure.result();
    const longestBeak = before.rows.findIndex(([, beak]) => beak === 58);
    await figure.drag(before.rows[longestBeak], [212, 26], 2);

    const { rows, labels, runs } = await figure.result();
    expectNear(rows[longestBeak], [212, 26], 0.3);
    expect(rows.toSpliced(longestBeak, 1)).toEqual(before.rows.toSpliced(longestBeak, 1));
    const [q, p] = ['Adelie', 'Chinstrap'].map((name) =>
      meanOf(rows.filter((_, row) => labels[row] === name)),
    );
    const normal = [p[0] - q[0], p[1] - q[1]];
    const middle = meanOf([p, q]);
    expectNear(runs[2].weights, [...normal, -normal[0] * middle[0] - normal[1] * middle[1]]);
    expect(runs[2].weights).not.toEqual(before.runs[2].weights);

    // On the canvas too: ink on the bisector, away from the birds, with blue below it and orange above.
    const along = [middle[0] - 1.9 * normal[1], middle[1] + 1.9 * normal[0]];
    const colour = async (up: number) =>
      colourAt(figure.plots.nth(2), await figure.locate([along[0], along[1] + up], 2));
    expect(Math.max(...(await colour(0)))).toBeLessThan(110);
    const below = await colour(-1);
    const above = await colour(1);
    expect(below[2]).toBeGreaterThan(below[0]);
    expect(above[0]).toBeGreaterThan(above[2]);
  });

  test('any two columns and classes of the real data can be chosen', async () => {
    const { figure } = await reach('guesses');
    await figure.choose('Iris');
    await figure.element.getByLabel('Across').selectOption('Petal length (cm)');
    await figure.element.getByLabel('Up', { exact: true }).selectOption('Petal width (cm)');
    await figure.element.getByLabel('Classes').selectOption('versicolor and virginica');
    const { rows, labels } = await figure.result();
    expect([rows.length, rows[0], labels[0], labels[99]]).toEqual([
      100,
      [4.7, 1.4],
      'versicolor',
      'virginica',
    ]);
  });

  test('points are drawn on a blank plot and erased, with a message while a class is missing', async () => {
    const { figure } = await reach('guesses');
    await figure.choose('Blank');
    await figure.click([-2, 0]);
    expect(await figure.result()).toBeUndefined();
    expect(await figure.message.textContent()).toBe(
      'A separator needs both classes. Add a point of class +1.',
    );

    await figure.choose('Move');
    await figure.click([0, 3]);
    expect((await figure.settings()).drawn.split(';')).toHaveLength(1);

    await figure.choose('Add +1');
    await figure.click([2, 0], 1);
    await figure.click([2, 2], 2);
    expectNear((await figure.result()).runs[2].weights, [4, 1, -0.5], 0.2);
    expect(await figure.message.textContent()).toBe('');

    await figure.choose('Erase');
    await figure.click([2, 2]);
    expectNear((await figure.result()).runs[2].weights, [4, 0, 0], 0.2);
  });

  test('a blank plot itself says what to do next, and goes on adding after the first point', async () => {
    const { page, figure } = await reach('guesses');
    const written = await page.evaluateHandle(() => {
      const texts = [];
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        if (/^(Click|Choose)/.test(text)) texts.push(text);
        fillText.call(this, text, ...place);
      };
      return texts;
    });
    const instructionAfter = async (action) => {
      await action;
      await figure.result();
      return written.evaluate((texts) => texts.splice(0).at(-1));
    };
    expect(await instructionAfter(figure.choose('Blank'))).toBe('Click or tap to add points');
    await figure.click([-2, 0]);
    expect(await instructionAfter(figure.click([-2, 1]))).toBe('Choose “Add +1” below');
    expect(await instructionAfter(figure.choose('Add +1'))).toBe('Click or tap to add points');
    expect(await instructionAfter(figure.click([2, 0]))).toBeUndefined();
    expect((await figure.result()).rows).toHaveLength(3);
  });

  test('the keyboard chooses, moves, adds and deletes points, and each is described', async () => {
    const { figure } = await reach('guesses');
    const { rows } = await figure.result();
    await figure.type(0, 'n', 'n', 'Shift+ArrowUp');
    const moved = (await figure.result()).rows[1];
    expect(moved[0]).toBe(rows[1][0]);
    expect(moved[1]).toBeGreaterThan(rows[1][1] + 0.5);
    expect(await figure.element.locator('.description').first().textContent()).toMatch(
      /^Point 2, class −1, is at/,
    );
    await figure.type(0, 'a');
    expect((await figure.result()).rows).toHaveLength(61);
    await figure.type(0, 'Delete', 'Delete');
    expect((await figure.result()).rows).toHaveLength(59);
    await figure.press('Undo all');
    expect((await figure.result()).rows).toEqual(rows);
  });

  test('the seed changes only the random starts', async () => {
    const { figure } = await reach('guesses');
    const before = (await figure.result()).runs;
    await figure.enter('Seed', 0);
    const after = (await figure.result()).runs;
    expectNear(after[0].weights.slice(0, 2), [0.950129285147175 / 2, 0.231138513574288 / 2]);
    expect(after[2]).toEqual(before[2]);
    await figure.enter('Seed', 2);
    await figure.press('Next seed');
    expect((await figure.settings()).seed).toBe('3');

    const plain = await figure.picture(1);
    await figure.element.getByLabel('Overlay 50 seeds').check();
    expect(await figure.picture(1)).not.toBe(plain);
  });
});

describe('chapter 3', () => {
  test('a step adds the misclassified point, play finishes, and rewind returns to the same start', async () => {
    const { figure } = await reach('training');
    const start = await figure.result();
    await figure.press('Step');
    for (const [index, { weights, lastUpdate }] of (await figure.result()).runs.entries()) {
      const { weights: before, mistakes } = start.runs[index];
      const x = [...start.rows[lastUpdate.row], 1];
      const y = start.labels[lastUpdate.row];
      expect(mistakes).toContain(lastUpdate.row);
      expectNear(
        weights,
        before.map((weight, entry) => weight + y * x[entry]),
      );
    }
    expect(await figure.element.locator('tbody').last().innerText()).toMatch(
      /− point 17\s+−0.24\s+−0.55\s+1.00/,
    );

    await figure.press('Play');
    await figure.element.getByText('Finished after').nth(2).waitFor();
    expect((await figure.result()).runs.map((run) => run.mistakes)).toEqual([[], [], []]);
    await figure.press('Rewind');
    expect(await figure.result()).toEqual(start);
  });

  test('the legend names only the marks that are on show', async () => {
    const { figure } = await reach('training');
    const legend = () => figure.element.locator('.legend').textContent();
    const { runs } = await figure.set({ example: 'apart', updates: 1 });
    expect(runs[2].updates).toBe(0);
    expect(await legend()).toMatch(/the two points bisected/);
    await figure.set({ example: 'blobs', updates: 1 });
    expect(await legend()).toMatch(/just corrected/);
    expect(await legend()).not.toMatch(/bisected/);
  });

  test('the rate changes nothing from zero, and no run passes its mistake bound', async () => {
    const { figure } = await reach('race');
    await figure.element.getByLabel('Zero start').check();
    const usual = await figure.result();
    await figure.enter('Learning rate', -2);
    const slow = await figure.result();
    expect((await figure.settings()).rate).toBe('0.01');
    expect(slow[3]).toEqual(usual[3]);
    expect(slow[0].updates).not.toEqual(usual[0].updates);
    expect(await figure.element.locator('.readout').last().textContent()).toContain('(3.78/0.0916)² ≈ 1,700');
    for (const { updates, bounds } of [
      ...usual,
      ...slow,
      ...(await figure.set({ shift: 4, standardize: true })),
    ])
      expect(updates.filter((count, run) => !(count <= bounds[run]))).toEqual([]);
  });

  test('the slider moves the data, and the race is run again', async () => {
    const { page, figure } = await reach('race');
    const [before] = await figure.result();
    await figure.element.getByLabel('Shift from the origin').focus();
    for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight');
    const [after] = await figure.result();
    const total = ({ updates }) => updates.reduce((sum, count) => sum + count);
    expect((await figure.settings()).shift).toBe('2');
    expect(total(after)).toBeGreaterThan(3 * total(before));
  });
});

test('chapter 4 says why XOR has no line, and the outlier can be dragged', async () => {
  const { figure } = await reach('failures');
  await figure.choose('XOR');
  expect((await figure.result()).runs[0].weights.map(Math.abs)).toEqual([0, 0, 0]);
  expect(await figure.element.locator('.readout').first().textContent()).toMatch(/centroids .* are equal/);
  await figure.choose('Outlier');
  await figure.drag((await figure.result()).rows.at(-1), [8, -5.5], 1);
  expect((await figure.result()).runs[1].mistakes.length).toBeGreaterThan(2);
});

test('the list of keys is not hidden behind the contents bar', async () => {
  const page = await open();
  const figure = await figureOf(page, 'guesses').reach();
  await figure.plots.first().focus();
  await figure.plots.first().evaluate((canvas) => scrollBy(0, canvas.getBoundingClientRect().top - 45));
  await page.keyboard.press('Tab');
  expect((await figure.element.locator('.keys:visible').boundingBox()).y).toBeGreaterThanOrEqual(39);
});

test('the results of an earlier race are marked as outdated until the new one ends', async () => {
  const figure = await figureOf(await open(), 'race').reach();
  const words = await figure.element.evaluate(async (race) => {
    race.settings = { shift: 1 };
    await race.updateComplete;
    const word = () =>
      getComputedStyle(race.shadowRoot.querySelector('.panel:not(.small)'), '::after').content;
    const during = word();
    await race.ready;
    return [during, word()];
  });
  expect(words).toEqual(['"Working…"', 'none']);
});
