// What a predictor says of its own skill, and of rows that it knows less about.

import { median } from 'd3-array';
import { load, restore, save, toLayers, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { mean } from '../support/averages.mjs';
import { classCases, draws, numberCases } from '../support/fresh-rows.mjs';
import { vega } from '../support/real.mjs';
import { expectRefusal } from '../support/tables.js';

const lab = await load();

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const withoutAnswers = (rows) => rows.map(({ best, ...row }) => row);
const fitCase = (make, seed = 1) => lab.fitPredictor(withoutAnswers(make(draws(seed)).known), 'y');
const widths = ({ lower, upper }) => upper.map((bound, row) => bound - lower[row]);

describe('a rare class', () => {
  const { known, fresh } = classCases['loans of which 5% default'](draws(1));
  const { model, validation } = lab.fitPredictor(withoutAnswers(known.slice(0, 1500)), 'y');
  const chances = toRows(validation.probabilities).map(([, defaults]) => defaults);

  test('is predicted with skill, though the error is that of guessing', () => {
    expect(validation.error).toBeGreaterThan(0.9 * validation.baseline);
    expect(validation).toMatchObject({ hasSkill: true, split: 'random' });
    expect(validation.auc).toBeGreaterThan(0.68);
  });

  test('has the log loss and the AUC of its held-out probabilities', () => {
    const { actual, logLoss, auc } = validation;
    expect(mean(chances.map((chance, at) => -Math.log(actual[at] ? chance : 1 - chance)))).toBeCloseTo(
      logLoss,
      10,
    );
    const [good, bad] = [false, true].map((label) => chances.filter((_, at) => actual[at] === label));
    expect(mean(bad.map((a) => mean(good.map((b) => (1 + Math.sign(a - b)) / 2))))).toBeCloseTo(auc, 10);
  });

  test('is chosen from a threshold', () => {
    const { probabilities } = lab.predict(model, fresh);
    const threshold = probabilities.data[1];
    const expected = toRows(probabilities).map(([, defaults]) => defaults >= threshold);
    expect(lab.predict(model, fresh, { threshold }).labels).toEqual(expected);
    expectRefusal(() => lab.predict(model, fresh, { threshold: 5 }), 'invalid-option', /from 0 to 1/);
  });
});

test('luck does not pass for skill among thirty patients', () => {
  const lucky = times(16, (seed) => {
    const { normal, uniform } = draws(seed);
    const visits = times(30, (patient) => {
      const [traits, y] = [times(5, normal), uniform() < 0.5];
      return times(6, () => ({ patient_id: patient, ...traits.map((trait) => trait + 0.2 * normal()), y }));
    });
    return lab.fitPredictor(visits.flat(), 'y').validation.hasSkill;
  });
  expect(lucky.filter(Boolean).length).toBeLessThanOrEqual(1);
});

test('a heavy tail does not hide skill', () => {
  const { normal } = draws(1);
  const rows = times(300, () => normal()).map((a) => ({ a, y: Math.exp(2 * a + 0.2 * normal()) }));
  expect(lab.fitPredictor(rows, 'y').validation.hasSkill).toBe(true);
});

test('`linear` is the error of least squares on the columns as they are', () => {
  const { validation, model } = fitCase(numberCases['a sum of skewed amounts']);
  expect(model.fences.length).toBeGreaterThan(5);
  expect(validation.linear).toBeLessThan(0.12);
  expect(validation.error).toBeLessThan(1.05 * validation.linear);
  expect(Math.abs(validation.coverage - 0.9)).toBeLessThan(0.03);
});

test('one mistyped target moves no other prediction', () => {
  const { known, fresh } = numberCases['prices with noise in proportion'](draws(1));
  const rows = withoutAnswers(known.slice(0, 400));
  const { model } = lab.fitPredictor(rows.with(7, { ...rows[7], y: 1e9 }), 'y');
  const ratio = mean(lab.predict(model, fresh).values) / mean(fresh.map(({ best }) => best));
  expect(Math.abs(Math.log(ratio))).toBeLessThan(0.3);
});

describe('a dated table', () => {
  const rows = withoutAnswers(numberCases['growing sales with a weekly rhythm'](draws(1)).known);
  const { model, validation, importance } = lab.fitPredictor(rows, 'y');

  test('is scored on its future, unless `time` is false', () => {
    expect(validation).toMatchObject({ split: 'time', by: 'day' });
    expect(validation.rows[0]).toBeGreaterThanOrEqual(rows.length / 2);
    expect(importance[0].column).toBe('day');
    expect(model.noticeCodes).not.toContain('gives-target-away');
    expect(lab.fitPredictor(rows, 'y', { time: false }).validation.split).toBe('random');
  });

  test('has the cycles that it covers, which are saved', () => {
    expect(model.calendars).toEqual([{ column: 0, cycles: ['week', 'year'] }]);
    expect(restore(save(model))).toStrictEqual(model);
  });

  test('is refused if its cycles are not those of its weights', () => {
    const edited = { ...model, calendars: [{ column: 0, cycles: ['day', 'year'] }] };
    for (const question of ['predict', 'encode'])
      expectRefusal(() => lab[question](edited, rows), 'invalid-model', /the rest of the model needs/);
  });

  test('finds tomorrow familiar, and the next decade not', () => {
    const asked = ['2022-02-09', '2032-01-01'].map((day) => ({ day, offer: false }));
    expect(lab.predict(model, asked).unfamiliar).toEqual([[], ['day']]);
  });
});

test('a rate that drifts goes on drifting', () => {
  const { withChance, normal } = draws(1);
  const rows = times(4800, (at) => {
    const [day, a] = [new Date(Date.UTC(2024, 0, 1 + at / 16)), normal()];
    return { day, a, ...withChance(1 / (1 + Math.exp(4 - at / 1200 - a / 2))) };
  });
  const fresh = rows.slice(3600);
  const { model } = lab.fitPredictor(withoutAnswers(rows.slice(0, 3600)), 'y');
  const chances = toRows(lab.predict(model, fresh).probabilities).map(([, chance]) => chance);
  // With no trend, the ratio is 0.73.
  expect(Math.abs(mean(chances) / mean(fresh.map(({ best }) => best)) - 1)).toBeLessThan(0.15);
  const [last, later] = toRows(
    lab.contributions(model, [rows[3599], { ...rows[3599], day: rows[4799].day }]).values,
  );
  expect(later[0] - last[0]).toBeGreaterThan(0.1);
});

describe('under two years of dates', () => {
  const dayOf = (day) => new Date(Date.UTC(2021, 0, 4 + day));
  const season = (day) => 10 * Math.sin((2 * Math.PI * day) / 365);

  /** The median error over the attainable one, in the 60 days after 570. */
  function errorAfter(meanOn, spoil = () => {}) {
    const ratios = [1, 2, 3, 4, 5].map((seed) => {
      const { around } = draws(seed);
      const rows = times(630, (day) => ({ day: dayOf(day), ...around(100 + meanOn(day), 4) }));
      spoil(rows);
      const fresh = rows.slice(570);
      const { values } = lab.predict(lab.fitPredictor(withoutAnswers(rows.slice(0, 570)), 'y').model, fresh);
      return (
        Math.hypot(...fresh.map(({ y }, at) => y - values[at])) /
        Math.hypot(...fresh.map(({ y, best }) => y - best))
      );
    });
    return median(ratios);
  }

  // The change's anniversary is day 593.
  test('a change of level does not come again a year later', () => {
    expect(errorAfter((day) => 20 * (day > 228))).toBeLessThan(1.5);
    expect(errorAfter((day) => season(day) + 20 * (day > 228))).toBeLessThan(1.5);
  });

  test('a season and a trend go on', () => {
    expect(errorAfter((day) => season(day) + day / 20)).toBeLessThan(1.5);
  });

  test('a mistyped last target is no new level', () => {
    const mistype = (rows) => {
      rows[569].y *= 2;
    };
    expect(errorAfter(season, mistype)).toBeLessThan(1.5);
  });
});

describe('a row that is less known', () => {
  const { uniform, normal } = draws(2);
  const houses = times(500, (at) => {
    const [area, garden] = [Math.exp(7.3 + 0.35 * normal()), uniform() < 0.5];
    const y = 100 * area + 100_000 * garden + 20_000 * normal();
    // A gap here means a ruin.
    return at % 8 === 0 ? { area, garden: null, y: y - 80_000 } : { area, garden: garden ? 'Yes' : 'No', y };
  });
  const { model } = lab.fitPredictor(houses, 'y');
  const usual = { area: 1500, garden: 'Yes' };
  const asked = [
    usual,
    { ...usual, area: null },
    { ...usual, garden: 'yes' },
    { ...usual, area: 20_000 },
    { ...usual, area: -5 },
  ];
  const predicted = lab.predict(model, asked);

  test('has its unfamiliar columns named, and a wider interval', () => {
    expect(predicted.unfamiliar).toEqual([[], ['area'], ['garden'], ['area'], ['area']]);
    const [narrow, ...wide] = widths(predicted);
    for (const width of wide.slice(0, 3)) expect(width).toBeGreaterThan(1.5 * narrow);
    expect(lab.predict(model, houses.slice(1, 8)).unfamiliar.flat()).toEqual([]);
  });

  test("does not take an unseen level for what the table's gaps meant", () => {
    const [ruin] = lab.predict(model, [{ ...usual, garden: null }]).values;
    expect(Math.abs(ruin - 120_000)).toBeLessThan(20_000);
    expect(Math.abs(predicted.values[2] - 200_000)).toBeLessThan(20_000);
  });

  test('gets the same answer alone as among others', () => {
    asked.forEach((row, at) => {
      const alone = lab.predict(model, [row]);
      for (const key of ['values', 'lower', 'upper']) expect(alone[key][0]).toBe(predicted[key][at]);
    });
  });

  test("gets the mean or the classes' shares if nothing is known", () => {
    const [value] = lab.predict(model, [{ area: null, garden: null }]).values;
    expect(value).toBeCloseTo(mean(houses.map(({ y }) => y)), 6);
    const cars = vega('cars');
    const origins = lab.fitPredictor(cars, 'Origin').model;
    const blank = Object.fromEntries(origins.columns.map((column) => [column, null]));
    const [probabilities] = toRows(lab.predict(origins, [blank]).probabilities);
    origins.classes.forEach((origin, at) => {
      expect(probabilities[at]).toBeCloseTo(mean(cars.map(({ Origin }) => Origin === origin)), 10);
    });
    expectRefusal(() => lab.predict(origins, cars, { threshold: 0.3 }), 'invalid-option', /two classes/);
  });

  test('gets softer probabilities for a far value that matters', () => {
    const rows = times(300, () => normal()).map((a) => ({ a, b: normal(), y: a + 0.2 * normal() > 0 }));
    const far = [
      { a: 2, b: 0 },
      { a: 50, b: 0 },
    ];
    const [[, near], [, beyond]] = toRows(lab.predict(lab.fitPredictor(rows, 'y').model, far).probabilities);
    expect(near).toBeGreaterThan(0.97);
    expect(beyond).toBeGreaterThan(0.6);
    expect(beyond).toBeLessThan(0.9);
  });

  test("keeps its interval within reach of a skewed target's range", () => {
    const listings = times(500, () => times(3, normal)).map(([a, b, c]) => ({
      a,
      b,
      y: Math.min(Math.exp(4 + a + c * (1 + b / 3)), 1000),
    }));
    const { upper } = lab.predict(lab.fitPredictor(listings, 'y').model, [...listings, { a: 3, b: 30 }]);
    expect(Math.max(...upper)).toBeLessThanOrEqual(1500);
  });
});

test('toLayers refuses a target that single precision cannot hold', () => {
  const { normal } = draws(1);
  const rows = times(30, () => normal()).map((a) => ({ a, y: 1e40 * (a + 0.1 * normal()) }));
  expectRefusal(() => toLayers(lab.fitPredictor(rows, 'y').model), 'out-of-range', /single precision/);
});

describe('a predictor with cuts', () => {
  const { normal } = draws(1);
  const rows = times(60, () => times(2, normal)).map(([a, b]) => ({ a, b, y: a + b + normal() }));
  const fitted = lab.fitPredictor(rows, 'y').model;
  const matrixOf = (lists) => ({
    rows: lists.length,
    cols: lists[0].length,
    data: Float64Array.from(lists.flat()),
  });
  const inputs = fitted.bounds.lowest.length;
  // One unit, which is on where the first input is below 0 and the second above.
  const model = {
    ...fitted,
    layers: [matrixOf([[...Array(inputs).fill(0), 1]]), matrixOf([[1, 0]])],
    cuts: matrixOf([
      [0, 0, 1e4, 0],
      [0, 1, -1e4, 0],
    ]),
    background: { ...fitted.background, covariance: undefined },
  };
  const asked = [
    { a: -1, b: 1 },
    { a: 1, b: 1 },
    { a: -1, b: -1 },
    { a: null, b: -1 },
    { a: null, b: 1 },
  ];
  const { mean: low, scale } = model.forNumber;

  test('is on inside their box, and averages over a gap', () => {
    const scores = Array.from(lab.predict(model, asked).values, (value) => (value - low) / scale);
    for (const [at, score] of [1, 0, 0, 0].entries()) expect(scores[at]).toBeCloseTo(score, 12);
    expect(Math.abs(scores[4] - 0.5)).toBeLessThan(0.15);
  });

  test('is the same as three dense layers', () => {
    const apply = (row, { kernel, bias, activation }) =>
      Array.from(bias, (start, unit) => {
        const score = row.reduce((sum, input, at) => sum + input * kernel[at * bias.length + unit], start);
        return activation === 'relu' ? Math.max(score, 0) : score;
      });
    const { values } = lab.predict(model, asked);
    toRows(lab.encode(model, asked.slice(0, 3))).forEach((row, at) => {
      expect(toLayers(model).reduce(apply, row)[0]).toBeCloseTo(values[at], 5);
    });
  });

  test('is refused if a cut has no such unit or input', () => {
    for (const cut of [
      [1, 0, 1, 0],
      [0, inputs, 1, 0],
    ])
      expectRefusal(() => lab.predict({ ...model, cuts: matrixOf([cut]) }, asked), 'invalid-model', /cuts/);
  });
});
