// The checks of a landscape and a class map, which are a number and a class painted over a map's nodes.

import {
  type Check,
  finite,
  integer,
  listOf,
  notNegative,
  numbers,
  oneOf,
  positive,
  shape,
} from '../input/checks.js';
import { label } from '../input/labels.js';
import { checkShape, checkSize, matrix } from '../input/model.js';
import type { ClassMap, Landscape, Validation } from './types.js';

const validation = shape<Validation>({ error: finite, baseline: finite, rows: integer(0) });

/** The fields that `predict` reads. */
export const landscapeFields = {
  values: numbers,
  spreads: numbers,
  softness: positive,
  calibration: notNegative,
};
export const classMapFields = { classes: listOf(label, 1), probabilities: matrix, softness: positive };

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
