// The default map of two real tables, against goals taken from its peers. The sweep has more tables and more shuffles.

import { load, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { scoreMap } from '../support/map-scores.mjs';
import { GOALS, MNIST_SLICE_GOAL, medians, real, split } from '../support/real.mjs';

const lab = await load();

test.each([
  ['optical digits', () => real.digits(), GOALS.digits, 500],
  ['a slice of MNIST', () => real.mnist(180), MNIST_SLICE_GOAL, 100],
])('the map of %s keeps up with UMAP and t-SNE', (_, readTable, goal, trustProbes) => {
  const scores = medians(readTable(), 3, (table) => {
    const { x, labels, fresh } = split(table, goal.rows);
    const { model } = lab.fitGtm(x);
    const placed = (rows) => toRows(lab.project(model, rows).positions);
    return scoreMap({
      points: placed(x),
      labels,
      x,
      trustProbes,
      fresh: { ...fresh, points: placed(fresh.x) },
    });
  });
  for (const key of ['errors', 'newErrors']) expect(scores[key], key).toBeLessThanOrEqual(goal[key]);
  for (const key of ['trust', 'visible', 'separation'])
    expect(scores[key], key).toBeGreaterThanOrEqual(goal[key]);
});
