// Chapter 5, and <initlab-network>.

import { mean } from 'd3-array';
import { toRows } from 'initlab';
import { expect, test } from 'vitest';
import { hiddenOutputs } from '../../web/tutorial/7-solve/solve.js';
import { challengeOf, expectFacts, PHONE, runListing } from './article.js';
import { useBrowser } from './browser.js';
import { colourAt, figureOf } from './figures.js';

const open = useBrowser();

const printed = ({ method, model, mistakes }) => [method, model.layers.map(toRows), mistakes.length];
const plain = ({ model, ...run }) => ({
  ...run,
  model: { layers: model.layers.map((layer) => ({ ...layer, data: Object.values(layer.data) })) },
});

test('the numbers of chapter 5 are those of its figures', async () => {
  await expectFacts(await open(), 5, async ({ reach, cue }) => {
    const twoUnits = await reach('two-units');
    expect((await twoUnits.result()).mistakes).toEqual([]);
    const zero = await cue('zero', twoUnits);
    expect(new Set(Object.values(zero.model.layers[0].data))).toEqual(new Set([0]));
    const equal = await cue('make them all equal', twoUnits);
    expect(equal.distinct).toBe(1);
    const solving = [];
    for (let hundredths = 0; hundredths <= 10; hundredths++) {
      if ((await twoUnits.set({ nudge: hundredths / 100 })).mistakes.length === 0)
        solving.push(hundredths / 100);
    }

    // The figure stops at 500 epochs, so its code goes on from there.
    const wrongAfter = async (nudge, epochs) => {
      await twoUnits.set({ nudge });
      return runListing((await twoUnits.code()).replace('maxEpochs: 500', `maxEpochs: ${epochs}`))[0].at(-1);
    };
    expect([await wrongAfter(0.04, 600), await wrongAfter(0.01, 11_000)]).toEqual([0, 0]);
    expect(await wrongAfter(0.01, 10_000)).toBeGreaterThan(0);
    expect((await cue('get stuck', twoUnits)).mistakes).not.toEqual([]);
    let failures = 0;
    for (let seed = 1; seed <= 20; seed++)
      if ((await twoUnits.set({ seed })).mistakes.length > 0) failures += 1;

    const network = await reach('network');
    let pairsWorst = 0;
    await cue('on two rings', network);
    for (let seed = 1; seed <= 10; seed++) {
      const { rows, runs } = await network.set({ seed });
      const [, ofGlorot, ofPairs] = runs.map((run) =>
        mean(hiddenOutputs(plain(run).model.layers[0], rows).flat(), Math.abs),
      );
      expect(ofPairs).toBeGreaterThan(ofGlorot);
      const firstLosses = runs.map(({ losses }) => losses[0]);
      if (firstLosses[2] === Math.max(...firstLosses)) pairsWorst += 1;
    }
    expect(pairsWorst).toBeGreaterThan(5);
    const [, glorot, pairs] = (await cue('20 epochs', network)).runs;
    const [many] = (await cue('train 32 of them', network)).runs;
    const seeds = await reach('network-seeds');
    const rings = await cue('the rings', seeds);
    const spirals = await cue('two spirals', seeds);
    expect([rings[0].median, spirals[0].median]).toEqual([null, null]);
    const sure = 1 / (1 + Math.exp(-2));
    return {
      sure: sure.toFixed(2),
      'sure-right': (-Math.log(sure)).toFixed(2),
      'sure-wrong': (-Math.log(1 - sure)).toFixed(2),
      coin: zero.losses[0].toFixed(2),
      epochs: equal.model.epoch,
      'equal-wrong': equal.mistakes.length,
      'equal-weight': equal.start.layers[0].data[0].toFixed(2),
      'least-nudge': solving[0],
      'late-nudge': 600,
      'latest-nudge': '10,000',
      'xor-failures': failures,
      'rings-glorot': glorot.mistakes.length,
      'rings-pairs': pairs.mistakes.length,
      'rings-equal': many.distinct,
      'race-rings-glorot': rings[1].median,
      'race-rings-pairs': rings[2].median,
      'race-spirals-glorot': spirals[1].median,
      'race-spirals-pairs': spirals[2].median,
    };
  });
});

test('each listing prints what its figure shows, however the figure got there', async () => {
  const page = await open('#two-units');
  const twoUnits = await figureOf(page, 'two-units').reach();
  const nudged = await twoUnits.set({ method: 'constant', nudge: 0.07, epochs: 40 });
  expect(runListing(await twoUnits.code())).toEqual([printed(plain(nudged))]);

  const network = await figureOf(page, 'network').reach();
  await network.set({ example: 'spirals', units: 5, seed: 7, epochs: 30 });
  await network.set({ epochs: 10 });
  await network.press('Step');
  const { runs } = await network.result();
  expect(runs.map(({ losses }) => losses.length)).toEqual([12, 12, 12]);
  expect(runListing(await network.code())).toEqual(runs.map(plain).map(printed));

  const seeds = await figureOf(page, 'network-seeds').reach();
  const racers = await seeds.set({ example: 'xor', units: 6 });
  expect(runListing(await seeds.code())).toEqual(racers.map(({ method, median }) => [method, median]));
});

