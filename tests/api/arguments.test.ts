import { load, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/tables.js';

const lab = await load();
const x = [
  [0, 1],
  [1, 0],
  [2, 2],
  [4, 1],
];
const labels = [1, -1, 1, -1];
const withOnes = x.map((row) => [...row, 1]);
const records = x.map(([a, b]) => ({ a, b }));
const line = lab.initPerceptron(x, labels);
const map = lab.initGtm(records, { columns: ['a', 'b'] });

test('every form of a table gives the same result', () => {
  const expected = lab.pca(x);
  const matrices = [Float64Array, Float32Array, Int16Array, Array].map((type) => ({
    rows: 4,
    cols: 2,
    data: type.from(x.flat()),
  }));
  for (const form of [x.map((row) => Float32Array.from(row)), ...matrices])
    expect(lab.pca(form)).toEqual(expected);
  expect(lab.pca(records, { columns: ['a', 'b'] })).toEqual(expected);
  expect(toRows(matrices[0])).toEqual(x);
});

test('no call changes its arguments or shares memory with them, and results survive structuredClone', () => {
  const matrix = { rows: 4, cols: 2, data: Float64Array.from(x.flat()) };
  const before = structuredClone({ matrix, line, map });
  const results = [
    lab.trainGtm(map, matrix),
    lab.trainPerceptron(line, matrix, labels),
    lab.project(map, matrix),
  ];
  expect(structuredClone(results)).toStrictEqual(results);
  results[0].model.latent.data.fill(9);
  results[0].model.columns.pop();
  results[1].model.classes.pop();
  expect({ matrix, line, map }).toEqual(before);
});

test.each([
  [() => lab.initializeWeights(x, labels, 3), 'invalid-table', /data: row 1, column 1 is not 1.* all ones/],
  [() => lab.initializeWeights([[1], [1]], [1, -1], 1), 'invalid-table', /needs a feature column/],
  [
    () => lab.initializeWeights(withOnes, [1, 0, 1, 0], 3),
    'invalid-labels',
    /targets: row 1 is 0.*\[-1, 1\]/,
  ],
  [
    () => lab.initializeWeights(withOnes, labels, 4),
    'invalid-option',
    /method is 4; it must be one of 1, 2, 3/,
  ],
  [() => lab.initializeWeights(withOnes, labels, 1, -1), 'invalid-option', /seed is -1.* 0 to 4294967295/],
  [() => lab.initPerceptron(x, labels, { method: 'best' }), 'invalid-option', /method is "best"/],
  [() => lab.initPerceptron(x, labels, { sead: 1 }), 'invalid-option', /"sead" is not an option.*seed/],
  [() => lab.initPerceptron(x, labels, { seed: 0.5 }), 'invalid-option', /seed is 0.5/],
  [() => lab.initPerceptron(x, labels, 'pair'), 'invalid-option', /options is "pair"/],
  [() => lab.initPerceptron(x, [1, 2]), 'invalid-labels', /2 entries, but the table has 4 rows/],
  [() => lab.initPerceptron(x, [1, '1', 2, 2]), 'invalid-labels', /row 1 is "1"; it must be a number/],
  [() => lab.initPerceptron(x, [1, 2, Number.NaN, 2]), 'invalid-labels', /row 2 is NaN/],
  [() => lab.initPerceptron(x, ['a', 'b', null, 'a']), 'invalid-labels', /row 2 is null/],
  [() => lab.perceptronFrom([1, 2], { classes: ['b', 'a'] }), 'invalid-option', /ascending/],
  [
    () =>
      lab.perceptronFrom([
        [1, 2],
        [3, 4],
      ]),
    'invalid-table',
    /2 rows, but 2 classes need 1/,
  ],
  [() => lab.perceptronFrom([1]), 'invalid-table', /then the bias/],
  [() => lab.trainPerceptron(line, x, [1, -1, 7, 1]), 'invalid-labels', /row 2 is 7/],
  [() => lab.trainPerceptron(line, x, labels, { rate: 0 }), 'invalid-option', /rate is 0/],
  [() => lab.score(line, withOnes), 'invalid-table', /3 columns, but the model needs 2/],
  [() => lab.score(map, x), 'invalid-model', /model.kind is "gtm"/],
  [() => lab.pca([]), 'too-few-rows', /x is empty/],
  [() => lab.pca([1, 2, 3]), 'invalid-table', /row 0 is 1/],
  [() => lab.pca('1,2'), 'invalid-table', /x is "1,2"/],
  [() => lab.pca(records), 'invalid-table', /option columns .* "a", "b"/],
  [
    () => lab.pca({ rows: 2, cols: 2, data: [1, 2, 3] }),
    'invalid-table',
    /3 numbers, but 2 rows of 2 need 4/,
  ],
  [() => lab.pca({ rows: 2, cols: 1, data: [true, false] }), 'invalid-table', /row 0, column 0 is true/],
  [() => lab.pca([[1e200], [1]]), 'out-of-range', /row 0, column 0 is 1e\+200.*1e150/],
  [() => lab.pca([[1e-200], [0]]), 'out-of-range', /1e-140/],
  [() => lab.initPerceptron([[1e-200], [0]], [0, 1], { standardize: false }), 'out-of-range', /1e-140/],
  [() => lab.pca(x, { components: 3 }), 'invalid-option', /components is 3.* at most 2/],
  [() => lab.initGtm(x, { latent: [1, 5] }), 'invalid-option', /latent\[0\] is 1/],
  [() => lab.initGtm(x, { latent: 100 }), 'invalid-option', /\[n\] or \[nx, ny\]/],
  [() => lab.initGtm(x, { latent: [5], centres: [2, 2] }), 'invalid-option', /must agree/],
  [() => lab.initGtm(x, { sample: 'uniform', latent: [5, 5] }), 'invalid-option', /a count/],
  [
    () => lab.initGtm(x, { sample: 'uniform', latent: 5, centres: 6 }),
    'invalid-option',
    /only 5 latent points/,
  ],
  [
    () => lab.initGtm(x, { sample: 'gaussian', latentDim: 3 }),
    'invalid-option',
    /3 latent dimensions.* 2 columns/,
  ],
  [() => lab.initGtm(x, { maxIterations: 1 }), 'invalid-option', /not an option/],
  [() => lab.project(lab.fitGtm(x), x), 'invalid-model', /model.kind is undefined/],
  [() => lab.project({ ...map, mean: [1] }, x), 'invalid-model', /model.mean.length is 1/],
  [() => lab.project(map, records, { columns: ['b', 'a'] }), 'invalid-option', /the model's own/],
  [() => lab.landscape(map, x, [1, 2, 1 / 0, 4]), 'invalid-labels', /values\[2\] is Infinity/],
  [() => lab.sample(map, -1), 'invalid-option', /count is -1/],
  [() => toRows(x), 'invalid-table', /matrix is an array of 4/],
])('refusal %#: %s', expectRefusal);
