// Whatever the table, the outcome is a finite result or an InitlabError.

import fc from 'fast-check';
import { InitlabError, load, restore, save } from 'initlab';
import { expect, test } from 'vitest';
import { generator, isFiniteThroughout, mapCells, table } from '../support/tables.js';

const lab = await load();
const settings = { seed: 175, numRuns: 400 };
const ORDINARY = [1, 1e-6, 1e9];
const EXTREME = [1e-320, 1e-160, 1e-139, 1e-70, 1e70, 1e149, 1e300];

function tables(scales) {
  return fc
    .record({
      rows: fc.integer({ min: 1, max: 40 }),
      cols: fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 7, max: 60 })),
      rank: fc.integer({ min: 1, max: 7 }),
      distinct: fc.integer({ min: 1, max: 60 }),
      scales: fc.array(fc.constantFrom(...scales), { minLength: 1, maxLength: 3 }),
      offset: fc.constantFrom(0, 1, 1e8),
      isRounded: fc.boolean(),
      seed: fc.nat(),
    })
    .map(({ rows, cols, rank, distinct, scales, offset, isRounded, seed }) => {
      const { normal } = generator(seed);
      const factors = table(distinct, rank, normal);
      const loadings = table(cols, rank, normal);
      return table(rows, cols, (i, j) => {
        const value = factors[i % distinct].reduce((sum, factor, k) => sum + factor * loadings[j][k], 0);
        return ((isRounded ? Math.sign(value) : value) + offset) * scales[j % scales.length];
      });
    });
}

const sides = fc.array(fc.integer({ min: 2, max: 7 }), { minLength: 1, maxLength: 2 });
const layouts = fc.oneof(
  fc.record({ latent: sides }),
  fc.record({ centres: sides, latent: sides }),
  fc.record({
    sample: fc.constantFrom('uniform', 'gaussian'),
    latent: fc.integer({ min: 2, max: 30 }),
    latentDim: fc.integer({ min: 1, max: 4 }),
  }),
);
const gtmOptions = fc.record(
  {
    basis: fc.constantFrom('gaussian', 'tps', 'r4logr'),
    width: fc.constantFrom(0, 5e-324, 1e-3, 1, 50, 1e308),
    prior: fc.constantFrom(0, 1e-3, 1e12, 1e308),
    start: fc.constantFrom('neighbours', 'pca', 'random'),
    reduce: fc.constantFrom('auto', false, 1, 2),
    standardize: fc.boolean(),
  },
  { requiredKeys: [] },
);

function expectSound(model, ...results) {
  expect(isFiniteThroughout([model, results])).toBe(true);
  expect(restore(save(model))).toEqual(model);
}

/** Bad input may be refused, but at least `share` of the cases must succeed, or the test has shown nothing. */
function expectMostlyAccepted(share, arbitraries, work, numRuns = settings.numRuns) {
  let successes = 0;
  const property = fc.property(...arbitraries, (...values) => {
    try {
      work(...values);
      successes++;
    } catch (error) {
      // Every model that the package gave out must be one that it takes back.
      if (!(error instanceof InitlabError) || /model|file/.test(error.code)) throw error;
    }
  });
  fc.assert(property, { ...settings, numRuns });
  expect(successes / numRuns).toBeGreaterThanOrEqual(share);
}

const BLEMISHES = {
  gaps: (cell, { uniform }) =>
    uniform() < 0.3 ? [null, undefined, Number.NaN][Math.floor(3 * uniform())] : cell,
  empty: () => null,
  codes: (cell, { uniform }) => (uniform() < 0.15 ? -9999 : cell),
  wild: (cell, { uniform, normal }) => (uniform() < 0.04 ? normal() * 10 ** (140 * uniform()) : cell),
  sparse: (cell, { uniform }) => (uniform() < 0.05 ? cell : 0),
  flag: (cell) => cell > 0,
  text: (cell, { uniform }) => (uniform() < 0.1 ? null : `level ${Math.floor(Math.abs(cell) * 3) % 7}`),
  none: (cell) => cell,
};

