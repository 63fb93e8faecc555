import { toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { dragPixels, expectNear, figureOf, meanOf } from './figures.js';

const open = useBrowser();

const fitOf = async (figure, run = 0) => (await figure.result()).runs[run].fit;

describe('chapter 5', () => {
  test('each stage adds to the picture, and training raises the fit', async () => {
    const figure = await figureOf(await open(), 'curve').reach();
    const pictures = new Set();
    for (const stage of ['1. Latent points', '2. Basis functions', '3. Principal axis', '4. Noise']) {
      await figure.choose(stage);
      pictures.add((await figure.picture(0)) + (await figure.picture(1)));
    }
    await figure.element.getByLabel('Tie points to nodes').check();
    pictures.add((await figure.picture(0)) + (await figure.picture(1)));
    expect(pictures.size).toBe(5);

    const start = await fitOf(figure);
    await figure.choose('1. Latent points');
    await figure.press('Step');
    expect(await figure.settings()).toMatchObject({ stage: '4', iterations: '1' });
    expect(await fitOf(figure)).toBeGreaterThan(start);
    await figure.press('Rewind');
    expect(await fitOf(figure)).toBe(start);
  });

  test('four basis functions solve the challenge, and fewer do not', async () => {
    const figure = await figureOf(await open('', { reducedMotion: 'reduce' }), 'curve').reach();
    for (const [count, verdict] of [
      [2, /Not yet/],
      [3, /Not yet/],
      [5, /Can fewer/],
      [4, /Solved/],
    ] as const) {
      await figure.enter('Basis functions', count);
      await figure.press('Play');
      expect((await figure.result()).iterations).toBe(100);
      expect(await figure.verdict()).toMatch(verdict);
    }
  });

  test('playing pauses on request, and when the figure leaves the screen', async () => {
    const page = await open();
    const figure = await figureOf(page, 'curve').reach();
    await figure.press('Play');
    await figure.press('Pause');
    await figure.press('Play');
    await page.keyboard.press('Home');
    await figure.element.getByRole('button', { name: 'Play' }).waitFor();
    expect((await figure.result()).iterations).toBeLessThan(100);
  });
});

describe('chapter 6', () => {
  test('the first sheet lies over the points drawn in chapter 2, for each sample type', async () => {
    const page = await open();
    const guesses = await figureOf(page, 'guesses').reach();
    await guesses.choose('Penguins');
    await guesses.drag([181, 58], [175, 30]);
    const { rows } = await guesses.result();

    const figure = await figureOf(page, 'flat-sheet').reach();
    for (const sample of ['Gaussian', 'Uniform', 'Regular']) {
      await figure.choose(sample);
      const result = await figure.result();
      expect(result.rows).toEqual(rows);
      expect(result.runs[0].model.sample).toBe(sample.toLowerCase());
      expectNear(meanOf(toRows(result.runs[0].model.nodes)), meanOf(rows), 1e-6);
    }
    const ringed = await figure.picture(1);
    await figure.element.getByLabel('Noise circles').uncheck();
    expect(await figure.picture(1)).not.toBe(ringed);
  });

  test('the scene turns by dragging and by keys, without retraining', async () => {
    const page = await open();
    const figure = await figureOf(page, 'sheet').reach();
    const [picture, box] = [await figure.picture(2), await figure.plots.nth(1).boundingBox()];
    await dragPixels(page, { x: box.x + 100, y: box.y + 100 }, { x: box.x + 180, y: box.y + 120 });
    expect(await figure.settings()).toMatchObject({ turn: '20', tilt: '42', iterations: '100' });
    expect(await figure.picture(2)).not.toBe(picture);
    await figure.type(2, 'ArrowLeft', 'ArrowUp');
    expect(await figure.settings()).toMatchObject({ turn: '15', tilt: '37' });
  });

  test('sizes, basis and width reach the model, and the roll solves the challenge', async () => {
    const figure = await figureOf(await open('', { reducedMotion: 'reduce' }), 'sheet').reach();
    const model = async () => (await figure.result()).runs[0].model;
    const { basisVariance } = await model();
    await figure.enter('Width', 2);
    expect((await model()).basisVariance).toBeCloseTo(2 * basisVariance);
    await figure.enter('Latent points', 6);
    await figure.enter('Basis functions', 3);
    await figure.element.getByLabel('Basis', { exact: true }).selectOption('Thin plate');
    expect(await model()).toMatchObject({ grid: [6, 6], centres: { rows: 9 }, basis: 'tps' });

    await figure.action('Reset').click();
    await figure.choose('Roll');
    await figure.enter('Seed', 13);
    await figure.result();
    expect(await figure.verdict()).toMatch(/^Not yet/);
    await figure.press('Play');
    expect(await fitOf(figure, 1)).toBeGreaterThan(await fitOf(figure, 0));
    expect(await figure.verdict()).toMatch(/Solved/);
  });

  test('every extreme of the controls gives a map or says why not', async () => {
    const figure = await figureOf(await open(), 'sheet').reach();
    for (const sample of ['regular', 'uniform', 'gaussian']) {
      for (const [latent, centres] of [
        [2, 2],
        [2, 12],
        [30, 2],
      ]) {
        for (const shape of [{ basis: 'gaussian', width: 0.1 }, { width: 8 }, { basis: 'r4logr' }]) {
          const result = await figure.set({ sample, latent, centres, ...shape, iterations: 2 });
          if (result) expect(result.runs.every((run) => Number.isFinite(run.fit))).toBe(true);
          else expect(await figure.message.textContent()).toMatch(/at least as many latent points/);
        }
      }
    }
  });
});

describe('chapter 7', () => {
  test('hovering previews a penguin’s responsibilities, and a click keeps the place', async () => {
    const page = await open();
    const figure = await figureOf(page, 'penguins').reach();
    const { atlas } = await figure.result();
    const { x, y } = await figure.locate(atlas.places[300]);
    await page.mouse.move(x, y);
    const { row, responsibilities } = await figure.result();
    expect(row).toBe(300);
    const weighted = atlas.latent.map((point, node) => point.map((z) => 400 * z * responsibilities[node]));
    expectNear(meanOf(weighted), atlas.places[300]);
    await page.mouse.move(0, 0);
    expect((await figure.result()).row).toBe(20);

    const nodes = toRows(atlas.model.nodes);
    const heaviest = nodes.findIndex((node) => node[3] === Math.max(...nodes.map((other) => other[3])));
    await figure.click(atlas.latent[heaviest]);
    await page.mouse.move(0, 0);
    expect((await figure.result()).generated[3]).toBeGreaterThan(5700);
    expect(await figure.verdict()).toMatch(/Solved/);
  });

  test('the digit map has four layers, and the keys probe it', async () => {
    const figure = await figureOf(await open(), 'digits').reach();
    const pictures = new Set();
    for (const layer of ['Data only', 'Class map', 'Magnification', 'Generated digits']) {
      await figure.choose(layer);
      pictures.add(await figure.picture(0));
    }
    expect(pictures.size).toBe(4);

    const before = await figure.picture(1);
    await figure.type(0, 'Shift+ArrowRight', 'ArrowDown');
    expect((await figure.result()).place).toEqual([0.48, 0.64]);
    expect(await figure.picture(1)).not.toBe(before);
    await figure.type(0, 'n');
    expect(await figure.element.locator('.description').first().textContent()).toMatch(
      /Digit 1 \(labelled 0\) rests on/,
    );
  });
});
