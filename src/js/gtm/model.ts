import type { Call } from '../call.js';
import {
  type Check,
  finite,
  integer,
  isRecord,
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
import { copyRowsFor, type ModelAndRows } from '../table/copy.js';
import type { Matrix, TableOptions } from '../types.js';
import { BASES, LATENT_SAMPLES } from './names.js';
import type { Gtm } from './types.js';

/** A map without what follows from the rest: `nodes`, and the `weights` of a reduced one. They are most of its size. */
export type BareGtm = Omit<Gtm, 'nodes' | 'weights'> & { weights?: Matrix };

export const latentSample = oneOf(...LATENT_SAMPLES);
export const basisKind = oneOf(...BASES);

export function bare<Model extends Record<string, unknown>>({ nodes: _, ...model }: Model): object {
  if (model.reduction) delete model.weights;
  return model;
}

const shares: Check<Float64Array> = (value, name, code) => {
  const list = numbers(value, name, code);
  let sum = 0;
  for (let i = 0; i < list.length; i++) sum += list[i] < 0 ? Number.NaN : list[i];
  return Math.abs(sum - 1) < 1e-6 ? list : refuse(code, name, value, 'shares of at least 0 that sum to 1');
};

const bareShape = shape<BareGtm>({
  kind: oneOf('gtm'),
  sample: latentSample,
  grid: optional(listOf(integer(2), 1)),
  latent: matrix,
  centres: matrix,
  basis: basisKind,
  basisVariance: (value, name, code) => (value === null ? null : positive(value, name, code)),
  weights: optional(matrix),
  mixing: optional(shares),
  reduction: optional(shape({ axes: matrix, variance: positive })),
  reducedWeights: optional(matrix),
  ordinary: optional(shape({ perFeature: finite, standings: numbers })),
  noiseVariance: positive,
  noiseFloor: positive,
  prior: notNegative,
  mean: numbers,
  scale: scales,
  logLikelihood: optional(finite),
  penalisedLikelihood: optional(finite),
  ...baseFields,
});

export const bareGtm: Check<BareGtm> = (value, name, code) => {
  const model = bareShape(isRecord(value) ? bare(value) : value, name, code);
  const { latent, centres, reduction, reducedWeights, ordinary } = model;
  const key = reduction ? 'reducedWeights' : 'weights';
  const weights = model[key] ?? refuse(code, `${name}.${key}`, undefined, 'an object');
  if (reducedWeights && !reduction) refuse(code, `${name}.reduction`, undefined, 'an object');
  if (model.basis === 'gaussian') positive(model.basisVariance, `${name}.basisVariance`, code);
  checkSize(code, `${name}.centres.cols`, centres.cols, latent.cols);
  checkShape(code, `${name}.${key}`, weights, centres.rows + 1, reduction?.axes.rows ?? weights.cols);
  checkSize(code, `${name}.mixing.length`, model.mixing?.length, latent.rows);
  optional(integer(1))(ordinary?.standings.length, `${name}.ordinary.standings.length`, code);
  checkSize(
    code,
    `the product of ${name}.grid`,
    model.grid?.reduce((a, b) => a * b),
    latent.rows,
  );
  checkEncoding(model, (reduction?.axes ?? weights).cols, name, code);
  return model;
};

export const gtmModel: Check<Gtm> = (value, name, code) => {
  const model = bareGtm(value, name, code);
  const { nodes, weights } = shape<Pick<Gtm, 'nodes' | 'weights'>>({ nodes: matrix, weights: matrix })(
    value,
    name,
    code,
  );
  checkShape(code, `${name}.nodes`, nodes, model.latent.rows, model.mean.length);
  checkShape(code, `${name}.weights`, weights, model.centres.rows + 1, model.mean.length);
  return { ...model, nodes, weights };
};

export function readGtm(model: unknown): BareGtm {
  return bareGtm(model, 'model', 'invalid-model');
}

export function readGtmAndRows(
  call: Call,
  given: unknown,
  x: unknown,
  options: TableOptions,
): ModelAndRows<BareGtm> {
  const model = readGtm(given);
  return copyRowsFor(call, model, model.mean.length, x, options);
}