/** Tables as people have them: each column has one kind of blemish, and a whole row may be wild or unknown. */
const messyTables = fc
  .tuple(
    tables(ORDINARY),
    fc.array(fc.constantFrom(...Object.keys(BLEMISHES)), { minLength: 1, maxLength: 5 }),
    fc.constantFrom([], [null], [-9999], [1e100]),
    fc.nat(),
  )
  .map(([x, kinds, oddRows, seed]) => {
    const random = generator(seed);
    const rows = mapCells(x, (cell, j) => BLEMISHES[kinds[j % kinds.length]](cell, random));
    return [...rows, ...oddRows.map((odd) => rows[0].map((cell) => (typeof cell === 'number' ? odd : null)))];
  });

function exerciseGtm(x, options) {
  const run = lab.fitGtm(x, { ...options, maxIterations: 8, seed: 1 });
  const { model } = run;
  const places = [...x.keys()];
  expectSound(model, run, lab.project(model, x), lab.responsibilities(model, x), lab.magnification(model));
  expectSound(
    model,
    lab.sample(model, 3, { seed: 1 }),
    lab.landscape(model, x, places),
    lab.classMap(model, x, places),
  );
}

test('a GTM with any options', () => {
  expectMostlyAccepted(0.3, [tables([...ORDINARY, ...EXTREME]), layouts, gtmOptions], (x, layout, options) =>
    exerciseGtm(x, { ...layout, ...options }),
  );
});

test('a GTM of gaps, categories and wild values', () => {
  const options = fc.record(
    { latent: sides, metric: fc.constant('cosine'), standardize: fc.boolean() },
    { requiredKeys: [] },
  );
  expectMostlyAccepted(0.8, [messyTables, options], exerciseGtm, 100);
});

test('at ordinary scales, two distinct rows always get a default map and a PCA', () => {
  fc.assert(
    fc.property(tables(ORDINARY), (x) => {
      fc.pre(new Set(x.map(String)).size > 1);
      exerciseGtm(x, {});
      expect(isFiniteThroughout(lab.pca(x))).toBe(true);
    }),
    { ...settings, numRuns: 100 },
  );
});

const methods = fc.constantFrom('random', 'pair', 'centroid', 'fisher', 'zero');
const classCounts = fc.integer({ min: 2, max: 5 });

test('a perceptron with any options', () => {
  const start = fc.record({
    method: methods,
    standardize: fc.constantFrom('auto', true, false),
    seed: fc.nat(),
  });
  const rule = fc.record({
    rate: fc.constantFrom(1e-300, 1, 1e300),
    keep: fc.constantFrom('last', 'best', 'average'),
    maxUpdates: fc.nat(50),
  });
  const arbitraries = [tables([...ORDINARY, ...EXTREME]), classCounts, start, rule];
  expectMostlyAccepted(0.4, arbitraries, (x, classes, options, training) => {
    const labels = x.map((_, i) => i % classes);
    const run = lab.trainPerceptron(lab.initPerceptron(x, labels, options), x, labels, training);
    expectSound(
      run.model,
      run,
      lab.score(run.model, x),
      lab.pca(x, { standardize: options.standardize === true }),
    );
  });
});

test('a default perceptron takes gaps, categories and wild values, and never ends worse than it starts', () => {
  const tablesWithValues = messyTables.filter((x) =>
    x.flat().some((cell) => !Number.isNaN(cell ?? Number.NaN)),
  );
  expectMostlyAccepted(
    0.95,
    [tablesWithValues, classCounts, methods, fc.nat()],
    (x, classes, method, seed) => {
      const labels = x.map((_, i) => i % classes);
      const errors = (model) => lab.classify(model, x).filter((label, i) => label !== labels[i]).length;
      const start = lab.initPerceptron(x, labels, { method, seed });
      const run = lab.trainPerceptron(start, x, labels, { maxEpochs: 5 });
      expectSound(run.model, run, lab.score(run.model, x));
      expect(errors(run.model)).toBeLessThanOrEqual(errors(start));
    },
  );
});
