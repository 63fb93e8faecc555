import { readFileSync } from 'node:fs';
import { load, restore, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { mean, sum } from '../support/averages.mjs';
import { draws } from '../support/fresh-rows.mjs';
import { vega } from '../support/real.mjs';
import { expectClose, expectRefusal, fixtures } from '../support/tables.js';

const lab = await load();

const { normal, below } = draws(1);
const BONUS = { east: -2, north: 0, south: 2 };
const rows = Array.from({ length: 800 }, () => {
  const [a, b, c, d, noise] = Array.from({ length: 5 }, normal);
  const site = Object.keys(BONUS)[below(3)];
  return { a, b, c, d, site, noise, y: 3 * a + b * b + c * d + BONUS[site] + 0.1 * normal() };
});
const { model } = lab.fitPredictor(rows, 'y');
const penguins = vega('penguins');
const species = lab.fitPredictor(penguins, 'Species').model;

const totals = ({ base, values }) => toRows(values).map((row) => base + sum(row));

describe('contributions', () => {
  const odd = [
    { ...rows[0], a: null },
    { ...rows[1], site: 'west', b: null },
    { ...rows[2], a: 40 },
  ];
  const asked = [...odd, ...rows.slice(0, 100)];
  const found = lab.contributions(model, asked);

  test('are the Shapley values of the rule that made the table', () => {
    const terms = ({ a, b, c, d, site }) => [3 * a, b * b, (c * d) / 2, (c * d) / 2, BONUS[site], 0];
    const values = toRows(found.values).slice(odd.length);
    expect(found.columns).toEqual(['a', 'b', 'c', 'd', 'site', 'noise']);
    expect(found.base).toBeCloseTo(mean(rows.map(({ y }) => y)), 10);
    found.columns.forEach((_, column) => {
      const usual = mean(rows.map((row) => terms(row)[column]));
      const misses = values.map((row, at) => (row[column] - terms(rows[at])[column] + usual) ** 2);
      // The target's deviation is 3.8.
      expect(Math.sqrt(mean(misses))).toBeLessThan(0.2);
    });
  });

  describe('of forty related columns', () => {
    const weights = Array.from({ length: 40 }, (_, column) => (column < 10 ? 1 + column / 5 : 0));
    const x = Array.from({ length: 1000 }, () => {
      const shared = normal();
      return weights.map(() => shared + normal());
    });
    const termsOf = (row) => row.map((cell, column) => weights[column] * cell);
    const related = lab.fitPredictor(
      x,
      x.map((row) => sum(termsOf(row)) + 0.5 * normal()),
    ).model;

    test('are each column’s own term', () => {
      const usual = termsOf(weights.map((_, column) => mean(x.map((row) => row[column]))));
      const truths = x
        .slice(0, 50)
        .flatMap((row) => termsOf(row).map((term, column) => term - usual[column]));
      const { data } = lab.contributions(related, x.slice(0, 50)).values;
      expect(Math.hypot(...truths.map((truth, at) => data[at] - truth))).toBeLessThan(
        0.05 * Math.hypot(...truths),
      );
    });

    test('give the credit for a gap to the columns that it is guessed from', () => {
      const row = weights.map((_, column) => (column < 10 ? null : 2));
      const [shares] = toRows(lab.contributions(related, [row]).values);
      expect(shares.slice(0, 10)).toEqual(Array(10).fill(0));
      // The blank columns are expected near 2 as well, and their weights add up to 19.
      expect(sum(shares)).toBeGreaterThan(30);
      expect(shares.filter((share) => share > 0).length).toBeGreaterThan(25);
    });
  });

  test('add up to the prediction, and give a gap nothing and a trend to its column', () => {
    expectClose(totals(found), lab.predict(model, asked).values, 1e-12);
    const [blank, unseen, far] = toRows(found.values);
    expect([blank[0], unseen[1], unseen[4]]).toEqual([0, 0, 0]);
    expect(Math.abs(far[0] / 120 - 1)).toBeLessThan(0.1);
  });

  test('are the same alone as among other rows', () => {
    for (const at of [0, 1, 2, 50])
      expect(toRows(lab.contributions(model, [asked[at]]).values)[0]).toEqual(toRows(found.values)[at]);
  });

  test('add up to the probability of any class, by default the last', () => {
    const birds = penguins.slice(0, 20);
    const probabilities = toRows(lab.predict(species, birds).probabilities);
    species.classes.forEach((name, at) => {
      const expected = probabilities.map((row) => row[at]);
      expectClose(totals(lab.contributions(species, birds, { class: name })), expected, 1e-12);
    });
    expect(lab.contributions(species, birds)).toEqual(lab.contributions(species, birds, { class: 'Gentoo' }));
    expectRefusal(
      () => lab.contributions(species, birds, { class: 'Emperor' }),
      'invalid-option',
      /"Adelie"/,
    );
    expectRefusal(() => lab.contributions(model, rows, { class: 1 }), 'invalid-option', /predicts a number/);
  });

  test('count a vector as one column, and add up for a predictor of format 3', () => {
    const read = (name) => readFileSync(new URL(`saved/v3/${name}.json`, fixtures), 'utf8');
    const stored = restore(read('skewed-predictor'));
    const tables = JSON.parse(read('tables'), (_, value) => (value?.date ? new Date(value.date) : value));
    const x = tables[JSON.parse(read('answers'))['skewed-predictor'].table].x.slice(0, 20);
    const shares = lab.contributions(stored, x);
    expect(shares.columns).toEqual(stored.columns);
    expectClose(totals(shares), lab.predict(stored, x).values, 1e-12);
    expectRefusal(() => lab.effect(stored, x, 'shape'), 'invalid-option', /not of vectors/);
  });
});

describe('effect', () => {
  const some = rows.slice(0, 200);

  test('is the mean prediction as a number varies', () => {
    const { points, values } = lab.effect(model, some, 'b');
    const all = some.map(({ b }) => b);
    expect([points[0], points.at(-1)]).toEqual([Math.min(...all), Math.max(...all)]);
    const meanAt = (b) =>
      mean(
        lab.predict(
          model,
          some.map((row) => ({ ...row, b })),
        ).values,
      );
    expectClose(values, points.map(meanAt), 1e-12);
    expect(Math.abs(values[2] - values[16] - (points[2] ** 2 - points[16] ** 2))).toBeLessThan(0.2);
  });

  test('has a point for each level, and takes a class', () => {
    const { points, values } = lab.effect(model, some, 4);
    expect(points).toEqual(Object.keys(BONUS));
    expect(Math.abs(values[2] - values[0] - 4)).toBeLessThan(0.1);
    const adelie = lab.effect(species, penguins, 'Beak Length (mm)', { class: 'Adelie' }).values;
    expect(adelie[0] - adelie.at(-1)).toBeGreaterThan(0.4);
  });

  test("spans the table's range for a single row", () => {
    const { points } = lab.effect(model, [rows[0]], 'a');
    expect(points).toHaveLength(32);
    expect(points[0]).toBeCloseTo(Math.min(...rows.map(({ a }) => a)), 10);
  });

  test.each(['y', 'z', 6, 1.5, undefined])('refuses the column %s', (column) => {
    expectRefusal(() => lab.effect(model, some, column), 'invalid-option', /one of the model's columns/);
  });
});
