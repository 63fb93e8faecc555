// The checks of a landscape and a class map, which are a number and a class painted over a map's nodes.

import { SPLITS } from '../folds/names.js';
import { fnv1a } from '../hash.js';
import {
  between,
  type Check,
  finite,
  integer,
  listOf,
  notNegative,
  numbers,
  oneOf,
  optional,
  positive,
  satisfying,
  shape,
  text,
} from '../input/checks.js';
import { label } from '../input/labels.js';
import { checkShape, checkSize, matrix } from '../input/model.js';
import type { Matrix } from '../types.js';
import type { ClassMap, Gtm, Landscape, Validation } from './types.js';

const validation = shape<Validation>({
  error: finite,
  baseline: finite,
  rows: integer(0),
  split: optional(oneOf(...SPLITS)),
  by: optional(text),
  groupedBy: optional(listOf(text)),
  leakedBy: optional(
    satisfying("a column's name or number", (value) => typeof value === 'string' || Number.isInteger(value)),
  ),
});

/** Two maps differ in nearly every weight, so this many tell them apart at no cost to a prediction. */
const WEIGHTS_SUMMED = 1024;

/** Hashes the bytes of some of a map's weights. */
export function checksumOf({ reducedWeights, weights }: Gtm): number {
  const { data } = (reducedWeights ?? weights) as Matrix;
  const count = Math.min(WEIGHTS_SUMMED, data.length);
  const some = Float64Array.from({ length: count }, (_, i) => data[Math.floor((i * data.length) / count)]);
  const bytes = new Uint8Array(some.buffer);
  return fnv1a(bytes.length, (at) => bytes[at]);
}

/** The fields that `predict` reads. */
export const landscapeFields = {
  map: integer(0),
  values: numbers,
  spreads: numbers,
  temperature: positive,
  calibration: notNegative,
};
export const classMapFields = {
  map: integer(0),
  classes: listOf(label, 1),
  probabilities: matrix,
  temperature: positive,
  labelSmoothing: between(0, 1),
};

const landscapeShape = shape<Landscape>({
  kind: oneOf('landscape'),
  mass: numbers,
  validation,
  ...landscapeFields,
});
const classMapShape = shape<ClassMap>({
  kind: oneOf('classMap'),
  mass: numbers,
  validation,
  ...classMapFields,
});

export const checkLandscape: Check<Landscape> = (value, name, code) => {
  const landscape = landscapeShape(value, name, code);
  for (const key of ['values', 'spreads'] as const)
    checkSize(code, `${name}.${key}.length`, landscape[key].length, landscape.mass.length);
  return landscape;
};

export const checkClassMap: Check<ClassMap> = (value, name, code) => {
  const classMap = classMapShape(value, name, code);
  checkShape(
    code,
    `${name}.probabilities`,
    classMap.probabilities,
    classMap.mass.length,
    classMap.classes.length,
  );
  return classMap;
};
