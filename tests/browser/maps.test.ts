import { toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { dragPixels, expectNear, figureOf, meanOf, openAlone } from './figures.js';

const open = useBrowser();

const fitOf = async (figure, run = 0) => (await figure.result()).runs[run].fit;

describe('the curve', () => {
  test('each stage adds to the picture, and training raises the fit', async () => {
    const { figure } = await openAlone(open, 'curve');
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

  test('the curve of fit holds the fit after each iteration, however training got there', async () => {
    const { figure } = await openAlone(open, 'curve');
    const stepped = [await fitOf(figure)];
    for (const iterations of [1, 2, 3]) stepped.push((await figure.set({ iterations })).runs[0].fit);
    expectNear((await figure.result()).runs[0].fits, stepped);
    await figure.press('Rewind');
    await figure.result();
    expectNear((await figure.set({ iterations: 3 })).runs[0].fits, stepped);
    expect(await figure.element.locator('.description').last().textContent()).toMatch(
      /over 3 iterations.*from −7.07/,
    );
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

describe('the sheet', () => {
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
    const { page, figure } = await openAlone(open, 'sheet');
    const picture = await figure.picture(2);
    const box = await figure.plots.nth(1).boundingBox();
    await dragPixels(page, { x: box.x + 100, y: box.y + 100 }, { x: box.x + 180, y: box.y + 120 });
    expect(await figure.settings()).toMatchObject({ turn: '20', tilt: '42', iterations: '100' });
    expect(await figure.picture(2)).not.toBe(picture);
    await figure.type(2, 'ArrowLeft', 'ArrowUp');
    expect(await figure.settings()).toMatchObject({ turn: '15', tilt: '37' });
  });

  test('sizes, basis and width reach the model', async () => {
    const { figure } = await openAlone(open, 'sheet', { reducedMotion: 'reduce' });
    const model = async () => (await figure.result()).runs[0].model;
    const { basisVariance } = await model();
    await figure.enter('Width', 2);
    expect((await model()).basisVariance).toBeCloseTo(2 * basisVariance);
    await figure.enter('Latent points', 6);
    await figure.enter('Basis functions', 3);
    await figure.element.getByLabel('Basis', { exact: true }).selectOption('Thin plate');
    expect(await model()).toMatchObject({ grid: [6, 6], centres: { rows: 9 }, basis: 'tps' });
  });

  test('with a random sample, either size gives way to the other', async () => {
    const { figure } = await openAlone(open, 'sheet');
    await figure.enter('Latent points', 3);
    await figure.choose('Uniform');
    expect(await figure.settings()).toMatchObject({ latent: '3', centres: '3' });
    await figure.enter('Basis functions', 5);
    expect(await figure.settings()).toMatchObject({ latent: '5', centres: '5' });
    await figure.enter('Latent points', 2);
    expect((await figure.result()).runs[1].model.centres.rows).toBe(4);
  });

  test('a Gaussian sample’s nodes stay inside the plot', async () => {
    const { figure } = await openAlone(open, 'flat-sheet');
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const { runs } = await figure.set({ sample: 'gaussian', seed });
      const outside = await figure.element.evaluate((target, nodes) => {
        const { left, right, top, bottom } = target.shadowRoot
          .querySelectorAll('.panel canvas')[1]
          .getBoundingClientRect();
        return nodes
          .map((node) => target.locate(node))
          .filter(({ x, y }) => x < left || x > right || y < top || y > bottom);
      }, toRows(runs[0].model.nodes));
      expect(outside).toEqual([]);
    }
  });

  test('a standardised map says so of its σ, and gives it in the data’s units', async () => {
    const { figure } = await openAlone(open, 'flat-sheet');
    const [{ model }] = (await figure.set({ example: 'penguins', columns: '3 0' })).runs;
    const sigma = Math.sqrt(model.noiseVariance);
    const [grams, millimetres] = [...model.scale].map((scale) => scale * sigma);
    expect(await figure.element.locator('.readout').nth(1).textContent()).toContain(
      `${sigma.toFixed(2)} in standardised units: ${grams.toFixed(0)} across, ${millimetres.toFixed(2)} up`,
    );
  });

  test('every extreme of the controls gives a map or says why not', async () => {
    const { figure } = await openAlone(open, 'sheet');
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
