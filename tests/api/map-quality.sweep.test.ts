// The default map on real tables, against goals taken from its peers. The layout is chaotic, so one
// order of the rows says little, and each goal is for the median over several.

import { load, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { scoreMap } from '../support/map-scores.mjs';
import { GOALS, hasOilFlow, medians, real, split, standardised, withGaps } from '../support/real.mjs';

const lab = await load();
const placed = (model, x) => toRows(lab.project(model, x).positions);
const share = (list, holds) => [...list].filter(holds).length / list.length;
const errorsOf = (x, labels) => scoreMap({ points: placed(lab.fitGtm(x).model, x), labels }).errors;

function scoreDefaultMap({ x, labels, fresh }) {
  const { model } = lab.fitGtm(x);
  const { typicality } = lab.project(model, fresh.x);
  const classes = lab.classMap(model, x, labels);
  const predicted = lab.predict(model, classes, fresh.x).labels;
  const wrongClasses = share(predicted, (label, i) => label !== fresh.labels[i]);
  return {
    ...scoreMap({ points: placed(model, x), labels, x, trustProbes: 500 }),
    wrongClasses,
    validationMiss: Math.abs(classes.validation.error - wrongClasses),
    flagged: share(typicality, (value) => value < 0.01),
    typicalityMiss: Math.abs(share(typicality, (value) => value < 0.5) - 0.5),
  };
}

function scoreNewRows({ x, labels, fresh }) {
  const { model } = lab.fitGtm(x);
  return scoreMap({ points: placed(model, x), labels, fresh: { ...fresh, points: placed(model, fresh.x) } });
}

// One map of MNIST takes as long as ten of the others.
const SHUFFLES = { mnist: 3, digits: 5, oil: 5, roll: 5 };
// The new rows are few, so their errors move by a point from one shuffle to the next.
const SHUFFLES_FOR_NEW_ROWS = 15;
// A class map should guess new rows nearly as well as their nearest neighbour does. Guessing gets two thirds or more wrong.
const MOST_WRONG_CLASSES = { mnist: 0.08, digits: 0.03, oil: 0.015, roll: 0.08 };

for (const [name, goal] of Object.entries(GOALS)) {
  const testTable = test.skipIf(name === 'oil' && !hasOilFlow);

  testTable(`${name} reaches its goals`, () => {
    const scores = medians(real[name](), SHUFFLES[name], (table) => scoreDefaultMap(split(table, goal.rows)));
    expect(scores.errors).toBeLessThanOrEqual(goal.errors);
    for (const key of ['trust', 'visible', 'separation'])
      expect(scores[key], key).toBeGreaterThanOrEqual(goal[key]);
    expect(scores.wrongClasses).toBeLessThanOrEqual(MOST_WRONG_CLASSES[name]);
    expect(scores.validationMiss).toBeLessThan(0.03);
    expect(scores.flagged).toBeLessThanOrEqual(0.05);
    expect(scores.typicalityMiss).toBeLessThan(0.12);
  });

  testTable(`${name} places new rows among their own class`, () => {
    const scores = medians(real[name](), SHUFFLES_FOR_NEW_ROWS, (table) =>
      scoreNewRows(split(table, goal.rows)),
    );
    expect(scores.newErrors).toBeLessThanOrEqual(goal.newErrors);
  });
}

test.each(['iris', 'penguins', 'wine', 'cancer'])('%s has no more errors than on a flat map', (name) => {
  const { excess } = medians(real[name](), 5, ({ x, labels }) => {
    const flat = toRows(lab.project(lab.fitGtm(x, { start: 'pca' }).model, x).means);
    return { excess: errorsOf(x, labels) - scoreMap({ points: flat, labels }).errors };
  });
  // The margin is three rows of iris, the smallest table.
  expect(excess).toBeLessThanOrEqual(0.021);
});

function meanSquaredDifference(a, b) {
  let sum = 0;
  let count = 0;
  for (let j = 0; j < a.length; j++) {
    const difference = a[j] - b[j];
    if (Number.isNaN(difference)) continue;
    sum += difference * difference;
    count++;
  }
  return sum / count || Number.POSITIVE_INFINITY;
}

/** What scikit-learn's KNNImputer does: the mean of the five nearest rows that have the cell. */
function imputed(x) {
  return x.map((row) => {
    const distances = x.map((other) => meanSquaredDifference(row, other));
    const nearest = [...x.keys()].sort((a, b) => distances[a] - distances[b]);
    return row.map((value, j) => {
      if (!Number.isNaN(value)) return value;
      const donors = nearest
        .slice(0, 60)
        .filter((i) => !Number.isNaN(x[i][j]))
        .slice(0, 5);
      return donors.reduce((sum, i) => sum + x[i][j], 0) / donors.length;
    });
  });
}

describe('with a fifth of the cells removed', () => {
  for (const name of ['wine', 'cancer', 'oil']) {
    test.skipIf(name === 'oil' && !hasOilFlow)(`${name} is filled and mapped well`, () => {
      const { fillRatio, excess } = medians(real[name](), 3, (table) => {
        const { x: raw, labels } = split(table, 1000);
        const x = standardised(raw);
        const holed = withGaps(x, 0.2);
        const truth = x.flat();
        const error = (filled) => Math.hypot(...filled.flat().map((value, at) => value - truth[at]));
        const { model } = lab.fitGtm(holed);
        return {
          fillRatio: error(toRows(lab.fill(model, holed))) / error(imputed(holed)),
          excess: scoreMap({ points: placed(model, holed), labels }).errors - errorsOf(x, labels),
        };
      });
      expect(fillRatio).toBeLessThan(1.08);
      expect(excess).toBeLessThan(0.05);
    });
  }

  test('a wide table is mapped nearly as well as when whole', () => {
    const { excess } = medians(real.mnist(80), 3, ({ x, labels }) => ({
      excess: errorsOf(withGaps(x, 0.2), labels) - errorsOf(x, labels),
    }));
    expect(excess).toBeLessThan(0.05);
  });
});

test.each([
  ['cancer', 0],
  ['cancer', 14],
  ['digits', 27],
  ['roll', 1],
])('about two thirds of new values lie within a deviation: %s, column %i', (name, column) => {
  const all = real[name]().x;
  const table = { x: all.map((row) => row.toSpliced(column, 1)), labels: all.map((row) => row[column]) };
  const { within } = medians(table, 3, (shuffled) => {
    const { x, labels, fresh } = split(shuffled, Math.round(all.length * 0.6));
    const { model } = lab.fitGtm(x);
    const { values, deviations } = lab.predict(model, lab.landscape(model, x, labels), fresh.x);
    expect(Math.min(...deviations)).toBeGreaterThan(0);
    return { within: share(values, (value, i) => Math.abs(value - fresh.labels[i]) <= deviations[i]) };
  });
  expect(Math.abs(within - 0.68)).toBeLessThan(0.08);
});

test.each(['iris', 'wine', 'cancer', 'digits'])(
  'a far row planted in %s is atypical, trained on or not',
  (name) => {
    const x = standardised(real[name]().x.slice(0, 600));
    for (const far of [8, 1e4]) {
      const planted = x[0].map((_, j) => (j % 3 === 0 ? -far : far));
      for (const rows of [x, [...x, planted]])
        expect(lab.project(lab.fitGtm(rows).model, [planted]).typicality[0]).toBeLessThan(0.01);
    }
  },
);
