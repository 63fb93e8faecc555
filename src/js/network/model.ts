import { InitlabError } from '../errors.js';
import {
  type Check,
  integer,
  isRecord,
  listOf,
  numbers,
  oneOf,
  optional,
  scales,
  shape,
} from '../input/checks.js';
import { classList, weightRows } from '../input/labels.js';
import { baseFields, checkEncoding, checkShape, checkSize, matrix } from '../input/model.js';
import { ACTIVATIONS } from './names.js';
import type { Network } from './types.js';

const MAX_HIDDEN_LAYERS = 100;
const MAX_UNITS = 2048;

export const activation = oneOf(...ACTIVATIONS);

export function checkHidden(hidden: readonly number[]): void {
  if (hidden.length > MAX_HIDDEN_LAYERS) {
    throw new InitlabError(
      'too-large',
      `the network has ${hidden.length} hidden layers; the limit is ${MAX_HIDDEN_LAYERS}`,
    );
  }
  const widest = Math.max(...hidden);
  if (widest > MAX_UNITS) {
    throw new InitlabError('too-large', `a hidden layer has ${widest} units; the limit is ${MAX_UNITS}`);
  }
}

type Uncentred = Omit<Network, 'mean' | 'scale'> & Partial<Pick<Network, 'mean' | 'scale'>>;

const networkShape = shape<Uncentred>({
  kind: oneOf('network'),
  classes: classList,
  activation,
  layers: listOf(matrix, 1),
  anchors: optional(matrix),
  mean: optional(numbers),
  scale: optional(scales),
  epoch: integer(0),
  ...baseFields,
});

export function featureCount({ layers }: Pick<Network, 'layers'>): number {
  return layers[0].cols - 1;
}

/** A network written by hand may leave out what only a table or training can give it. */
export const networkModel: Check<Network> = (value, name, code) => {
  const model = networkShape(
    isRecord(value) ? { standardize: false, epoch: 0, ...value } : value,
    name,
    code,
  );
  const { layers, classes } = model;
  integer(2)(layers[0].cols, `${name}.layers[0].cols`, code);
  const features = featureCount(model);
  const hidden = layers.slice(0, -1).map(({ rows }) => rows);
  checkHidden(hidden);
  hidden.forEach((units, at) => {
    checkSize(code, `${name}.layers[${at + 1}].cols`, layers[at + 1].cols, units + 1);
  });
  checkSize(
    code,
    `${name}.layers[${hidden.length}].rows`,
    layers[hidden.length].rows,
    weightRows(classes.length),
  );
  checkShape(code, `${name}.anchors`, model.anchors, 2 * layers[0].rows, features);
  checkEncoding(model, features, name, code);
  return { mean: new Float64Array(features), scale: new Float64Array(features).fill(1), ...model };
};
