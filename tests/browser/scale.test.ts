// Chapter 6.

import { expect, test } from 'vitest';
import { factor } from '../../web/tutorial/6-scale/sizes.js';
import { percent } from '../../web/ui/format.js';
import { challengeOf, expectFacts, PHONE, runListing } from './article.js';
import { useBrowser } from './browser.js';
import { expectNear, figureOf } from './figures.js';

const open = useBrowser();

const isLevel = (ratio) => ratio > 2 / 3 && ratio < 3 / 2;

test('the numbers of chapter 6 are those of its figures', async () => {
  await expectFacts(await open(), 6, async ({ reach, cue }) => {
    const signals = await reach('signals');
    const half = await cue('a gain of ½', signals);
    const double = await cue('a gain of 2', signals);
    const one = await cue('in between', signals);
    const funnel = await cue('a funnel', signals);
    const split = await cue('split the difference', signals);

    const activations = await reach('activations');
    const saturated = await cue('too much gain', activations);
    expect(saturated.backward).toBeGreaterThan(10);
    const glorot = await cue('with Glorot’s rule', activations);
    const he = await cue('doubled the variance', activations);
    const sigmoids = [];
    for (const words of ['sigmoid units', 'A gain of 4', 'about 11'])
      sigmoids.push(await cue(words, activations));
    const level = [one.forward, one.backward, funnel.forward, he.forward, he.backward, sigmoids[2].backward];
    expect(level.filter(isLevel)).toEqual(level);

    const frameworks = await reach('frameworks');
    const keras = await cue('Keras', frameworks);
    const pytorch = await cue('PyTorch', frameworks);
    expect(isLevel(pytorch.outputs[9] / pytorch.outputs[5])).toBe(true);
    expect(isLevel((await cue('his variance', frameworks)).backward)).toBe(true);

    const training = await reach('deep-training');
    const ten = await training.result();
    expect(ten[3]).toMatchObject({ diverged: true, loss: [] });
    const shallow = await cue('two layers', training);
    const deep = await cue('twenty', training);
    const tanh = await cue('the tanh it was made for', training);
    const [shown] = runListing(`${await signals.code()}\nconsole.log(training[0].length);`).at(-1);
    return {
      aside: ten[0].guesses.length,
      training: shown,
      units: (await training.code()).match(/hidden: \[(\d+)/)[1],
      epochs: ten[0].loss.length,
      'half-forward': factor(half.forward),
      'half-backward': factor(half.backward),
      'double-backward': factor(double.backward),
      'funnel-lecun': factor(funnel.backward),
      'funnel-forward': factor(split.forward),
      'funnel-backward': factor(split.backward),
      'tanh-saturated': percent(saturated.layers.at(-1).saturated),
      'relu-glorot': factor(glorot.backward),
      'sigmoid-1': factor(sigmoids[0].backward),
      'sigmoid-4': factor(sigmoids[1].backward),
      'sigmoid-saturated': percent(sigmoids[2].layers.at(-1).saturated),
      small: percent(ten[0].accuracy),
      glorot: percent(ten[1].accuracy),
      he: percent(ten[2].accuracy),
      'shallow-glorot': percent(shallow[1].accuracy),
      'shallow-he': percent(shallow[2].accuracy),
      'deep-glorot': percent(deep[1].accuracy),
      'deep-he': percent(deep[2].accuracy),
      'tanh-glorot': percent(tanh[1].accuracy),
      'tanh-he': percent(tanh[2].accuracy),
      'keras-backward': factor(keras.backward),
      'pytorch-backward': factor(pytorch.backward),
    };
  });
});

test('each listing prints what its figure shows', async () => {
  const page = await open();
  const activations = await figureOf(page, 'activations').reach();
  const { outputs, gradients } = await activations.set({ activation: 'relu', gain: 2, seed: 5 });
  expectNear(
    runListing(await activations.code()).flat(),
    outputs.flatMap((size, at) => [size, gradients[at]]),
  );

  const training = await figureOf(page, 'deep-training').reach();
  const networks = await training.set({ depth: 1, activation: 'tanh', seed: 2 });
  expectNear(
    runListing(await training.code()).map((line) => line.at(-1)),
    networks.map(({ accuracy }) => accuracy),
  );
});

test('by touch: the challenge wants sigmoid units, and a gain that a tap on the slider sets', async () => {
  const page = await open('', PHONE);
  const figure = await figureOf(page, 'activations').reach();
  const challenge = challengeOf(page, 6);
  await challenge.choices.nth(1).tap();
  await figure.set({ activation: 'linear' });
  await expect.poll(() => challenge.verdict.textContent()).toMatch('Choose Sigmoid');
  await figure.element.getByRole('radio', { name: 'Sigmoid' }).tap();
  await expect.poll(() => challenge.verdict.textContent()).toMatch('times smaller');
  expect(await challenge.why.isVisible()).toBe(false);

  const slider = figure.element.getByLabel('Gain', { exact: true });
  const { width, height } = await slider.boundingBox();
  await slider.tap({ position: { x: 0.86 * width, y: height / 2 } });
  await expect.poll(() => challenge.why.isVisible()).toBe(true);
  expect(Number((await figure.settings()).gain)).toBeGreaterThan(9);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
