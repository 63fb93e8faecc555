import {
  type Check,
  finite,
  integer,
  listOf,
  notNegative,
  numbers,
  oneOf,
  optional,
  positive,
  refuse,
  satisfying,
  scales,
  shape,
  text,
} from '../input/checks.js';
import { classList, weightRows } from '../input/labels.js';
import { baseFields, checkEncoding, checkShape, checkSize, matrix } from '../input/model.js';
import { transformShape } from '../schema/checks.js';
import type { Matrix } from '../types.js';
import type { ClassCalibration, NumberCalibration, Predictor } from './types.js';

export const task = oneOf('classes', 'number');

const share = satisfying<number>(
  'a number between 0 and 1',
  (value) => typeof value === 'number' && value > 0 && value < 1,
);

const predictorShape = shape<Predictor>({
  kind: oneOf('predictor'),
  task,
  target: optional(text),
  classes: optional(classList),
  layers: listOf(matrix),
  forClasses: optional(shape<ClassCalibration>({ temperature: positive, smoothing: share })),
  forNumber: optional(
    shape<NumberCalibration>({
      mean: finite,
      scale: positive,
      transform: optional(transformShape),
      lift: notNegative,
      lowest: finite,
      highest: finite,
      spread: listOf(matrix),
      reach: notNegative,
    }),
  ),
  mean: numbers,
  scale: scales,
  bounds: shape({ lowest: numbers, highest: numbers }),
  flagged: listOf(integer(0)),
  ...baseFields,
});

export const predictorModel: Check<Predictor> = (value, name, code) => {
  const model = predictorShape(value, name, code);
  const { classes, forNumber, flagged } = model;
  const features = model.mean.length;
  const hasClasses = model.task === 'classes';
  for (const key of ['classes', 'forClasses', 'forNumber'] as const) {
    const isNeeded = hasClasses !== (key === 'forNumber');
    if (isNeeded !== key in model)
      refuse(code, `${name}.${key}`, model[key], `${isNeeded ? 'given' : 'left out'} for this task`);
  }
  const checkLayers = (key: string, layers: Matrix[], outputs: number): void => {
    checkSize(code, `${name}.${key}.length`, layers.length, 2);
    checkSize(code, `${name}.${key}[0].cols`, layers[0].cols, features + flagged.length + 1);
    checkShape(code, `${name}.${key}[1]`, layers[1], outputs, layers[0].rows + 1);
  };
  checkLayers('layers', model.layers, classes ? weightRows(classes.length) : 1);
  if (forNumber) checkLayers('forNumber.spread', forNumber.spread, 1);
  for (const key of ['lowest', 'highest'] as const)
    checkSize(code, `${name}.bounds.${key}.length`, model.bounds[key].length, features);
  listOf(integer(0, features - 1))(flagged, `${name}.flagged`, code);
  checkEncoding(model, features, name, code);
  return model;
};
