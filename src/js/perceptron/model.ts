import { type Check, flag, integer, numbers, oneOf, optional, scales, shape } from '../input/checks.js';
import { classList, weightRows } from '../input/labels.js';
import { baseFields, checkEncoding, checkShape, matrix } from '../input/model.js';
import { KEEPS } from './names.js';
import type { Perceptron, TrainingState } from './types.js';

export const keep = oneOf(...KEEPS);

const count = integer(0);

const perceptronShape = shape<Perceptron>({
  kind: oneOf('perceptron'),
  classes: classList,
  weights: matrix,
  anchors: optional(matrix),
  mean: optional(numbers),
  scale: optional(scales),
  training: optional(
    shape<TrainingState>({
      keep,
      rows: integer(1),
      epoch: count,
      position: count,
      mistakes: count,
      updates: count,
      converged: flag,
      current: optional(matrix),
      kept: optional(matrix),
      summed: count,
      held: count,
    }),
  ),
  ...baseFields,
});

export function featureCount({ weights }: Perceptron): number {
  return weights.cols - 1;
}

export const perceptronModel: Check<Perceptron> = (value, name, code) => {
  const model = perceptronShape(value, name, code);
  const rows = weightRows(model.classes.length);
  const features = integer(2)(model.weights.cols, `${name}.weights.cols`, code) - 1;
  checkShape(code, `${name}.weights`, model.weights, rows, features + 1);
  checkShape(code, `${name}.anchors`, model.anchors, model.classes.length, features);
  checkEncoding(model, features, name, code);
  const { training } = model;
  if (training) {
    integer(0, training.rows - 1)(training.position, `${name}.training.position`, code);
    checkShape(code, `${name}.training.current`, training.current, rows, features + 1);
    checkShape(code, `${name}.training.kept`, training.kept, rows, features + 1);
  }
  return model;
};
