// Where a perceptron's separator crosses a box, for drawing it.

import { InitlabError } from '../errors.js';
import { isList, satisfying, shape } from '../input/checks.js';
import { featureCount, perceptronModel } from './model.js';
import type { Perceptron } from './types.js';

export type Point = [x: number, y: number];
type Interval = readonly [low: number, high: number];

/** In the table's own units: `x` is for its first feature, and `y` for its second. */
export interface Box {
  x: Interval;
  y: Interval;
}

const interval = satisfying<Interval>(
  'two finite numbers, the lower first',
  (value) =>
    isList(value) &&
    value.length === 2 &&
    Array.from(value).every(Number.isFinite) &&
    Number(value[0]) < Number(value[1]),
);

function checkIsStraight(model: Perceptron, sides: Interval[]): void {
  if (featureCount(model) !== 2 || model.classes.length !== 2)
    throw new InitlabError(
      'invalid-model',
      'model must have two features and two classes to have one line as its boundary',
    );
  const bent = model.fences?.find(
    ({ feature, low, high }) => sides[feature][0] < low || sides[feature][1] > high,
  );
  if (bent) {
    const name = JSON.stringify(model.features?.[bent.feature] ?? bent.feature);
    throw new InitlabError(
      'invalid-model',
      `model transforms ${name}, so its boundary bends inside the box; start it with standardize: true for a straight one`,
    );
  }
}

/** The separator's two ends in the box, with the second class on the left of the way from one to the other. */
export function boundary(perceptron: Perceptron, box: Box): [Point, Point] | null {
  const model = perceptronModel(perceptron, 'model', 'invalid-model');
  const { x, y } = shape<Box>({ x: interval, y: interval })(box, 'box', 'invalid-option');
  checkIsStraight(model, [x, y]);
  const [weightOfX, weightOfY, bias] = Array.from(model.weights.data);
  const anticlockwise: Point[] = [
    [x[0], y[0]],
    [x[1], y[0]],
    [x[1], y[1]],
    [x[0], y[1]],
  ];
  const scores = anticlockwise.map((corner) => weightOfX * corner[0] + weightOfY * corner[1] + bias);

  // A walk around the box leaves the positive side at one end of the separator, and enters it at the other.
  const crossing = (leavesPositive: boolean): Point | undefined => {
    const from = scores.findIndex((score, corner) => {
      const isNextPositive = scores[(corner + 1) % scores.length] > 0;
      return score > 0 === leavesPositive && isNextPositive !== leavesPositive;
    });
    if (from < 0) return undefined;
    const to = (from + 1) % scores.length;
    const share = scores[from] / (scores[from] - scores[to]);
    const along = (axis: number): number =>
      anticlockwise[from][axis] + share * (anticlockwise[to][axis] - anticlockwise[from][axis]);
    return [along(0), along(1)];
  };
  const start = crossing(true);
  const end = crossing(false);
  return start && end ? [start, end] : null;
}
