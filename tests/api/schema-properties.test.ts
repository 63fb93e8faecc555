// What holds for the schema of every table, whatever kinds of column it has.

import fc from 'fast-check';
import { load } from 'initlab';
import { expect, test } from 'vitest';
import { shuffled } from '../support/real.mjs';
import { corners, errorShare, expectClose, generator } from '../support/tables.js';

const lab = await load();
const SEED = 20;

/** Each draws one cell. */
const KINDS = {
  normal: ({ normal }) => 50 + 10 * normal(),
  score: ({ uniform }) => 1 + Math.floor(5 * uniform()),
  flag: ({ uniform }) => Number(uniform() < 0.2),
  constant: () => 7,
  sparse: ({ uniform }) => (uniform() < 0.03 ? 1000 + 4000 * uniform() : 0),
  zeroInflated: ({ uniform, normal }) => (uniform() < 0.3 ? Math.exp(5 + normal()) : 0),
  skewed: ({ normal }) => Math.exp(2 * normal()),
  counts: ({ normal }) => Math.floor(Math.exp(1.5 * normal())),
  wild: ({ uniform, normal }) => normal() * (uniform() < 0.02 ? 1e6 : 1),
  topCoded: ({ uniform }) => (uniform() < 0.1 ? 99_999 : Math.round(100 * uniform())),
  coded: ({ uniform }) => (uniform() < 0.2 ? -200 : Math.round(100 * uniform())),
  category: ({ uniform }) => ['ant', 'bee', 'cow'][Math.floor(3 * uniform())],
};

/** Records with a column of each kind drawn, and a twentieth of the cells gaps. */
function tables(kinds = Object.keys(KINDS)) {
  return fc
    .record({
      names: fc.uniqueArray(fc.constantFrom(...kinds), { minLength: 2, maxLength: 6 }),
      rows: fc.integer({ min: 20, max: 300 }),
      seed: fc.nat(),
    })
    .map(({ names, rows, seed }) => {
      const random = generator(seed);
      const cell = (name) => (random.uniform() < 0.05 ? null : KINDS[name](random));
      return Array.from({ length: rows }, () => Object.fromEntries(names.map((name) => [name, cell(name)])));
    });
}

test('the schema does not depend on the order of the rows or of the columns', () => {
  const property = fc.property(tables(), fc.nat(), (x, seed) => {
    const keys = shuffled(Object.keys(x[0]), seed);
    const moved = shuffled(x, seed).map((record) =>
      Object.fromEntries(keys.map((key) => [key, record[key]])),
    );
    expect(lab.inferSchema(moved)).toEqual(lab.inferSchema(x));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("unless columns share a unit, a column's unit changes no result", () => {
  const sharesUnit = (x) => Object.values(lab.inferSchema(x)).some(({ scale }) => scale === 'shared');
  const results = (x) => {
    const labels = x.map((_, i) => i % 2);
    const network = lab.trainNetwork(lab.initNetwork(x, labels, { seed: 1 }), x, labels, {
      maxEpochs: 2,
    }).model;
    const map = lab.fitGtm(x, { latent: [4, 4], start: 'random', seed: 1, maxIterations: 2 }).model;
    return [
      lab.encode(network, x),
      lab.score(network, x),
      lab.score(lab.initPerceptron(x, labels), x),
      lab.project(map, x).means,
    ];
  };
  const factors = fc.constantFrom(1e-6, 0.001, 0.45359237, 2.54, 1000, 1e9);
  const property = fc.property(tables(Object.keys(KINDS).slice(0, -1)), factors, (x, factor) => {
    const [key] = Object.keys(x[0]);
    const converted = x.map((record) => ({
      ...record,
      [key]: record[key] === null ? null : record[key] * factor,
    }));
    fc.pre(!sharesUnit(x) && !sharesUnit(converted) && Object.keys(x[0]).length > 2);
    const expected = results(x);
    for (const [i, result] of results(converted).entries()) expectClose(result, expected[i], 1e-8);
  });
  fc.assert(property, { seed: SEED, numRuns: 100 });
});

test("fill keeps every value that could be real, and fills within the column's range", () => {
  const property = fc.property(tables(), (x) => {
    fc.pre(Object.keys(x[0]).length > 2);
    const filled = lab.fill(lab.fitGtm(x).model, x, { as: 'table' });
    for (const key of Object.keys(x[0])) {
      const isReal = (cell) => cell !== null && cell !== -200;
      const real = x.map((record) => record[key]).filter(isReal);
      const cells = filled.map((record) => record[key]);
      expect(cells.filter((_, row) => isReal(x[row][key]))).toEqual(real);
      const fills = cells.filter((cell, row) => cell !== x[row][key]);
      expect(cells).not.toContain(null);
      if (key === 'category') expect(real).toEqual(expect.arrayContaining(fills));
      else
        expect(
          fills.filter(
            (cell) =>
              cell < Math.min(...real, ...cells.filter((value) => value === -200)) ||
              cell > Math.max(...real),
          ),
        ).toEqual([]);
      if (real.every(Number.isInteger)) expect(fills.filter((cell) => !Number.isInteger(cell))).toEqual([]);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 40 });
});

/** Each model's share of errors on new rows. */
function errors(x, labels, seed) {
  const known = [x.slice(0, 300), labels.slice(0, 300)];
  const error = (guesses) => errorShare(guesses, labels.slice(300));
  const { model } = lab.fitGtm(known[0]);
  const perceptron = lab.trainPerceptron(lab.initPerceptron(...known, { seed }), ...known).model;
  const network = lab.trainNetwork(lab.initNetwork(...known, { seed }), ...known).model;
  return [
    error(lab.classify(perceptron, x.slice(300))),
    error(lab.classify(network, x.slice(300))),
    error(lab.predict(model, lab.classMap(model, ...known), x.slice(300)).labels),
  ];
}

test('one sparse, skewed, constant or wild column costs no model more than three points', () => {
  const kinds = fc.constantFrom('sparse', 'zeroInflated', 'skewed', 'counts', 'constant', 'wild', 'topCoded');
  const shapes = fc.record({ cols: fc.integer({ min: 2, max: 6 }), classes: fc.integer({ min: 2, max: 3 }) });
  const property = fc.property(shapes, kinds, fc.nat(1e6), ({ cols, classes }, kind, seed) => {
    const { x, labels } = corners(600, cols, classes);
    const random = generator(seed);
    const before = errors(x, labels, seed);
    const after = errors(
      x.map((row) => [...row, KINDS[kind](random)]),
      labels,
      seed,
    );
    for (const [i, error] of after.entries()) expect(error).toBeLessThanOrEqual(before[i] + 0.03);
  });
  fc.assert(property, { seed: SEED, numRuns: 21 });
});