test.each(['network', 'solve'])(
  '#%s says that it standardises, and otherwise bisects squarely',
  async (id) => {
    const figure = await figureOf(await open(`?alone#${id}`), id).reach();
    const legend = figure.element.locator('.legend');
    await figure.set({ example: 'blank', drawn: '-3,-0.5,0;3,0.5,1' });
    expect(await legend.textContent()).toContain('bisected in standardised units');
    await figure.element.getByLabel('Standardise').uncheck();
    const { runs, solved = runs[2] } = await figure.result();
    const { 0: across, 1: up } = solved.model.layers[0].data;
    expect(across / up).toBeCloseTo(6, 9);
    expect(await legend.textContent()).not.toContain('standardised');
  },
);

test('Play trains to the end, each region has its class’s tint, and an edit rewinds', async () => {
  const page = await open('?alone#network', { reducedMotion: 'reduce' });
  const network = await figureOf(page, 'network').reach();
  await network.choose('Rings');
  await network.press('Play');
  const { runs } = await network.result();
  expect(runs.map(({ model, distinct }) => [model.epoch, distinct])).toEqual([
    [500, 1],
    [500, 8],
    [500, 8],
  ]);
  expect(runs[2].mistakes).toEqual([]);
  // The middle one of three places, as a hidden unit's line may cross any one.
  const redness = async (...points) => {
    const colours = [];
    for (const point of points)
      colours.push(await colourAt(network.plots.nth(2), await network.locate(point, 2)));
    return colours.map(([red, , blue]) => red - blue).sort((a, b) => a - b)[1];
  };
  expect(await redness([0.2, 0.2], [-0.3, 0.2], [0.2, -0.4])).toBeGreaterThan(10);
  expect(await redness([2.5, 2.5], [-2.5, 2.5], [2.5, -2.5])).toBeLessThan(-10);

  await network.choose('Add +1');
  await network.click([0.3, 0.3], 1);
  expect((await network.result()).rows).toHaveLength(121);
  expect(await network.settings()).toMatchObject({ epochs: '0' });
});

test('the element takes a page’s own table in any units, and says what is missing', async () => {
  const network = await figureOf(await open('?alone#network'), 'network').reach();
  await network.choose('Blank');
  await expect.poll(() => network.message.textContent()).toMatch('needs both classes');
  await network.element.evaluate((element) => {
    const rows = [
      [1e6, 0.01],
      [1e6, 0.03],
      [3e6, 0.01],
      [3e6, 0.03],
    ];
    element.data = { rows, labels: ['same', 'differ', 'differ', 'same'] };
  });
  const { runs } = await network.set({ epochs: 500 });
  expect(runs.map(({ mistakes }) => mistakes.length > 0)).toEqual([true, false, false]);
  expect(await network.message.textContent()).toBe('');
});

test('in a flex row it has a width, and its epochs hold for a table that comes later', async () => {
  const page = await open('?alone#network');
  await figureOf(page, 'network').reach();
  await page.evaluate(async () => {
    const row =
      '<div style="display: flex"><initlab-network id="own" epochs="7" methods="he"></initlab-network></div>';
    document.body.insertAdjacentHTML('afterbegin', row);
    const element = document.querySelector('#own');
    await element.ready;
    element.data = {
      rows: [
        [0, 0],
        [1, 1],
      ],
      labels: ['<b>', 'a'],
    };
  });
  const own = await figureOf(page, 'own').reach();
  expect(await own.result()).toMatchObject({
    labels: ['<b>', 'a'],
    runs: [{ method: 'he', model: { epoch: 7 } }],
  });
  expect((await own.plots.first().boundingBox()).width).toBeGreaterThan(300);
  expect(await own.element.locator('.legend').textContent()).toMatch('<b>');
});

test('by touch: a step, a new point, and the challenge, which wants the least nudge', async () => {
  const page = await open('', PHONE);
  const network = await figureOf(page, 'network').reach();
  await network.element.getByRole('button', { name: 'Step' }).tap();
  expect((await network.result()).runs[0].model.epoch).toBe(1);
  await network.element.getByRole('radio', { name: 'Add +1' }).tap();
  const { x, y } = await network.locate([0, 0], 2);
  await page.touchscreen.tap(x, y);
  expect((await network.result()).rows).toHaveLength(49);

  const twoUnits = await figureOf(page, 'two-units').reach();
  const challenge = challengeOf(page, 5);
  await challenge.choices.nth(1).tap();
  await expect.poll(() => challenge.verdict.textContent()).toMatch('Choose the Equal start');
  await twoUnits.element.getByRole('radio', { name: 'Equal' }).tap();
  for (const [nudge, remark] of [
    [0.04, /gets \d+ wrong/],
    [0.08, 'a smaller nudge'],
    [0.05, 'is enough'],
  ]) {
    expect(await challenge.why.isVisible()).toBe(false);
    await twoUnits.enter('Nudge one weight', nudge);
    await expect.poll(() => challenge.verdict.textContent()).toMatch(remark);
  }
  expect(await challenge.why.isVisible()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
