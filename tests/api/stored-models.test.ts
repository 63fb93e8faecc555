// Models saved by release 0.2.0, in format version 2, with the answers that it gave. Never write them again.

import { readFileSync } from 'node:fs';
import { load, restore, save } from 'initlab';
import { describe, expect, test } from 'vitest';
import { expectClose, fixtures, readJson } from '../support/tables.js';

const lab = await load();
const folder = new URL('saved/v2/', fixtures);
const tables = readJson(new URL('tables.json', folder));
const answers = readJson(new URL('answers.json', folder));

const LATENT_POINTS = [
  [0, 0],
  [0.5, -0.25],
  [-0.8, 0.8],
];

function expectMapAnswers(model, { x }, expected) {
  const asked = x.slice(-20);
  const projection = lab.project(model, asked);
  for (const key of ['positions', 'means', 'logDensity']) expectClose(projection[key], expected[key], 1e-9);
  expectClose(projection.typicality ?? [], expected.typicality ?? [], 1e-9);
  expectClose(lab.fill(model, asked), expected.fill, 1e-12);
  expectClose(lab.reconstruct(model, LATENT_POINTS), expected.reconstruct, 1e-9);
  expectClose(lab.magnification(model, LATENT_POINTS), expected.magnification, 1e-9);
  expectClose(lab.sample(model, 3, { seed: 1 }), expected.sample, 1e-9);
  const resumed = lab.trainGtm(model, x, { maxIterations: 2, tolerance: 0 });
  expectClose(resumed.logLikelihood, expected.resumed, 1e-9);
}

function expectClassifierAnswers(model, { x, labels }, expected) {
  const asked = x.slice(-20);
  expectClose(lab.score(model, asked), expected.scores, 1e-12);
  expect(lab.classify(model, asked)).toEqual(expected.labels);
  const resumed =
    model.kind === 'network'
      ? lab.trainNetwork(model, x, labels, { maxEpochs: 2 })
      : lab.trainPerceptron(model, x, labels, { maxEpochs: 2, keep: 'average' });
  expectClose(lab.score(resumed.model, asked), expected.resumed, 1e-9);
}

describe.each(Object.entries(answers))('a stored %s', (name, expected) => {
  const text = readFileSync(new URL(`${name}.json`, folder), 'utf8');

  test('answers as it did, and trains on', () => {
    const model = restore(text);
    const expectAnswers = model.kind === 'gtm' ? expectMapAnswers : expectClassifierAnswers;
    expectAnswers(model, tables[expected.table], expected);
  });

  test('is the same after it is saved again', () => {
    expect(restore(save(restore(text)))).toStrictEqual(restore(text));
  });
});
