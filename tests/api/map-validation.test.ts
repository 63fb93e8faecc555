// What a landscape and a class map claim of their predictions must be true.

import { mean, median } from 'd3-array';
import { load, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { corners, errorShare, expectRefusal, generator, noise, vega } from '../support/tables.js';

const lab = await load();

test.each([
  [2, 0],
  [5, 0],
  [3, 0.02],
])('coin tosses cannot be predicted from %i copies of each row that differ by %d', (copies, jitter) => {
  const { normal } = generator(7);
  const distinct = noise(250, 6);
  const values = distinct.map(() => normal());
  const repeated = (list) => Array(copies).fill(list).flat();
  const x = repeated(distinct).map((row) => row.map((cell) => cell + jitter * normal()));
  const { model } = lab.fitGtm(x);
  expect(lab.classMap(model, x, repeated(values.map((value) => value > 0))).validation.error).toBeGreaterThan(
    0.4,
  );
  const { error, baseline } = lab.landscape(model, x, repeated(values)).validation;
  expect(error).toBeGreaterThan(0.95 * baseline);
});

test('rows that recur because few are possible do predict each other', () => {
  const x = Array.from({ length: 400 }, (_, row) => ({
    a: `a${row % 2}`,
    b: `b${(row >> 1) % 2}`,
    c: `c${(row >> 2) % 2}`,
  }));
  const labels = x.map((_, row) => (row ^ (row >> 1) ^ (row >> 2)) & 1);
  expect(lab.classMap(lab.fitGtm(x).model, x, labels).validation.error).toBe(0);
});

test('rows that alternate between two kinds are both validated', () => {
  const { uniform } = generator(3);
  const x = noise(4000, 2).map(([a, b], row) => [a + 10 * (row % 2), b]);
  const labels = x.map((_, row) => row % 2 === 1 && uniform() < 0.5);
  const { error } = lab.classMap(lab.fitGtm(x, { start: 'pca' }).model, x, labels).validation;
  expect(Math.abs(error - 0.25)).toBeLessThan(0.04);
});

test('another map of the same size is refused', () => {
  const { x, labels } = corners(90, 3, 3);
  const [own, other] = [x, noise(90, 3)].map((rows) => lab.fitGtm(rows, { start: 'pca' }).model);
  for (const painted of [lab.classMap(own, x, labels), lab.landscape(own, x, labels)])
    expectRefusal(() => lab.predict(other, painted, x), 'invalid-labels', /painted over another map/);
});

describe('on a map of all the penguins’ columns', () => {
  const penguins = vega('penguins');
  const { model } = lab.fitGtm(penguins);

  test.each([
    ['Species', lab.classMap, (bird) => bird.Species],
    ['Species', lab.classMap, (bird) => bird.Species.length * (bird.Species === 'Gentoo' ? -1 : 1)],
    ['Body Mass (g)', lab.landscape, (bird) => bird['Body Mass (g)']],
    ['Body Mass (g)', lab.landscape, (bird) => bird['Body Mass (g)'] && -Math.log(bird['Body Mass (g)'])],
  ])('painting %s claims no skill, however it is coded', (leakedBy, paint, read) => {
    const { validation } = paint(model, penguins, penguins.map(read));
    expect(validation).toEqual({
      error: validation.baseline,
      baseline: expect.any(Number),
      rows: 0,
      leakedBy,
    });
  });

  test('a row with no known cell, or only unseen levels, is flagged, and gets the average', () => {
    const blank = Object.fromEntries(Object.keys(penguins[0]).map((key) => [key, null]));
    const asked = [blank, { ...blank, Island: 'Atlantis' }, { ...blank, Island: 'Dream' }];
    const values = penguins.map((bird, row) => (bird.Species === 'Gentoo' ? 10 : 0) + (row % 2));
    const landscape = lab.landscape(model, penguins, values);
    expect(landscape.validation.leakedBy).toBeUndefined();
    const predicted = lab.predict(model, landscape, asked);
    expect(predicted.unknown).toEqual([true, true, false]);
    expect(Math.abs(predicted.values[0] - mean(values))).toBeLessThan(0.5);
    expect(lab.predict(model, lab.classMap(model, penguins, values), asked).unknown).toEqual(
      predicted.unknown,
    );
  });
});

test('a probability is never 0, nor surer than noisy labels allow', () => {
  const sureShares = [1, 2, 3].map((seed) => {
    const { uniform } = generator(seed);
    const { x, labels: clusters } = corners(1300, 8, 4);
    const labels = clusters.map((cluster) => (cluster % 2 === 0) !== uniform() < 0.1);
    const { model } = lab.fitGtm(x.slice(0, 300));
    const classes = lab.classMap(model, x.slice(0, 300), labels.slice(0, 300));
    const predicted = lab.predict(model, classes, x.slice(300));
    expect(Math.min(...predicted.probabilities.data)).toBeGreaterThan(0.001);
    expect(errorShare(predicted.labels, labels.slice(300))).toBeLessThan(0.2);
    // Every row has one chance in ten of the other class, so hardly any should be so sure.
    return mean(toRows(predicted.probabilities), (shares) => Number(Math.max(...shares) > 0.97));
  });
  expect(median(sureShares)).toBeLessThan(0.05);
});
