// The uniform starts, against the definitions in PyTorch's nn.Linear and Keras's initialisers.

import { load, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { noise } from '../support/tables.js';

const lab = await load();
const INPUTS = 40;
const UNITS = 2000;
const x = noise(20, INPUTS);
const labels = x.map((_, row) => row % 2);
const start = (options) =>
  lab.initNetwork(x, labels, { hidden: [UNITS], standardize: false, seed: 1, ...options });

function firstLayer(options) {
  const rows = toRows(start(options).layers[0]);
  return { weights: rows.flatMap((row) => row.slice(0, -1)), biases: rows.map((row) => row.at(-1)) };
}

/** Kolmogorov and Smirnov's test, at a level of 0.001. */
function expectUniformWithin(values, bound) {
  const shares = values.map((value) => (value / bound + 1) / 2).sort((a, b) => a - b);
  expect(shares[0]).toBeGreaterThanOrEqual(0);
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
  const distance = shares.reduce(
    (most, share, rank) => Math.max(most, Math.abs(share - rank / shares.length)),
    0,
  );
  expect(distance).toBeLessThan(1.95 / Math.sqrt(shares.length));
}

test.each([
  ['lecun', Math.sqrt(3 / INPUTS)],
  ['glorot', Math.sqrt(6 / (INPUTS + UNITS))],
  ['he', Math.sqrt(6 / INPUTS)],
])('uniform %s weights lie within ±%f, with no bias', (method, bound) => {
  const { weights, biases } = firstLayer({ method, distribution: 'uniform' });
  expectUniformWithin(weights, bound);
  expect(new Set(biases)).toEqual(new Set([0]));
});

test("PyTorch's weights and biases are uniform within ±1/√inputs", () => {
  const { weights, biases } = firstLayer({ method: 'pytorch' });
  expectUniformWithin(weights, 1 / Math.sqrt(INPUTS));
  expectUniformWithin(biases, 1 / Math.sqrt(INPUTS));
});

test('the default distribution is the normal one', () => {
  expect(start({ distribution: 'normal' })).toEqual(start({}));
});

test('a start that has no choice of distribution refuses one', () => {
  expect(() => start({ method: 'pairs', distribution: 'uniform' })).toThrow(/distribution is only for/);
});
