import type { Call } from '../call.js';
import type { ErrorCode } from '../errors.js';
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
  refuse,
  scales,
  shape,
} from '../input/checks.js';
import { baseFields, checkEncoding, checkShape, checkSize, matrix } from '../input/model.js';
import { copyRowsFor, type ModelAndRows } from '../schema/later-rows.js';
import type { TableOptions } from '../types.js';
import { BASES, LATENT_SAMPLES, NOISE_FLOOR_KINDS, SHEET_STARTS, TOLERANCE_RULES } from './names.js';
import type { Gtm } from './types.js';

export const latentSample = oneOf(...LATENT_SAMPLES);

const shares: Check<Float64Array> = (value, name, code) => {
  const list = numbers(value, name, code);
  let sum = 0;
  for (let i = 0; i < list.length; i++) sum += list[i] < 0 ? Number.NaN : list[i];
  return Math.abs(sum - 1) < 1e-6 ? list : refuse(code, name, value, 'shares of at least 0 that sum to 1');
};

/** A term that is further below the largest would underflow. */
const LARGEST_CUTOFF = 700;

const cutoff = between(1, LARGEST_CUTOFF);

const gtmShape = shape<Gtm>({
  kind: oneOf('gtm'),
  start: optional(oneOf(...SHEET_STARTS)),
  sample: latentSample,
  grid: optional(listOf(integer(2), 1)),
  latent: matrix,
  centres: matrix,
  basis: oneOf(...BASES),
  basisVariance: (value, name, code) => (value === null ? null : positive(value, name, code)),
  weights: optional(matrix),
  nodes: optional(matrix),
  mixing: optional(shares),
  reduction: optional(shape({ axes: matrix, variance: positive })),
  reducedWeights: optional(matrix),
  calibration: optional(
    shape<Required<Gtm>['calibration']>({
      perFeature: finite,
      heldOutScores: numbers,
      missingCategories: optional(listOf(shape({ feature: integer(0), shift: finite, scale: positive }))),
    }),
  ),
  regression: optional(
    shape({
      rows: integer(1),
      mean: numbers,
      covariance: numbers,
      quantiles: numbers,
      locality: between(0, 1),
    }),
  ),
  noiseVariance: positive,
  noiseFloor: positive,
  noiseFloorKind: optional(oneOf(...NOISE_FLOOR_KINDS)),
  prior: notNegative,
  mean: numbers,
  scale: scales,
  cutoff: optional(cutoff),
  landscapeCutoff: optional(cutoff),
  exactNodes: optional(integer(1, 2 ** 31 - 1)),
  leastSteepness: optional(notNegative),
  toleranceRule: optional(oneOf(...TOLERANCE_RULES)),
  logLikelihood: optional(finite),
  penalisedLikelihood: optional(finite),
  ...baseFields,
});

/** As in src/core/analysis/regression.h. */
const QUANTILE_BINS = 32;

function checkRegression(
  { regression, fences = [] }: Gtm,
  features: number,
  name: string,
  code: ErrorCode,
): void {
  const lengths = {
    mean: features,
    covariance: (features * (features + 1)) / 2,
    quantiles: QUANTILE_BINS * fences.length,
  };
  for (const key of ['mean', 'covariance', 'quantiles'] as const)
    checkSize(code, `${name}.regression.${key}.length`, regression?.[key].length, lengths[key]);
}

export const gtmModel: Check<Gtm> = (value, name, code) => {
  const model = gtmShape(value, name, code);
  const { latent, centres, reduction, reducedWeights, calibration } = model;
  const key = reduction ? 'reducedWeights' : 'weights';
  const weights = model[key] ?? refuse(code, `${name}.${key}`, undefined, 'an object');
  if (reducedWeights && !reduction) refuse(code, `${name}.reduction`, undefined, 'an object');
  if (model.basis === 'gaussian') positive(model.basisVariance, `${name}.basisVariance`, code);
  if (model.basis === 'spline') {
    checkSize(code, `${name}.grid.length`, model.grid?.length ?? 0, 2);
    checkSize(code, `${name}.latent.cols`, latent.cols, 2);
  }
  checkSize(code, `${name}.centres.cols`, centres.cols, latent.cols);
  checkShape(code, `${name}.${key}`, weights, centres.rows + 1, reduction?.axes.rows ?? weights.cols);
  checkSize(code, `${name}.mixing.length`, model.mixing?.length, latent.rows);
  optional(integer(1))(calibration?.heldOutScores.length, `${name}.calibration.heldOutScores.length`, code);
  checkSize(
    code,
    `the product of ${name}.grid`,
    model.grid?.reduce((a, b) => a * b),
    latent.rows,
  );
  const features = (reduction?.axes ?? weights).cols;
  checkEncoding(model, features, name, code);
  checkRegression(model, features, name, code);
  checkShape(code, `${name}.nodes`, model.nodes, latent.rows, features);
  checkShape(code, `${name}.weights`, model.weights, centres.rows + 1, features);
  return model;
};

export function readGtm(model: unknown): Gtm {
  return gtmModel(model, 'model', 'invalid-model');
}

export function readGtmAndRows(
  call: Call,
  given: unknown,
  x: unknown,
  options: TableOptions,
): ModelAndRows<Gtm> {
  const model = readGtm(given);
  return copyRowsFor(call, model, model.mean.length, x, options);
}
