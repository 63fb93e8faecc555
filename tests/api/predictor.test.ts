import { load, restore, save, toColumns, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { mean } from '../support/averages.mjs';
import { real, vega } from '../support/real.mjs';
import { expectRefusal, noise } from '../support/tables.js';

const lab = await load();

const rootMeanSquare = (a, b) => Math.sqrt(mean(Array.from(a, (value, row) => (value - b[row]) ** 2)));
const shareWrong = (a, b) => mean(a.map((label, row) => label !== b[row]));
const coverage = ({ lower, upper }, y) =>
  mean(y.map((value, row) => lower[row] <= value && value <= upper[row]));

/** Normal features, and the target that `rule` makes of a row and one more normal draw. */
function made(rows, cols, rule, seed = 1) {
  const draws = noise(rows, cols + 1, seed);
  const x = draws.map((row) => row.slice(0, cols));
  return { x, y: x.map((row, at) => rule(row, draws[at][cols])) };
}

/** Fits to `rows` rows, and predicts 2,000 more. */
function trial(rows, cols, rule, options) {
  const { x, y } = made(rows, cols, rule);
  const fresh = made(2000, cols, rule, 77);
  const fit = lab.fitPredictor(x, y, options);
  return { ...fit, ...fresh, predicted: lab.predict(fit.model, fresh.x) };
}

const curved = ([a, b, c], e) => Math.sin(2 * a) + b * c + (b > 0 ? 0.6 : 0.15) * e;
const ring = ([a, b], e) => (a * a + b * b + 0.5 * e > 1.4 ? 'out' : 'in');
const numeric = trial(1000, 5, curved);
const binary = trial(1000, 4, ring);
const people = made(200, 3, ([a, b], e) => a + b + 0.5 * e).x.map(([a, b, c], row) => ({
  a,
  city: ['Oslo', 'Rome', 'Kyiv'][row % 3],
  b: row % 10 === 0 ? null : b,
  y: a + 2 * (row % 3) + 0.5 * c,
}));

describe('a number', () => {
  const { model, validation, predicted, x, y } = numeric;

  test('is predicted nearly as well as its noise allows, and validation says how well', () => {
    const error = rootMeanSquare(predicted.values, y);
    expect(error).toBeLessThan(1.2 * Math.sqrt((0.6 ** 2 + 0.15 ** 2) / 2));
    // The two samples' own noise differs by 5%, so each error is measured against its rows'.
    const noiseOf = (sample) =>
      rootMeanSquare(
        sample.x.map((row) => curved(row, 0)),
        sample.y,
      );
    const claimed = validation.error / noiseOf(made(1000, 5, curved));
    expect(Math.abs(claimed / (error / noiseOf(numeric)) - 1)).toBeLessThan(0.12);
    expect(validation.error).toBeCloseTo(rootMeanSquare(validation.predictions, validation.actual), 10);
    expect(validation.linear).toBeGreaterThan(2 * validation.error);
    expect(validation.baseline).toBeGreaterThan(validation.linear);
  });

  test('has intervals that cover nine in ten, and are wider where the noise is', () => {
    expect(Math.abs(coverage(predicted, y) - 0.9)).toBeLessThan(0.04);
    const widthWhere = (holds) =>
      mean(x.flatMap((row, at) => (holds(row[1]) ? [predicted.upper[at] - predicted.lower[at]] : [])));
    expect(widthWhere((b) => b > 0)).toBeGreaterThan(2 * widthWhere((b) => b < 0));
  });

  test('stays near the targets far outside the table', () => {
    const { values, lower, upper } = lab.predict(model, [Array(5).fill(1e100), [-1e9, 1e9, -1e9, 0, 0]]);
    const largest = Math.max(...validation.actual.map(Math.abs));
    for (const value of values) expect(Math.abs(value)).toBeLessThanOrEqual(1.5 * largest);
    for (const bound of [...lower, ...upper]) expect(Math.abs(bound)).toBeLessThan(3 * largest);
  });

  test('is the score of a plain network over the encoded rows', () => {
    const fitted = lab.fitPredictor(people, 'y').model;
    const layer = (weights, inputs) =>
      toRows(weights).map((unit) => inputs.reduce((sum, input, at) => sum + input * unit[at], unit.at(-1)));
    const { values } = lab.predict(fitted, people);
    toRows(lab.encode(fitted, people)).forEach((row, at) => {
      const hidden = layer(fitted.layers[0], row);
      for (const [unit, input, weight, bias] of toRows(fitted.cuts))
        hidden[unit] -= Math.max(weight * row[input] + bias, 0);
      const [score] = layer(
        fitted.layers[1],
        hidden.map((value) => Math.max(value, 0)),
      );
      expect(fitted.forNumber.mean + fitted.forNumber.scale * score).toBeCloseTo(values[at], 9);
    });
  });

  test('with a heavy tail is predicted in proportion, and never below zero', () => {
    const heavy = trial(800, 4, ([a, b], e) => Math.exp(1.5 * a + b + 0.3 * e));
    const misses = heavy.y.map((value, row) => Math.abs(Math.log(heavy.predicted.values[row] / value)));
    expect(misses.sort((a, b) => a - b)[1000]).toBeLessThan(0.3);
    expect(Math.min(...heavy.predicted.lower)).toBeGreaterThanOrEqual(0);
    expect(Math.abs(coverage(heavy.predicted, heavy.y) - 0.9)).toBeLessThan(0.04);
  });

  test('with a heavy tail and much noise is predicted by its mean, which beats guessing', () => {
    const noisy = trial(1500, 3, ([a], e) => Math.exp(0.6 * a + e));
    expect(Math.abs(mean(noisy.predicted.values) / mean(noisy.y) - 1)).toBeLessThan(0.15);
    expect(noisy.validation.error).toBeLessThan(noisy.validation.baseline);
  });

  test('that is linear in many columns, with much noise, loses little to a linear model', () => {
    const { x, y } = made(750, 100, (row, e) => 15 * mean(row) + e);
    const { error, linear } = lab.fitPredictor(x, y).validation;
    expect(error / linear).toBeLessThan(1.05);
  });

  test('is predicted no worse if every row is there four times', () => {
    const { x, y } = made(300, 8, ([a, b], e) => a + b + e);
    const errorOf = (times) =>
      lab.fitPredictor(Array(times).fill(x).flat(), Array(times).fill(y).flat()).validation.error;
    expect(errorOf(4) / errorOf(1)).toBeLessThan(1.05);
  });

  test('that is a linear function with little noise loses nothing to a linear model', () => {
    const line = trial(300, 6, ([a, b, c], e) => 3 * a - b + c + 0.02 * e);
    expect(rootMeanSquare(line.predicted.values, line.y)).toBeLessThan(0.02 * 1.12);
  });
});

describe('classes', () => {
  test('have calibrated probabilities, which are never 0 or 1', () => {
    const { predicted, y, model, validation } = binary;
    expect(Math.abs(validation.error - shareWrong(predicted.labels, y))).toBeLessThan(0.03);
    const chances = toRows(predicted.probabilities).map(([, out]) => out);
    for (const low of [0, 0.25, 0.5, 0.75]) {
      const rows = [...chances.keys()].filter((row) => chances[row] >= low && chances[row] < low + 0.25);
      const excess = mean(rows.map((row) => chances[row] - Number(y[row] === 'out')));
      // Three standard errors, at most.
      expect(Math.abs(excess)).toBeLessThan(1.5 / Math.sqrt(rows.length));
    }
    for (const chance of lab.predict(model, [[1e9, 1e9, 0, 0]]).probabilities.data) {
      expect(chance).toBeGreaterThan(0);
      expect(chance).toBeLessThan(1);
    }
  });

  test('that follow a few thresholds are learnt', () => {
    const rules = trial(1500, 8, ([a, b, c]) => (a > 0.5 && b < 0) || c > 1);
    expect(shareWrong(rules.predicted.labels, rules.y)).toBeLessThan(0.025);
  });

  test('of 3% are found', () => {
    const { predicted, y } = trial(1000, 5, ([a], e) => a + 0.2 * e > 1.92);
    expect(shareWrong(predicted.labels, y)).toBeLessThan(mean(y) / 2);
  });

  test('may be a hundred', () => {
    const centres = noise(100, 8, 5);
    const y = Array.from({ length: 500 }, (_, row) => `c${row % 100}`);
    const x = noise(500, 8).map((row, at) => row.map((value, j) => centres[at % 100][j] + 0.15 * value));
    const { validation, model } = lab.fitPredictor(x, y);
    expect(validation.error).toBeLessThan(0.05);
    expect(model.classes).toHaveLength(100);
  }, 60_000);

  test.each([
    ['wine', 0.04],
    ['cancer', 0.04],
  ])('of the %s table are predicted', (name, most) => {
    const { x, labels } = real[name]();
    expect(lab.fitPredictor(x, labels).validation.error).toBeLessThan(most);
  });
});

describe('validation', () => {
  const coin = made(150, 5, (_, e) => e > 0);
  const thrice = (list) => [...list, ...list, ...list];

  test('finds nothing in noise, even if rows repeat', () => {
    expect(lab.fitPredictor(coin.x, coin.y).validation.error).toBeGreaterThan(0.38);
    expect(lab.fitPredictor(thrice(coin.x), thrice(coin.y)).validation.error).toBeGreaterThan(0.38);
  });

  test('keeps groups together, and they are no feature', () => {
    const jitter = noise(450, 5, 9);
    const records = thrice(coin.x).map((row, at) => ({
      ...row.map((value, j) => value + 0.01 * jitter[at][j]),
      patient: at % 150,
      y: coin.y[at % 150],
    }));
    const byName = lab.fitPredictor(records, 'y', { groups: 'patient' });
    expect(byName.validation.error).toBeGreaterThan(0.38);
    expect(byName.model.columns).toEqual(['0', '1', '2', '3', '4']);
    const groups = records.map(({ patient }) => patient);
    expect(lab.fitPredictor(records, 'y', { groups })).toEqual(byName);
  });

  test('parts equal rows if the columns allow few others', () => {
    const { x, y } = made(400, 2, ([a, b]) => a > 0 !== b > 0);
    const { validation, model } = lab.fitPredictor(
      x.map((row) => row.map(Math.sign)),
      y,
    );
    expect(validation.error).toBe(0);
    expect(model.noticeCodes).toContain('few-possible-rows');
  });

  test("predicts a row the same whatever that row's own target is", () => {
    const { x, y } = made(200, 3, curved);
    // Swapping two targets keeps their mean and spread, which all folds share.
    const predictions = (targets) =>
      lab.fitPredictor(x, targets, { groups: y.map((_, row) => row >> 1) }).validation.predictions;
    const [before, after] = [predictions(y), predictions([y[1], y[0], ...y.slice(2)])];
    expect(after[0]).toBeCloseTo(before[0], 6);
    expect(after).not.toEqual(before);
  });
});

describe('importance', () => {
  test('ranks noise last, and sums to 1', () => {
    expect(
      numeric.importance
        .slice(3)
        .map(({ column }) => column)
        .sort(),
    ).toEqual(['3', '4']);
    expect(numeric.importance[3].share).toBeLessThan(0.01);
    expect(mean(numeric.importance.map(({ share }) => share))).toBeCloseTo(1 / 5, 12);
    expect(numeric.model.noticeCodes).not.toContain('gives-target-away');
  });

  test.each([
    ['penguins', 'Body Mass (g)'],
    ['cars', 'Miles_per_Gallon'],
  ])('ranks noise below the columns of %s that others can replace', (name, target) => {
    const records = vega(name);
    const draws = noise(records.length, 1);
    const { importance } = lab.fitPredictor(
      records.map((record, row) => ({ noise: draws[row][0], ...record })),
      target,
    );
    expect(importance.at(-1).column).toBe('noise');
  });

  test('has one entry for a category, and one for a vector', () => {
    const records = people.map((record, row) => ({
      vector: [Math.sin(row), Math.cos(row * row)],
      ...record,
    }));
    const columns = lab.fitPredictor(records, 'y').importance.map(({ column }) => column);
    expect(columns.slice(0, 2)).toEqual(['city', 'a']);
    expect(columns.slice(2).sort()).toEqual(['b', 'vector']);
  });

  test.each([
    ['a number', (y) => y, (y) => Math.exp(y / 3)],
    ['a class', (y) => (y > 2 ? 'high' : 'low'), (y) => (y > 2 ? 'H' : 'L')],
  ])('and a notice name a column that gives %s away', (_, target, leak) => {
    const records = people.map((record) => ({ ...record, y: target(record.y), leak: leak(record.y) }));
    const { model, importance } = lab.fitPredictor(records, 'y');
    expect(importance[0].column).toBe('leak');
    expect(model.noticeDetails[model.noticeCodes.indexOf('gives-target-away')].columns).toEqual(['leak']);
  });
});

describe('the table', () => {
  const fit = lab.fitPredictor(people, 'y');
  const targets = people.map(({ y }) => y);

  test('gives the same fit on every run and in any form, and another with a seed', () => {
    expect(lab.fitPredictor(toColumns(people), 'y')).toEqual(fit);
    expect(lab.fitPredictor(people, targets).model.layers).toEqual(fit.model.layers);
    expect(lab.fitPredictor(people, 'y', { seed: 1 }).model.layers).not.toEqual(fit.model.layers);
  });

  test('never lends its target as a feature', () => {
    const options = { columns: ['a', 'y'], schema: { y: { role: 'number' } } };
    expect(lab.fitPredictor(people, 'y', options).model.columns).toEqual(['a']);
    const holed = people.map((record, row) => ({ ...record, y: row === 3 ? null : record.y }));
    expect(
      lab.fitPredictor(
        holed,
        holed.map(({ y }) => y),
      ).model.columns,
    ).toEqual(['a', 'city', 'b']);
    const rows = people.map(({ a, y }) => [y, a]);
    const { model, importance } = lab.fitPredictor(rows, 0);
    expect(importance).toEqual([{ column: '1', share: 1 }]);
    expect(lab.predict(model, [[null, 0]]).values).toEqual(lab.predict(model, [[9, 0]]).values);
  });

  test.each([null, Number.NaN, -9999])('loses the rows whose target is %s', (none) => {
    const unknown = people.slice(0, 20).map((record) => ({ ...record, a: 50, y: none }));
    const { model, validation } = lab.fitPredictor([...unknown, ...people], 'y');
    expect(model.layers).toEqual(fit.model.layers);
    expect(validation.rows).toEqual(fit.validation.rows.map((row) => row + 20));
    expect(validation.actual).toEqual(targets);
    expect(model.noticeCodes).toContain('no-target');
  });

  test('may tell by its gaps', () => {
    const { x, y } = made(300, 2, (_, e) => e > 0);
    const holed = x.map((row, at) => (y[at] ? row.with(0, null) : row));
    expect(lab.fitPredictor(holed, y).validation.error).toBe(0);
  });

  test('may have 12 rows', () => {
    const few = trial(12, 2, ([a], e) => 2 * a + 0.2 * e);
    expect(rootMeanSquare(few.predicted.values, few.y)).toBeLessThan(0.8);
    expect(few.validation.rows).toHaveLength(12);
    const sides = trial(12, 2, ([a]) => a > 0);
    expect(shareWrong(sides.predicted.labels, sides.y)).toBeLessThan(0.25);
  });

  test('may have 1,000 columns', () => {
    const { x, y } = made(150, 1000, ([a, b], e) => 2 * a - 2 * b + 0.3 * e);
    const { validation, importance } = lab.fitPredictor(x, y, { onProgress: ({ step }) => step < 5 });
    expect(validation.error).toBeLessThan(validation.baseline / 2);
    expect(
      importance
        .slice(0, 2)
        .map(({ column }) => column)
        .sort(),
    ).toEqual(['0', '1']);
  }, 60_000);

  test('may be in any units, unscaled', () => {
    const { x, y } = made(150, 2, ([a], e) => a + 0.1 * e);
    for (const unit of [1e-60, 1e60]) {
      const scaled = x.map((row) => row.map((value) => value * unit));
      const { validation } = lab.fitPredictor(
        scaled,
        y.map((value) => value * unit),
        { standardize: false },
      );
      expect(validation.error / unit).toBeLessThan(0.13);
    }
  });

  test('has classes for a few whole numbers, unless the task says otherwise', () => {
    const grades = targets.map((y) => Math.round(y / 2));
    expect(lab.fitPredictor(people, grades).model).toMatchObject({
      task: 'classes',
      noticeCodes: expect.arrayContaining(['numbers-as-classes']),
    });
    expect(lab.fitPredictor(people, grades, { task: 'number' }).model.task).toBe('number');
  });

  test.each([
    [[people, targets.map(() => 4)], 'invalid-labels', /is 4 in every row/],
    [[people, targets.map((_, row) => `name ${row}`)], 'invalid-labels', /200 different values in 200 rows/],
    [[people, targets.map(() => null)], 'invalid-labels', /only gaps/],
    [[people, targets.with(5, 'n/a')], 'invalid-labels', /row 5 is "n\/a"/],
    [[people, targets.slice(1)], 'invalid-labels', /199 entries/],
    [[people, 'Y'], 'invalid-labels', /target is "Y"/],
    [[people, 'city', { task: 'number' }], 'invalid-labels', /needs numbers/],
    [[people, 'y', { groups: 'town' }], 'invalid-option', /groups is "town"/],
    [[people, 'y', { groups: targets.map(() => 1) }], 'too-few-rows', /no rows to hold aside/],
    [[people.slice(0, 4), 'y'], 'too-few-rows', /at least 5/],
    [[targets.map(() => [1]), targets], 'invalid-table', /no feature that varies/],
    [[noise(6, 2049), targets.slice(0, 6)], 'too-large', /limit is 2,048/],
    [[noise(603, 2), Array.from({ length: 603 }, (_, row) => `c${row % 201}`)], 'too-large', /limit is 200/],
  ])('is refused clearly (%#)', (args, code, message) => {
    expectRefusal(() => lab.fitPredictor(...args), code, message);
  });
});

test('progress counts every step, and a fit that is stopped still predicts', () => {
  const heard = [];
  expect(lab.fitPredictor(people, 'y', { onProgress: (progress) => heard.push(progress) }).stopReason).toBe(
    'converged',
  );
  expect(heard).toEqual(heard.map((_, at) => ({ step: at + 1, steps: heard.length })));
  for (const last of [1, 7, heard.length - 1]) {
    const { model, validation, stopReason } = lab.fitPredictor(people, 'y', {
      onProgress: ({ step }) => step < last,
    });
    expect([stopReason, model.noticeCodes.at(-1)]).toEqual(['stopped', 'stopped']);
    expect(validation.error).toBeLessThan(validation.baseline / 2);
    expect(lab.predict(model, people).values).toHaveLength(200);
  }
});

describe('a saved predictor', () => {
  test('is the same model, and one of 30 columns takes under 100 KB', () => {
    const wide = trial(300, 30, curved);
    for (const { model, x, predicted } of [wide, binary]) {
      const restored = restore(save(model), 'predictor');
      expect(restored).toStrictEqual(model);
      expect(lab.predict(restored, x)).toEqual(predicted);
    }
    expect(save(wide.model).length).toBeLessThan(100_000);
  });

  test('is refused if damaged, or if its parts disagree', () => {
    const { model, x } = numeric;
    const text = save(model);
    const { float32, length } = JSON.parse(text).model.layers[0].data;
    expectRefusal(() => restore(text.replace(float32, float32.slice(16))), 'damaged-file', /layers\[0\]/);
    expectRefusal(
      () => restore(text.replace(`"length":${length}`, '"length":1e12')),
      'damaged-file',
      /damaged array/,
    );
    for (const change of [
      { layers: model.layers.slice(1) },
      { flagged: [9] },
      { task: 'classes' },
      { bounds: { ...model.bounds, lowest: [0] } },
      { forNumber: { ...model.forNumber, spread: binary.model.layers } },
    ])
      expectRefusal(() => lab.predict({ ...model, ...change }, x), 'invalid-model', /^model\./);
    expectRefusal(() => lab.predict(lab.perceptronFrom([1, 2]), x), 'invalid-model', /"gtm", "predictor"/);
  });
});
