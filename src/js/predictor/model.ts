import type { ErrorCode } from '../errors.js';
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
import { baseFields, checkEncoding, checkShape, checkSize, columnCount, matrix } from '../input/model.js';
import { transformShape } from '../schema/checks.js';
import type { Matrix } from '../types.js';
import { checkCuts, cutsShape } from './cuts.js';
import { CYCLES } from './names.js';
import type { PredictorNative } from './native.js';
import type {
  Background,
  Calendar,
  ClassCalibration,
  Extrapolation,
  LevelStatistics,
  NumberCalibration,
  Predictor,
  UntransformedInput,
} from './types.js';

export const taskName = oneOf('classes', 'number');

const share = satisfying<number>(
  'a number between 0 and 1',
  (value) => typeof value === 'number' && value > 0 && value < 1,
);

const predictorShape = shape<Predictor>({
  kind: oneOf('predictor'),
  task: taskName,
  target: optional(text),
  classes: optional(classList),
  layers: listOf(matrix),
  cuts: cutsShape,
  forClasses: optional(shape<ClassCalibration>({ temperature: positive, smoothing: share })),
  forNumber: optional(
    shape<NumberCalibration>({
      mean: finite,
      scale: positive,
      transform: optional(transformShape),
      smearing: finite,
      lowest: finite,
      highest: finite,
      floor: finite,
      ceiling: finite,
      spread: listOf(matrix),
      quantile: notNegative,
    }),
  ),
  mean: numbers,
  scale: scales,
  bounds: shape({ lowest: numbers, highest: numbers }),
  flagged: listOf(integer(0)),
  untransformed: listOf(shape<UntransformedInput>({ column: integer(0), mean: finite, scale: positive })),
  calendars: listOf(shape<Calendar>({ column: integer(0), cycles: listOf(oneOf(...CYCLES)) })),
  levelStatistics: listOf(shape<LevelStatistics>({ column: integer(0), values: matrix })),
  extrapolation: shape<Extrapolation>({ slopes: numbers, uncertainties: numbers }),
  background: optional(
    shape<Background>({
      quantiles: matrix,
      mean: numbers,
      covariance: optional(matrix),
      learntFlags: listOf(integer(0)),
      prior: numbers,
    }),
  ),
  ...baseFields,
});

function cyclesOf({ calendars }: Predictor): Calendar['cycles'] {
  return calendars.flatMap(({ cycles }) => cycles);
}

function countInputs(model: Predictor, ofCycles: number): number {
  const { mean, flagged, untransformed, levelStatistics } = model;
  const ofLevels = levelStatistics.reduce((sum, { values }) => sum + values.cols, 0);
  return mean.length + flagged.length + untransformed.length + ofCycles + ofLevels;
}

/** Only the core knows how many inputs a cycle gives, so this completes `predictorModel` before each question. */
export function checkCycles(native: PredictorNative, model: Predictor): void {
  const ofCycles = cyclesOf(model).reduce((sum, cycle) => sum + native.cycleInputs(cycle), 0);
  checkSize(
    'invalid-model',
    'model.bounds.lowest.length',
    model.bounds.lowest.length,
    countInputs(model, ofCycles),
  );
}

/** Checks the parts that add inputs. */
function checkInputs(model: Predictor, name: string, code: ErrorCode): void {
  const { flagged, levelStatistics } = model;
  const features = model.mean.length;
  checkEncoding(model, features, name, code);
  listOf(integer(0, features - 1))(flagged, `${name}.flagged`, code);
  const column = integer(0, columnCount(model, features) - 1);
  for (const key of ['untransformed', 'calendars', 'levelStatistics'] as const) {
    for (const [at, part] of model[key].entries()) column(part.column, `${name}.${key}[${at}].column`, code);
  }
  for (const [at, { column, values }] of levelStatistics.entries()) {
    checkSize(
      code,
      `${name}.levelStatistics[${at}].values.rows`,
      values.rows,
      model.codings?.[column]?.pooled ?? 0,
    );
  }
}

function checkBackground(model: Predictor, inputs: number, name: string, code: ErrorCode): void {
  if (!model.background) return;
  const { quantiles, mean, covariance, learntFlags, prior } = model.background;
  const cols = columnCount(model, model.mean.length);
  checkSize(code, `${name}.quantiles.cols`, quantiles.cols, cols);
  model.levels?.forEach((levels, column) => {
    for (let at = column; levels && at < quantiles.data.length; at += cols)
      if (!(quantiles.data[at] in levels))
        refuse(code, `${name}.quantiles.data[${at}]`, quantiles.data[at], "a level's index");
  });
  checkSize(code, `${name}.mean.length`, mean.length, inputs);
  checkShape(code, `${name}.covariance`, covariance, inputs, inputs);
  listOf(integer(0, inputs - 1))(learntFlags, `${name}.learntFlags`, code);
  checkSize(code, `${name}.prior.length`, prior.length, model.classes?.length ?? 1);
}

export const predictorModel: Check<Predictor> = (value, name, code) => {
  const model = predictorShape(value, name, code);
  const { classes, forNumber, bounds, extrapolation } = model;
  const hasClasses = model.task === 'classes';
  for (const key of ['classes', 'forClasses', 'forNumber'] as const) {
    const isNeeded = hasClasses !== (key === 'forNumber');
    if (isNeeded !== key in model)
      refuse(code, `${name}.${key}`, model[key], `${isNeeded ? 'given' : 'left out'} for this task`);
  }
  checkInputs(model, name, code);
  const inputs = cyclesOf(model).length > 0 ? bounds.lowest.length : countInputs(model, 0);
  const checkLayers = (key: string, layers: Matrix[], outputs: number): void => {
    checkSize(code, `${name}.${key}.length`, layers.length, 2);
    checkSize(code, `${name}.${key}[0].cols`, layers[0].cols, inputs + 1);
    checkShape(code, `${name}.${key}[1]`, layers[1], outputs, layers[0].rows + 1);
  };
  checkLayers('layers', model.layers, classes ? weightRows(classes.length) : 1);
  checkCuts(model.cuts, model.layers[0], `${name}.cuts`, code);
  if (forNumber) checkLayers('forNumber.spread', forNumber.spread, 1);
  for (const [part, lists] of Object.entries({ bounds, extrapolation })) {
    for (const [key, list] of Object.entries(lists))
      checkSize(code, `${name}.${part}.${key}.length`, list.length, inputs);
  }
  checkBackground(model, inputs, `${name}.background`, code);
  return model;
};
