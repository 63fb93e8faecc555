import { load, restore, save, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import digits from '#data/digits.json';
import { handMade, moments, outputsOf } from '../support/networks.js';
import {
  blobs,
  corners,
  expectClose,
  expectRefusal,
  fixtures,
  isFiniteThroughout,
  mapCells,
  readJson,
} from '../support/tables.js';

const lab = await load();
const { x, labels } = blobs(300, 4, { apart: 1 });
const model = lab.initNetwork(x, labels, { hidden: [7, 5], seed: 1 });

describe('training', () => {
  const { cases } = readJson(new URL('reference/networks.json', fixtures));

  test.each(cases)('matches scikit-learn with $activation, in batches of $rule.batch', (reference) => {
    const start = handMade(reference.activation, [...new Set(reference.labels)], reference.start);
    const run = lab.trainNetwork(start, reference.x, reference.labels, reference.rule);
    for (const [at, layer] of reference.end.entries()) expectClose(run.model.layers[at], layer, 1e-12);
    expectClose(run.loss, reference.loss, 1e-12);
    expect(lab.classify(run.model, reference.x)).toEqual(reference.guesses);
  });

  test.each([false, true])(
    'a run that is stopped, saved and resumed equals a straight one (standardize: %s)',
    (standardize) => {
      const start = lab.initNetwork(x, labels, { method: 'pairs', standardize, seed: 2 });
      const straight = lab.trainNetwork(start, x, labels, { maxEpochs: 7 });
      const first = lab.trainNetwork(start, x, labels, { onProgress: ({ epoch }) => epoch < 3 });
      const rest = lab.trainNetwork(restore(save(first.model), 'network'), x, labels, { maxEpochs: 4 });
      expect([first.stopReason, first.epochs, rest.stopReason]).toEqual(['stopped', 3, 'limit']);
      expect(rest.model).toEqual(straight.model);
      expect([...first.loss, ...rest.loss]).toEqual(straight.loss);
      expect(lab.trainNetwork(start, x, labels, { maxEpochs: 0 }).model).toEqual(start);
    },
  );

  test('standardize trains as on a standardised table, and keeps the layers in the user’s units', () => {
    const raw = mapCells(x, (cell, column) => cell * 10 ** column + 50);
    const train = (rows, standardize) =>
      lab.trainNetwork(lab.initNetwork(rows, labels, { standardize, seed: 1 }), rows, labels, {
        maxEpochs: 5,
      }).model;
    const trained = train(raw, true);
    const scaled = mapCells(raw, (cell, column) => (cell - trained.mean[column]) / trained.scale[column]);
    expectClose(lab.score(trained, raw), lab.score(train(scaled, false), scaled), 1e-11);
    expectClose(lab.score(trained, raw), outputsOf(trained, raw).at(-1), 1e-11);
  });

  test.each([
    ['large', (cell) => 30 * cell],
    ['tiny', (cell) => 1e-6 * cell],
    ['far from 0', (cell) => cell + 1e6],
    ['in different units', (cell, column) => cell * 1000 ** column],
  ])('the defaults learn a table whose values are %s', (_, change) => {
    const table = corners(120, 3, 4);
    const rows = mapCells(table.x, change);
    const run = lab.trainNetwork(lab.initNetwork(rows, table.labels, { seed: 1 }), rows, table.labels);
    expect(lab.classify(run.model, rows)).toEqual(table.labels);
    expect(run.loss.at(-1)).toBeLessThan(0.02);
  });

  test.each([1 / 15, 0.5, 1, 17])(
    'ReLU units survive the default rate on pixels of %d to a level',
    (level) => {
      const pictures = digits.flatMap((ofOne) => ofOne.slice(0, 30));
      const rows = pictures.map((picture) => [...picture].map((pixel) => level * Number.parseInt(pixel, 16)));
      const classes = rows.map((_, i) => Math.floor(i / 30));
      const start = lab.initNetwork(rows, classes, { activation: 'relu', seed: 1 });
      expect(new Set(start.scale).size).toBe(1);
      expect(
        lab.inspectNetwork(lab.trainNetwork(start, rows, classes, { maxEpochs: 60 }).model, rows, classes)
          .error,
      ).toBeLessThan(0.05);
    },
  );

  test.each([
    ['linear', 30, 32],
    ['linear', 3, 300],
    ['relu', 1e200, 300],
    ['tanh', 1e308, 32],
  ])('%s at a rate of %d diverges, and keeps weights that can be used', (activation, rate, batch) => {
    const start = lab.initNetwork(x, labels, { hidden: [6, 6], activation, seed: 1 });
    const run = lab.trainNetwork(start, x, labels, { rate, batch });
    expect(run.stopReason).toBe('diverged');
    expect(run.model.notices.at(-1)).toMatch(`diverged in epoch ${run.epochs + 1}`);
    expect(isFiniteThroughout([run, lab.score(run.model, x)])).toBe(true);
    const shorter = lab.trainNetwork(start, x, labels, { rate, batch, maxEpochs: run.epochs });
    expect([run.model.layers, run.loss]).toEqual([shorter.model.layers, shorter.loss]);
  });

  test('the notice of divergence goes when training succeeds', () => {
    const failed = lab.trainNetwork(model, x, labels, { rate: 1e308 }).model;
    expect(lab.trainNetwork(failed, x, labels, { maxEpochs: 1 }).model.notices).toEqual(model.notices);
  });
});

test('records may have categories and gaps, and a gap is its column’s centre', () => {
  const records = x.map(([size], i) => ({
    size: i % 9 ? size : null,
    kind: 'abc'[labels[i]],
    label: labels[i],
  }));
  const trained = lab.trainNetwork(lab.initNetwork(records, labels, { seed: 1 }), records, labels).model;
  expect(trained.features).toEqual(['size', 'kind=a', 'kind=b', 'kind=c']);
  expect(lab.classify(restore(save(trained)), records)).toEqual(labels);
  expect(lab.score(trained, [{ kind: 'b', size: null }])).toEqual(
    lab.score(trained, [{ kind: 'b', size: trained.mean[0] }]),
  );
});

test('a row has the same score alone as in a table', () => {
  expect(toRows(lab.score(model, x))).toEqual(x.map((row) => toRows(lab.score(model, [row]))[0]));
});

describe('inspectNetwork', () => {
  test('gives the spread and histogram of each layer’s outputs', () => {
    const { layers } = lab.inspectNetwork(model, x, labels);
    outputsOf(model, x).forEach((outputs, at) => {
      const values = outputs.flat();
      const { mean, deviation, low, high, histogram } = layers[at].activations;
      const expected = moments(values);
      expectClose(
        [mean, deviation ** 2, low, high],
        [expected.mean, expected.variance, Math.min(...values), Math.max(...values)],
        1e-12,
      );
      const counts = new Int32Array(histogram.length);
      for (const value of values)
        counts[Math.min(counts.length - 1, Math.trunc(((value - low) / (high - low)) * counts.length))]++;
      expect(histogram).toEqual(counts);
    });
  });

  test('a layer’s mean gradient is the slope of the loss as all its biases rise', () => {
    const { layers } = lab.inspectNetwork(model, x, labels);
    model.layers.slice(0, -1).forEach(({ rows, cols }, at) => {
      const lossAt = (nudge) => {
        const nudged = structuredClone(model);
        for (let unit = 1; unit <= rows; unit++) nudged.layers[at].data[unit * cols - 1] += nudge;
        return lab.inspectNetwork(nudged, x, labels).loss;
      };
      expectClose(rows * layers[at].gradients.mean, (lossAt(1e-5) - lossAt(-1e-5)) / 2e-5, 1e-6);
    });
  });

  test('counts dead, saturated and different units', () => {
    const layers = [
      [
        [1, 0],
        [1, 0],
        [0, -5],
        [0, 0.5],
      ],
      [[1, 1, 1, 1, -1]],
    ];
    const inspect = (activation) =>
      lab.inspectNetwork(handMade(activation, [0, 1], layers), [[-1], [4]], [1, 1]);
    expect(inspect('relu')).toMatchObject({
      error: 0.5,
      layers: [{ dead: 0.25, saturated: 0, distinct: 3 }, { dead: 0 }],
    });
    expect(inspect('tanh').layers[0]).toMatchObject({ dead: 0, saturated: 0.5 });
  });

  test('measures signals whose squares would vanish or overflow', () => {
    const lastSpread = (gain) => {
      const deep = lab.initNetwork(x, labels, {
        hidden: Array(19).fill(4),
        activation: 'linear',
        gain,
        seed: 1,
      });
      return lab.inspectNetwork(deep, x, labels).layers.at(-1).activations.deviation;
    };
    for (const gain of [1e-10, 1e10]) expectClose(lastSpread(gain), lastSpread(1) * gain ** 20, 1e-9);
    expectRefusal(() => lastSpread(1e20), 'out-of-range', /overflows/);
  });
});

test('a model whose parts disagree, or of another kind, is refused', () => {
  const [first, second, last] = model.layers;
  for (const change of [
    { layers: [] },
    { layers: [first, last] },
    { layers: [first, second] },
    { mean: [0] },
    { anchors: first },
  ]) {
    expectRefusal(() => lab.classify({ ...model, ...change }, x), 'invalid-model', Object.keys(change)[0]);
  }
  expectRefusal(() => lab.trainNetwork(lab.initPerceptron(x, labels), x, labels), 'invalid-model', /kind/);
  expectRefusal(() => lab.trainPerceptron(model, x, labels), 'invalid-model', /kind/);
  expectRefusal(() => lab.inspectNetwork(model, x, labels.with(0, 9)), 'invalid-labels', /row 0/);
});
