// The default map on tables that are skewed, long, repeated or partly unknown.

import { load, restore, save, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { mean } from '../support/averages.mjs';
import { generator, real } from '../support/real.mjs';
import { corners, curvedSheet, expectRefusal, mapCells, noise, table } from '../support/tables.js';

const lab = await load();
const placed = (model, x) => toRows(lab.project(model, x).positions);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const unusualShare = (model, x) => mean(lab.project(model, x).typicality.map((value) => +(value < 0.05)));

describe('the picture', () => {
  test.each([true, false, 'auto'])('has no pile of skewed rows, with standardize: %j', (standardize) => {
    const { normal } = generator(4);
    const x = Array.from({ length: 1000 }, normal).map((z) =>
      Array.from({ length: 5 }, () => Math.exp(1.3 * z + 0.6 * normal())),
    );
    const counts = new Map();
    for (const point of placed(lab.fitGtm(x, { standardize }).model, x)) {
      const square = point.map((value) => Math.floor(20 * value)).join();
      counts.set(square, (counts.get(square) ?? 0) + 1);
    }
    expect(Math.max(...counts.values())).toBeLessThan(0.04 * x.length);
  });

  test('does not show its grid', () => {
    const { x } = real.digits();
    const { model } = lab.fitGtm(x);
    // A coordinate's phase is 0 on a line of the grid. With no trace of that, the mean cosine would be 0.
    const phases = lab.project(model, x).positions.data.map((z) => Math.PI * (z + 1) * (model.grid[0] - 1));
    expect(Math.abs(mean(phases.map(Math.cos)))).toBeLessThan(0.2);
  });

  test('has positions that do not depend on the noise variance', () => {
    const x = curvedSheet(300, 5);
    const { model } = lab.fitGtm(x);
    expect(placed({ ...model, noiseVariance: 50 * model.noiseVariance }, x)).toEqual(placed(model, x));
  });

  test('gives a rare cluster in a long table its island', () => {
    const isRare = (i) => i % 2000 === 7;
    const x = noise(40_000, 6).map((row, i) => row.map((value, j) => value + (isRare(i) && j < 2 ? 6 : 0)));
    const { model } = lab.fitGtm(x, { layout: { landmarks: 1000 }, standardize: false });
    const points = placed(model, x);
    const rare = points.filter((_, i) => isRare(i));
    const intruders = points.filter(
      (point, i) => !isRare(i) && rare.some((at) => distance(at, point) < 0.03),
    );
    expect(intruders.length).toBeLessThan(rare.length / 4);
    // The island has the cluster's own share of the density, and not its share of the landmarks.
    const drawn = toRows(lab.sample(model, 20_000, { seed: 1 }));
    expect(drawn.filter(([a, b]) => a + b > 9).length).toBeLessThan(30);
  });

  test('has a sea that takes after its shore', () => {
    const { x } = corners(300, 3, 4);
    const { model } = lab.fitGtm(x);
    const toNearestRow = toRows(lab.reconstruct(model, model.latent)).map((node) =>
      Math.min(...x.map((row) => Math.hypot(...row.map((value, j) => value - node[j])))),
    );
    expect(median(toNearestRow)).toBeLessThan(1);
  });
});

describe('layout', () => {
  const { x } = corners(600, 4, 4);
  const landOf = (layout) => mean(lab.initGtm(x, { layout }).mixing.map((share) => +(share > 0)));

  test('has defaults that can be named', () => {
    const layout = { landmarks: 20_000, perplexity: 20, exaggeration: 1.35 };
    expect(lab.initGtm(x, { layout })).toEqual(lab.initGtm(x));
  });

  test('with fewer landmarks gives a smaller sheet', () => {
    expect(lab.initGtm(x, { layout: { landmarks: 200 } }).grid[0]).toBeLessThan(lab.initGtm(x).grid[0]);
  });

  test('with more exaggeration or perplexity gives a wider sea', () => {
    expect(landOf({ exaggeration: 4 })).toBeLessThan(0.75 * landOf({ exaggeration: 1 }));
    expect(landOf({ perplexity: 60 })).toBeLessThan(0.75 * landOf({ perplexity: 5 }));
  });

  test.each([
    [{ layout: 5 }, 'invalid-option', /layout is 5/],
    [{ layout: { steps: 5 } }, 'invalid-option', /not an option here/],
    [{ layout: { landmarks: 5 } }, 'invalid-option', /landmarks is 5/],
    [{ layout: { landmarks: 1e6 } }, 'too-large', /limit is 50,000/],
    [{ layout: { perplexity: Number.NaN } }, 'invalid-option', /perplexity/],
    [{ layout: { exaggeration: 0 } }, 'invalid-option', /exaggeration is 0/],
    [{ layout: {}, start: 'pca' }, 'invalid-option', /as layout is given/],
    [{ basis: 'spline' }, 'invalid-option', /basis/],
  ])('refuses %j', (options, code, message) => expectRefusal(() => lab.initGtm(x, options), code, message));
});

describe('typicality', () => {
  test.each([
    [2, 0],
    [5, 0],
    [3, 0.02],
  ])('is calibrated if each row comes %i times, with noise of %d', (copies, jitter) => {
    const shares = [1, 2, 3].map((seed) => {
      const { normal } = generator(seed);
      const x = noise(400, 8, seed).flatMap((row) => table(copies, 8, (_, j) => row[j] + jitter * normal()));
      return unusualShare(lab.fitGtm(x).model, noise(1000, 8, 9));
    });
    expect(Math.abs(median(shares) - 0.05)).toBeLessThan(0.03);
  });

  test('is calibrated for rows that lack a category of 50 levels', () => {
    const { uniform, normal } = generator(1);
    const record = () => ({ a: normal(), b: normal(), c: normal(), shop: `s${Math.floor(50 * uniform())}` });
    const model = restore(save(lab.fitGtm(Array.from({ length: 2000 }, record)).model));
    const fresh = Array.from({ length: 1000 }, record);
    for (const rows of [fresh, fresh.map((row) => ({ ...row, shop: null }))])
      expect(Math.abs(unusualShare(model, rows) - 0.05)).toBeLessThan(0.03);
  });

  test('is 0 for a row with no known cell', () => {
    const { model } = lab.fitGtm(curvedSheet(100, 3));
    expect([...lab.project(model, [[null, null, null]]).typicality]).toEqual([0]);
  });
});

test('training on shifted rows learns them, and reports their true likelihood', () => {
  const { x } = corners(400, 4, 4);
  const { model } = lab.fitGtm(x, { standardize: true });
  const shifted = mapCells(x, (value, j) => value + 5 * model.scale[j]);
  const likelihoodOf = (map, rows) => mean(lab.project(map, rows).logDensity);
  const run = lab.trainGtm(model, shifted);
  expect(run.logLikelihood[0]).toBeCloseTo(likelihoodOf(model, shifted), 6);
  expect(likelihoodOf(run.model, shifted)).toBeGreaterThan(likelihoodOf(model, x) - 1);
});

test('a preview of rows that alternate between two kinds has both', () => {
  const previews = [];
  const x = noise(400, 3).map((row, i) => [row[0] + 9 * (i % 2), row[1], row[2]]);
  lab.fitGtm(x, { preview: 100, onProgress: ({ rows }) => previews.push([...rows]) });
  expect(Math.abs(mean(previews[0].map((row) => row % 2)) - 0.5)).toBeLessThan(0.15);
  expect(previews[0]).toEqual(previews[0].toSorted((a, b) => a - b));
});

describe('sizes', () => {
  test('a neighbour start takes thousands of Gaussians', () => {
    const model = lab.initGtm(curvedSheet(200, 3), { start: 'neighbours', centres: [41, 41] });
    expect(model).toMatchObject({ basis: 'gaussian', centres: { rows: 41 * 41 } });
  });

  test('a table that is reduced may be both long and wide', () => {
    const [rows, cols] = [4001, 4001];
    const { uniform } = generator(1);
    const data = Float32Array.from({ length: rows * cols }, uniform);
    const options = { metric: 'cosine', reduce: 2, layout: { landmarks: 100 } };
    expect(lab.initGtm({ rows, cols, data }, options).reduction.axes.cols).toBe(cols);
  });

  test('a model that no string could hold is refused by save', () => {
    const model = lab.initGtm(noise(5, 4100), { latent: [100, 100], centres: [2, 2] });
    expectRefusal(() => save(model), 'too-large', /limit for a saved one/);
  });

  test('splines need their grid', () => {
    const x = curvedSheet(50, 3);
    expectRefusal(() => lab.project({ ...lab.initGtm(x), grid: undefined }, x), 'invalid-model', /grid/);
  });
});
