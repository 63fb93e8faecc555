import { load, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { curvedSheet, expectClose, mapCells } from '../support/tables.js';

const lab = await load();

describe('training', () => {
  const x = curvedSheet(200, 4);
  const start = lab.initGtm(x, { seed: 1 });

  test('fitGtm is initGtm, then trainGtm', () => {
    expect(lab.fitGtm(x, { seed: 1 })).toEqual(lab.trainGtm(start, x));
  });

  test('single iterations reach the same end as a straight run', () => {
    const straight = lab.trainGtm(start, x, { tolerance: 1e-2 });
    let step = { model: start };
    for (let i = 0; i < straight.iterations; i++) {
      expect(step.stopReason).not.toBe('converged');
      step = lab.trainGtm(step.model, x, { tolerance: 1e-2, maxIterations: 1 });
    }
    expect(step.stopReason).toBe('converged');
    expect(step.model).toEqual(straight.model);
  });

  test('onProgress hears each iteration, may use the lab, and stops with false', () => {
    const heard = [];
    const onProgress = (progress) => {
      lab.initGtm(curvedSheet(2000, 20), { start: 'pca' });
      return heard.push(progress) < 4;
    };
    const run = lab.trainGtm(start, x, { tolerance: 0, onProgress });
    expect(run).toEqual({
      ...lab.trainGtm(start, x, { tolerance: 0, maxIterations: 4 }),
      stopReason: 'stopped',
    });
    expect(heard).toEqual(run.logLikelihood.map((logLikelihood, i) => ({ iteration: i + 1, logLikelihood })));
  });

  test('a memorised table earns a notice', () => {
    const square = [0, 1, 2, 3].map((i) => [i >> 1, i & 1]);
    for (const start of ['pca', 'neighbours']) {
      const { model } = lab.fitGtm(square, { start });
      expect(model.noiseVariance).toBe(model.noiseFloor);
      expect(model.notices).toEqual([expect.stringMatching(/memorised/)]);
    }
  });

  test('the likelihood does not fall where a huge mean rounds the bias', () => {
    const rows = [
      [0.001, 0, 1e13, 0],
      [0, 0.001, 1e13, 0],
      [0, 0, 10000000000000.002, 0],
    ];
    const options = { seed: 9467, sample: 'uniform', latent: 18, centres: 8, latentDim: 2, prior: 0 };
    for (const standardize of ['auto', false]) {
      const { logLikelihood } = lab.fitGtm(rows, {
        ...options,
        standardize,
        maxIterations: 11,
        tolerance: 0,
      });
      for (let i = 1; i < 11; i++) expect(logLikelihood[i]).toBeGreaterThan(logLikelihood[i - 1] - 1e-9);
    }
  });

  test('a fit with a prior stops on the penalised likelihood', () => {
    let run = { model: lab.initGtm(x, { start: 'pca', prior: 50 }) };
    const penalised = [];
    while (run.stopReason !== 'converged') {
      const squares = toRows(run.model.weights)
        .slice(0, -1)
        .flat()
        .reduce((sum, weight) => sum + weight ** 2, 0);
      run = lab.trainGtm(run.model, x, { maxIterations: 1 });
      penalised.push(run.logLikelihood[0] - (25 * squares) / x.length);
    }
    const gains = penalised.slice(1).map((value, i) => value - penalised[i]);
    expect(gains.findIndex((gain) => gain < 1e-4)).toBe(gains.length - 1);
  });
});

describe('questions', () => {
  const x = mapCells(curvedSheet(150, 3), (value, j) => value * 10 ** j + 5);

  test('the nodes are the basis times the weights', () => {
    const { model } = lab.fitGtm(x, { standardize: false, maxIterations: 3 });
    const weights = toRows(model.weights);
    const nodes = toRows(lab.basis(model)).map((phi) =>
      x[0].map((_, j) => [...phi, 1].reduce((sum, value, m) => sum + value * weights[m][j], 0)),
    );
    expectClose(lab.reconstruct(model, model.latent), nodes, 1e-12);
  });

  test('a chosen sheet carries its nodes and weights, and a neighbour map nothing that follows from the rest', () => {
    const { model } = lab.fitGtm(x, { latent: [5, 5], reduce: 2, maxIterations: 3 });
    expect(lab.reconstruct(model, model.latent)).toEqual(model.nodes);
    expect(model.weights.cols).toBe(3);
    for (const neighbourMap of [lab.initGtm(x, { reduce: 2 }), lab.fitGtm(x, { reduce: 2 }).model]) {
      expect(neighbourMap).not.toHaveProperty('nodes');
      expect(neighbourMap).not.toHaveProperty('weights');
    }
  });

  test("a standardised model answers in the table's units", () => {
    const { model } = lab.fitGtm(x, { standardize: true, maxIterations: 5 });
    const standard = (rows) => mapCells(rows, (value, j) => (value - model.mean[j]) / model.scale[j]);
    const plain = lab.fitGtm(standard(x), { standardize: false, maxIterations: 5 }).model;
    expectClose(
      standard(toRows(lab.reconstruct(model, model.latent))),
      lab.reconstruct(plain, plain.latent),
      1e-10,
    );
    expectClose(model.weights, plain.weights, 1e-9);
    const logVolume = model.scale.reduce((sum, scale) => sum + Math.log(scale), 0);
    expectClose(
      lab.project(model, x).logDensity.map((value) => value + logVolume),
      lab.project(plain, standard(x)).logDensity,
      1e-9,
    );
  });

  test('a class map is the landscape of each class', () => {
    const { model } = lab.fitGtm(x, { maxIterations: 5 });
    const labels = x.map((row) => (row[0] > 5 ? 'high' : 'deep'));
    const { classes, probabilities, mass } = lab.classMap(model, x, labels);
    const landscape = lab.landscape(
      model,
      x,
      labels.map((label) => +(label === 'high')),
    );
    expect(classes).toEqual(['deep', 'high']);
    expectClose(
      probabilities,
      [...landscape.values].map((high) => [1 - high, high]),
      1e-12,
    );
    expect(mass).toEqual(landscape.mass);
    expectClose(
      mass.reduce((a, b) => a + b),
      x.length,
      1e-12,
    );
  });
});
