// What the default map does, on made-up tables. map-quality.test.ts has real ones.

import { readFileSync } from 'node:fs';
import { load, restore, save, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { mean } from '../support/averages.mjs';
import { neighbourErrors, trustworthiness } from '../support/quality.mjs';
import { vega } from '../support/real.mjs';
import {
  blobs,
  corners,
  curvedSheet,
  expectClose,
  expectRefusal,
  fixtures,
  mapCells,
  noise,
  readJson,
  table,
} from '../support/tables.js';

const lab = await load();
const mapOf = (x, options) => toRows(lab.project(lab.fitGtm(x, options).model, x).positions);
const distance = (a, b) => Math.hypot(...a.map((value, j) => value - b[j]));
const leastDistance = (points) =>
  Math.min(...points.flatMap((a, i) => points.slice(0, i).map((b) => distance(a, b))));

describe('the picture', () => {
  test.each([
    [100, 3],
    [100, 30],
    [100, 500],
    [250, 8],
    [600, 60],
  ])('unrolls a sheet and parts clusters in %i × %i', (rows, cols) => {
    const sheet = curvedSheet(rows, cols);
    expect(trustworthiness(sheet, mapOf(sheet))).toBeGreaterThan(0.97);
    const { x, labels } = corners(rows, cols, 6);
    expect(neighbourErrors(mapOf(x), labels)).toBeLessThanOrEqual(rows / 50);
  });

  test.each([
    [1e-60, 0],
    [1e-3, 0],
    [1e6, 0],
    [1e60, 0],
    [1, -500],
    [37, 1e4],
  ])('is the same scaled by %d and shifted by %d', (scale, shift) => {
    const x = curvedSheet(300, 5);
    expectClose(mapOf(mapCells(x, (value) => value * scale + shift)), mapOf(x), 1e-6);
  });

  test('has one dimension for rows on a line', () => {
    const model = lab.initGtm([1, 2, 4, 8, 9].map((t) => [t, 2 * t, 5 - t]));
    expect(model.latent.cols).toBe(1);
    expect(model.notices).toContainEqual(expect.stringMatching(/one line/));
  });

  test.each([3, 4, 7, 12, 18, 30])('gives %i rows distinct places, across the square', (rows) => {
    for (const cols of [2, 5, 100]) {
      const points = mapOf(noise(rows, cols, rows + cols));
      expect(leastDistance(points)).toBeGreaterThan(0.02);
      expect(Math.max(...points.map((point) => distance(point, points[0])))).toBeGreaterThan(0.8);
    }
  });

  test("parts the sixteen bacteria of Burtin's table", () => {
    const points = mapOf(vega('burtin').map((row) => [row.Penicillin, row.Streptomycin, row.Neomycin]));
    expect(leastDistance(points)).toBeGreaterThan(0.004);
  });

  test.each([3, 7, 20])('gives %i repeated one-hot rows a place each', (levels) => {
    const points = mapOf(table(levels * 9, levels, (i, j) => +(i % levels === j)));
    expect(leastDistance(points.slice(0, levels))).toBeGreaterThan(0.1);
  });

  test.each([
    [60, 1],
    [20, 10],
  ])('gives each pair of %i and %i levels a place of its own', (first, second) => {
    const pairs = first * second;
    const x = Array.from({ length: 5 * pairs }, (_, i) => ({
      a: `a${i % first}`,
      b: `b${Math.floor(i / first) % second}`,
    }));
    // Two pixels of a map that is 1,000 wide.
    expect(leastDistance(mapOf(x).slice(0, pairs))).toBeGreaterThan(0.004);
  });

  test.each([2, 3, 10, 100])('leaves noise of %i columns in one piece', (cols) => {
    const points = mapOf(noise(1000, cols));
    const reached = new Set([0]);
    for (const i of reached)
      for (const [j, other] of points.entries()) if (distance(points[i], other) < 0.1) reached.add(j);
    expect(reached.size).toBeGreaterThan(950);
  });
});

describe('the start', () => {
  const { x } = blobs(300, 5);

  test('is the same on every run, whatever the seed', () => {
    expect(lab.fitGtm(x)).toEqual(lab.fitGtm(x));
    expect(mapOf(x, { seed: 5 })).toEqual(mapOf(x));
  });

  test.each([
    { sample: 'regular' },
    { latent: [9, 9] },
    { centres: [3, 3] },
    { latentDim: 2 },
    { basis: 'gaussian' },
    { width: 1 },
  ])('is flat for a caller who gives %j', (options) => {
    expect(lab.initGtm(x, options)).toEqual(lab.initGtm(x, { ...options, start: 'pca' }));
  });

  test.each([
    { latent: [30, 20] },
    { centres: [8, 12] },
    { latentDim: 1 },
    { basis: 'tps' },
    { sample: 'uniform', seed: 1 },
    { prior: 0 },
  ])('finds islands on a sheet of %j, when asked for by name', (options) => {
    const { x, labels } = corners(200, 4, 4);
    const { model } = lab.fitGtm(x, { ...options, start: 'neighbours' });
    expect(model.mixing).toContain(0);
    expect(neighbourErrors(toRows(lab.project(model, x).positions), labels)).toBeLessThanOrEqual(2);
    expect(restore(save(model))).toStrictEqual(model);
  });

  test('reports its progress, with a preview, and changes nothing by it', () => {
    const starts = [];
    const iterations = [];
    const run = lab.fitGtm(x, {
      preview: 7,
      onStartProgress: (now) => starts.push(now),
      onProgress: (now) => iterations.push(now),
    });
    expect(run).toEqual(lab.fitGtm(x));
    const done = starts.map((now) => now.done);
    expect(done).toEqual([...new Set(done)].sort((a, b) => a - b));
    expect(done.at(-1)).toBe(1);
    expect([...new Set(starts.map((now) => now.stage))]).toEqual(['reduce', 'landmarks', 'layout', 'sheet']);
    const { rows, positions } = iterations.at(-1);
    expect(starts.at(-2)).toMatchObject({ rows, positions: { rows: 7, cols: 2 } });
    expect(positions).toEqual(
      lab.project(
        run.model,
        [...rows].map((row) => x[row]),
      ).positions,
    );
  });

  test.each([0, 0.4])('stopped past %d still gives a map', (limit) => {
    const run = lab.fitGtm(x, { onStartProgress: ({ done }) => done < limit });
    expect(run).toMatchObject({ stopReason: 'stopped', iterations: 0 });
    expect(lab.project(run.model, x).positions.rows).toBe(300);
  });

  test.each([
    [{ reduce: 6 }, 'invalid-option', /reduce is 6, but x has only 5/],
    [{ reduce: 257 }, 'too-large', /limit is 256/],
    [{ reduce: true }, 'invalid-option', /reduce is true/],
    [{ reduce: 1, latentDim: 2 }, 'invalid-option', /but reduce is 1/],
    [{ start: 'neighbours', sample: 'uniform', latentDim: 3 }, 'invalid-option', /1 or 2 dimensions/],
  ])('refuses %j', (options, code, message) => expectRefusal(() => lab.initGtm(x, options), code, message));
});

describe('the density', () => {
  test.each([50, 120, 500])('of %i normal rows holds for new ones', (rows) => {
    for (const seed of [1, 2, 3]) {
      const { logDensity } = lab.project(lab.fitGtm(noise(rows, 2, seed)).model, noise(2000, 2, 9));
      expect(mean([...logDensity])).toBeGreaterThan(-3.25);
    }
  });

  test.each([{}, { reduce: 2 }, { reduce: 2, standardize: true }, { reduce: 1 }])(
    'integrates to 1 with %j',
    (options) => {
      const x = mapCells(noise(150, 3), (value, j) => 5 + value * [1.5, 1, 0.7][j]);
      const ticks = Array.from({ length: 36 }, (_, i) => -2 + 0.4 * i);
      const grid = ticks.flatMap((a) => ticks.flatMap((b) => ticks.map((c) => [a, b, c])));
      const { logDensity } = lab.project(lab.fitGtm(x, options).model, grid);
      expect(logDensity.reduce((sum, value) => sum + Math.exp(value), 0) * 0.4 ** 3).toBeCloseTo(1, 2);
    },
  );

  test('is sampled only on the islands', () => {
    const { x } = corners(300, 3, 4);
    const drawn = toRows(lab.sample(lab.fitGtm(x).model, 500, { seed: 1 }));
    expect(Math.max(...drawn.map((row) => Math.min(...x.map((other) => distance(row, other)))))).toBeLessThan(
      3.5,
    );
  });
});

describe('a model', () => {
  test.each([
    [5, {}],
    [90, {}],
    [90, { standardize: true }],
    [5, { start: 'pca' }],
    [90, { start: 'pca', reduce: 6 }],
  ])('of %i columns with %j places each row no further away than its node', (cols, options) => {
    const x = curvedSheet(200, cols);
    const { model } = lab.fitGtm(x, options);
    const { positions, modes, nodeIndices } = lab.project(model, x);
    const latent = toRows(model.latent);
    const nodes = toRows(lab.reconstruct(model, model.latent));
    expect(toRows(modes)).toEqual([...nodeIndices].map((node) => latent[node]));
    const apart = (row, other) => Math.hypot(...row.map((value, j) => (value - other[j]) / model.scale[j]));
    const gains = toRows(lab.reconstruct(model, positions)).map(
      (near, i) => apart(x[i], nodes[nodeIndices[i]]) - apart(x[i], near),
    );
    expect(Math.min(...gains)).toBeGreaterThan(-1e-5);
    expect(mean(gains)).toBeGreaterThan(1e-3);
  });

  test.each([
    [5, 1],
    [5, 1e4],
    [90, 1],
    [90, 1e4],
  ])('of %i columns, one scaled by %d, is saved without its nodes', (cols, scale) => {
    const x = mapCells(curvedSheet(200, cols), (value, j) => 3 + value * (j === 1 ? scale : 1));
    x[7][0] = 1e6;
    const { model } = lab.fitGtm(x);
    expect(JSON.parse(save(model)).model).not.toHaveProperty('nodes');
    expect(restore(save(model))).toStrictEqual(model);
  });

  test('that is edited in place answers anew', () => {
    const x = curvedSheet(100, 3);
    const { model } = lab.fitGtm(x);
    const before = lab.project(model, x);
    model.weights.data[model.weights.data.length - 1] += 0.5;
    expect(lab.project(model, x).logDensity).not.toEqual(before.logDensity);
  });

  test("with the cosine metric ignores each row's length", () => {
    const { x, labels } = blobs(200, 80);
    const stretched = x.map((row, i) => row.map((value) => value * 2 ** (i % 9)));
    const { model } = lab.fitGtm(stretched, { metric: 'cosine' });
    const { positions } = lab.project(restore(save(model)), x);
    expect(positions).toEqual(lab.project(model, stretched).positions);
    expect(neighbourErrors(toRows(positions), labels)).toBe(0);
  });
});

describe("a model's named choices", () => {
  const x = curvedSheet(120, 6);
  const choicesOf = ({ start, cutoff, landscapeCutoff, noiseFloorKind, toleranceRule }) => ({
    start,
    cutoff,
    landscapeCutoff,
    noiseFloorKind,
    toleranceRule,
  });

  test.each([
    [{}, ['neighbours', 20, 20, 'validated', 'scaled']],
    [{ reduce: 3 }, ['neighbours', 20, 20, 'validated', 'scaled']],
    [{ start: 'neighbours', basis: 'gaussian' }, ['neighbours', 36, 36, 'validated', 'scaled']],
    [{ start: 'neighbours', basis: 'tps' }, ['neighbours', 36, 36, 'validated', 'scaled']],
    [{ start: 'pca' }, ['flat', 36, undefined, 'guard', 'fixed']],
    [{ start: 'pca', reduce: 3 }, ['flat', 20, undefined, 'guard', 'fixed']],
  ])('are made by the start, for %j', (options, choices) => {
    expect(Object.values(choicesOf(lab.initGtm(x, options)))).toEqual(choices);
  });

  test.each(['default-map', 'reduced-map', 'spline-neighbour-map', 'chosen-map', 'chosen-reduced-map'])(
    'of the stored %s are those that a new one would have',
    (name) => {
      const folder = new URL('saved/v2/', fixtures);
      const stored = restore(readFileSync(new URL(`${name}.json`, folder), 'utf8'));
      const { table } = readJson(new URL('answers.json', folder))[name];
      const { x: rows } = readJson(new URL('tables.json', folder))[table];
      const made = lab.initGtm(x, {
        start: stored.start ?? 'pca',
        basis: stored.basis,
        reduce: stored.reduction ? 3 : false,
      });
      // A run of no iterations writes out the defaults.
      expect(choicesOf(lab.trainGtm(stored, rows, { maxIterations: 0 }).model)).toEqual(choicesOf(made));
    },
  );

  test('do not follow from `mixing`', () => {
    const flat = lab.initGtm(x, { start: 'pca' });
    const mixing = new Float64Array(flat.latent.rows).fill(1 / flat.latent.rows);
    const plain = lab.trainGtm(flat, x);
    const weighted = lab.trainGtm({ ...flat, mixing }, x);
    expect(weighted.iterations).toBe(plain.iterations);
    expectClose(weighted.model.nodes, plain.model.nodes, 1e-9);
  });

  test.each([{ cutoff: 0 }, { cutoff: 800 }, { landscapeCutoff: -1 }, { start: 'pca' }])(
    'are refused if they are %j',
    (choice) => {
      const model = { ...lab.initGtm(x, { start: 'pca' }), ...choice };
      expectRefusal(() => lab.project(model, x), 'invalid-model', new RegExp(Object.keys(choice)[0]));
    },
  );
});
