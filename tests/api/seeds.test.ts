// Saved models and shared links depend on every seeded choice, so none of these numbers may change.

import { load } from 'initlab';
import { expect, test } from 'vitest';
import { expectClose, noise } from '../support/tables.js';

const lab = await load();
const x = [
  [0, 0],
  [1, 0],
  [0, 1],
  [2, 2],
  [3, 1],
];
const sampled = (sample) => lab.initGtm(noise(9, 3), { sample, latent: 6, centres: 2, seed: 1 });

test('latent samples', () => {
  expectClose(sampled('uniform').latent.data.slice(0, 2), [0.9055642993132302, 0.40812433354999533], 0);
  expectClose(sampled('gaussian').latent.data.slice(0, 2), [0.07484242732551846, 0.2657489673980474], 1e-15);
});

test('fitted centres', () => {
  const centres = [0.7931272577761289, 0.0770976324588701, -0.9555804428547973, -0.2482287974736993];
  expectClose(sampled('uniform').centres, centres, 1e-12);
});

test('the random GTM start', () => {
  const { nodes } = lab.initGtm(x, { latent: [3, 3], centres: [2, 2], start: 'random', seed: 1 });
  expectClose(
    nodes.data.slice(0, 4),
    [2.1841346245670072, 0.6246268556192291, 2.7856533639047085, 1.723315610146867],
    1e-12,
  );
});

test('sampled rows', () => {
  const rows = lab.sample(lab.initGtm(x, { latent: [3], centres: [2] }), 2, { seed: 1 });
  expectClose(rows, [2.51297244498113, 1.583274082115234, 2.0465633466729525, 0.6520764246435158], 1e-12);
});

test("a comparison's seeds", () => {
  const { methods } = lab.compareInitializers(x, [0, 0, 0, 1, 1], { runs: 3, seed: 1 });
  expect(methods[0].runs.map((run) => run.seed)).toEqual([1348811757, 3428229867, 2634278455]);
});

test("two epochs' shuffles", () => {
  // Every row stays a mistake, so the updates show the order of the visits.
  let model = lab.perceptronFrom([0, -1], { seed: 1 });
  const visited = Array.from({ length: 10 }, () => {
    const step = lab.trainPerceptron(model, Array(5).fill([1]), Array(5).fill(1), {
      maxUpdates: 1,
      rate: 1e-9,
    });
    model = step.model;
    return step.lastRow;
  });
  expect(visited).toEqual([1, 3, 0, 4, 2, 2, 4, 1, 0, 3]);
});
