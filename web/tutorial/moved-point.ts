// What the challenges that ask for one point to be moved have in common.

import type { PerceptronMethod } from 'initlab';
import type { Subset } from '../elements/data/subset.js';
import type { PerceptronResult } from '../elements/perceptron/runs.js';

/** The rows that are not where the original has them. Adding or erasing a point displaces them all. */
export function displacedRows({ rows, labels }: PerceptronResult, original: Subset): number[] {
  const hasSamePoints = String(labels) === String(original.labels);
  const all = [...original.rows.keys()];
  return hasSamePoints ? all.filter((row) => String(rows[row]) !== String(original.rows[row])) : all;
}

export function wrongBy({ runs }: PerceptronResult, method: PerceptronMethod): number {
  return runs.find((run) => run.method === method)?.mistakes.length ?? 0;
}
