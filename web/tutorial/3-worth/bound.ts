// The mistake bound of Block and Novikoff, extended to any start.

import { greatest, max, min } from 'd3-array';
import type { Perceptron } from 'initlab';
import type { Subset } from '../../elements/data/subset.js';

type Vector = number[];

/** What the bound needs to know of the data. Each point x with label y counts as y·(x, 1). */
export interface Geometry {
  /** The length of the longest point. */
  radius: number;
  /** How far the best separator, `direction`, keeps every point on its own side. */
  margin: number;
  direction: Vector;
}

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vector, b: Vector): Vector => a.map((entry, at) => entry - b[at]);
const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

/** The best separator is equally far from its one, two or three support points, so this tries every such set. */
function* candidates(points: Vector[]): Generator<Vector> {
  for (const [first, a] of points.entries()) {
    yield a;
    for (const [second, b] of points.slice(0, first).entries()) {
      const edge = minus(b, a);
      yield cross(edge, cross(a, edge));
      for (const c of points.slice(0, second)) {
        const normal = cross(edge, minus(c, a));
        yield dot(normal, a) > 0 ? normal : minus([0, 0, 0], normal);
      }
    }
  }
}

/** Measures the points in the units that `model` is trained in. */
export function geometryOf({ rows, labels }: Subset, model: Perceptron, standardize: boolean): Geometry {
  const { mean, scale } = unitsOf(model, standardize);
  const points = rows.map((row, index) =>
    [...row.map((cell, axis) => (cell - mean[axis]) / scale[axis]), 1].map(
      (entry) => entry * Number(labels[index]),
    ),
  );
  const marginOf = (toward: Vector): number =>
    (min(points, (point) => dot(toward, point)) ?? 0) / Math.hypot(...toward);
  const best = greatest(candidates(points), marginOf) as Vector;
  return {
    radius: max(points, (point) => Math.hypot(...point)) ?? 0,
    margin: marginOf(best),
    direction: best.map((entry) => entry / Math.hypot(...best)),
  };
}

/**
 * The most updates that training can make from a start w. After k of them the weights reach at least
 * u·w + k·rate·margin along the best direction u, yet their squared length is at most |w|² + k·(rate·radius)².
 */
export function mistakeBound(
  { radius, margin, direction }: Geometry,
  start: Perceptron,
  standardize: boolean,
  rate: number,
): number {
  const { mean, scale } = unitsOf(start, standardize);
  const [w1, w2, bias] = start.weights.data;
  const weights = [w1 * scale[0], w2 * scale[1], bias + w1 * mean[0] + w2 * mean[1]].map(
    (weight) => weight / rate,
  );
  // With the weights in units of the rate, this solves margin²·k² − 2·half·k − across² = 0 for k.
  const along = dot(direction, weights);
  const squaredAcross = Math.max(0, dot(weights, weights) - along ** 2);
  const half = radius ** 2 / 2 - along * margin;
  return Math.floor((half + Math.sqrt(half ** 2 + margin ** 2 * squaredAcross)) / margin ** 2);
}

function unitsOf(
  { mean, scale }: Perceptron,
  standardize: boolean,
): Record<'mean' | 'scale', ArrayLike<number>> {
  return standardize && mean && scale ? { mean, scale } : { mean: [0, 0], scale: [1, 1] };
}
