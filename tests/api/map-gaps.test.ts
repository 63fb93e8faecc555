// Maps of tables with gaps. tests/core/gtm holds the sums against a plain version.

import { load, restore, save, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { vega, withGaps } from '../support/real.mjs';
import {
  corners,
  curvedSheet,
  expectClose,
  expectRefusal,
  isFiniteThroughout,
  noise,
} from '../support/tables.js';

const lab = await load();

describe.each([{}, { reduce: 2 }, { start: 'pca' }, { start: 'pca', reduce: 3, standardize: true }])(
  'with %j',
  (options) => {
    const x = withGaps(curvedSheet(150, 4), 0.15);
    const { model } = lab.fitGtm(x, options);

    test("a gap's density is the integral over its cell, and with no regression its fill is the mean", () => {
      const [a, , c, d] = curvedSheet(1, 4)[0];
      const cells = Array.from({ length: 1201 }, (_, i) => -3 + 0.005 * i);
      const densities = lab
        .project(
          model,
          cells.map((b) => [a, b, c, d]),
        )
        .logDensity.map(Math.exp);
      const total = densities.reduce((sum, density) => sum + density, 0);
      const holed = [[a, null, c, d]];
      expectClose(Math.exp(lab.project(model, holed).logDensity[0]), total * 0.005, 1e-6);
      expectClose(
        lab.fill({ ...model, regression: undefined }, holed),
        [a, densities.reduce((sum, density, i) => sum + density * cells[i], 0) / total, c, d],
        1e-6,
      );
    });

    test('a row with no known cell is placed, and teaches nothing', () => {
      const blank = [null, undefined, Number.NaN, null];
      const projection = lab.project(model, [blank]);
      expect(isFiniteThroughout(projection)).toBe(true);
      expect(projection.logDensity[0]).toBeCloseTo(0, 7);
      expectClose(
        lab.reconstruct(lab.fitGtm([...x, blank], options).model, model.latent),
        lab.reconstruct(model, model.latent),
        1e-9,
      );
    });

    test('a row has the same bits alone and in a batch', () => {
      const batch = lab.project(model, x);
      const alone = x.map((row) => lab.project(model, [row]));
      expect(alone.flatMap(({ positions }) => [...positions.data])).toEqual([...batch.positions.data]);
      expect(alone.map(({ logDensity }) => logDensity[0])).toEqual([...batch.logDensity]);
    });
  },
);

test('landscapes and class maps skip the rows whose value is a gap', () => {
  const { x, labels } = corners(90, 3, 3);
  const { model } = lab.fitGtm(x);
  const holed = labels.map((label, i) => (i < 60 ? label : [null, undefined, Number.NaN][i % 3]));
  const some = x.slice(0, 60);
  const theirs = labels.slice(0, 60);
  expectClose(lab.landscape(model, x, holed).values, lab.landscape(model, some, theirs).values, 1e-12);
  const classes = lab.classMap(model, x, holed);
  expectClose(classes.probabilities, lab.classMap(model, some, theirs).probabilities, 1e-12);
  expect(classes.validation).toEqual({ error: 0, baseline: expect.closeTo(2 / 3), rows: 60 });
  expect(lab.predict(model, classes, x).labels).toEqual(labels);

  for (const paint of [lab.landscape, lab.classMap])
    expectRefusal(
      () =>
        paint(
          model,
          x,
          labels.map(() => null),
        ),
      'invalid-labels',
      /at least one/,
    );
  expectRefusal(() => lab.predict(model, x, x), 'invalid-labels', /result of landscape or classMap/);
  expectRefusal(
    () => lab.predict(lab.initGtm(x, { start: 'pca' }), classes, x),
    'invalid-labels',
    /probabilities.rows/,
  );
});

test.each([
  ['movies', 'MPAA Rating'],
  ['cars', 'Origin'],
  ['penguins', 'Species'],
])("vega's %s are mapped as they are, and predict %s", (name, target) => {
  const all = vega(name);
  const records = all.map(({ [target]: _, ...rest }) => rest);
  const { model } = lab.fitGtm(records);
  const filled = lab.fill(restore(save(model)), records);
  expect(isFiniteThroughout([lab.project(model, records), filled])).toBe(true);
  expect(toRows(filled)[0]).toHaveLength(model.features.length);
  const { validation } = lab.classMap(
    model,
    records,
    all.map((record) => record[target]),
  );
  expect(validation.error).toBeLessThan(validation.baseline - 0.02);
});

test('a noisy column is read from more nodes than a clean one', () => {
  const x = curvedSheet(500, 4);
  const { model } = lab.fitGtm(x);
  const [noisy, clean] = [noise(x.length, 1).flat(), x.map(([first]) => first)].map((values) =>
    lab.landscape(model, x, values),
  );
  expect(noisy.temperature).toBeGreaterThan(clean.temperature);
  expect(noisy.validation.error).toBeLessThan(1.05 * noisy.validation.baseline);
});
