import { type Call, type Steps, stepThrough } from '../call.js';
import { leavingOut, plainFields } from '../folds/aside.js';
import { type Grouping, readGroups } from '../folds/groups.js';
import { holdOutFields } from '../folds/options.js';
import {
  between,
  type Check,
  integer,
  isList,
  isRecord,
  listOf,
  notNegative,
  oneOf,
  refuse,
  satisfying,
} from '../input/checks.js';
import { withOwnSchema } from '../input/model.js';
import {
  columns,
  encodingFields,
  metric,
  onProgress,
  readOptions,
  seed,
  seedOrFresh,
} from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyNewTable } from '../schema/new-table.js';
import type { NativeTable } from '../table/native.js';
import { openTable } from '../table/open.js';
import { latentSample, readGtmAndRows } from './model.js';
import { BASES, STARTS } from './names.js';
import type { GtmNative } from './native.js';
import type {
  FitGtmOptions,
  Gtm,
  GtmTraining,
  InitGtmOptions,
  LayoutOptions,
  TrainGtmOptions,
} from './types.js';

const size: Check<number | number[]> = (value, name, code) =>
  isList(value) ? listOf(integer(2))(value, name, code) : integer(2)(value, name, code);

const preview = integer(0);

/** Fewer landmarks could not show the noise. The core has the upper limit. */
const LEAST_LANDMARKS = 100;
/** The neighbour graph's cost grows with the square of the perplexity. */
const MOST_PERPLEXITY = 100;
/** The layout begins at this exaggeration. */
const MOST_EXAGGERATION = 12;

const layout: Check<LayoutOptions> = (value, name, code) =>
  isRecord(value)
    ? readOptions<LayoutOptions>(value, {
        landmarks: integer(LEAST_LANDMARKS, 2 ** 31 - 1),
        perplexity: between(2, MOST_PERPLEXITY),
        exaggeration: between(1, MOST_EXAGGERATION),
      })
    : refuse(code, name, value, 'an object');

const startFields = {
  sample: latentSample,
  latent: size,
  centres: size,
  latentDim: integer(1),
  basis: oneOf(...BASES.filter((basis) => basis !== 'spline')),
  width: notNegative,
  prior: notNegative,
  start: oneOf(...STARTS),
  layout,
  groups: holdOutFields.groups,
  reduce: satisfying<'auto' | number | false>(
    '"auto", false or a whole number of at least 1',
    (value) => value === 'auto' || value === false || (Number.isSafeInteger(value) && (value as number) > 0),
  ),
  preview,
  onStartProgress: onProgress,
  metric,
  seed,
  ...encodingFields,
};

const trainingFields = { maxIterations: integer(0), tolerance: notNegative, preview, onProgress, columns };

/** The core takes a count as a list of one. */
function sides(options: InitGtmOptions, name: 'latent' | 'centres'): readonly number[] | undefined {
  const { sample = 'regular', [name]: value } = options;
  if (value === undefined) return undefined;
  if (sample !== 'regular') {
    return typeof value === 'number'
      ? [value]
      : refuse('invalid-option', name, value, `a count for a ${sample} sample`);
  }
  if (typeof value !== 'number' && (value.length === 1 || value.length === 2)) return value;
  refuse('invalid-option', name, value, '[n] or [nx, ny] for a regular sample');
}

interface Trainable {
  model: Gtm;
  table: NativeTable;
}

interface Started extends Trainable {
  wasStopped: boolean;
}

function groupsOf(x: unknown, { groups = false, columns }: InitGtmOptions): Grouping | undefined {
  if (groups === false) return undefined;
  const table = openTable('x', x);
  return readGroups(groups, plainFields(table, columns), table.rows, [...Array(table.rows).keys()]);
}

function* start(call: Call<GtmNative>, x: unknown, options: InitGtmOptions): Steps<Started> {
  const { sample = 'regular', reduce = 'auto', onStartProgress } = options;
  const { layout: neighbours, start = neighbours && 'neighbours' } = options;
  if (neighbours && start !== 'neighbours')
    refuse('invalid-option', 'start', start, '"neighbours" or left out, as layout is given');
  const grouping = groupsOf(x, options);
  const coreOptions = {
    ...options,
    groups: grouping?.firsts,
    start,
    neighbours,
    latent: sides(options, 'latent'),
    centres: sides(options, 'centres'),
    reduce: reduce === 'auto' ? undefined : Number(reduce),
    // A start that draws nothing from its seed gives the same model on every run, to the last field.
    seed:
      sample === 'regular' && options.start !== 'random' ? (options.seed ?? 0) : seedOrFresh(options.seed),
  };
  const {
    table,
    options: encoding,
    describe,
  } = copyNewTable(call, x, leavingOut(grouping?.keys ?? [], options), undefined, 'map');
  const starter = call.own(call.native.gtmStarter(table, { ...coreOptions, ...encoding }));
  const wasStopped = yield* stepThrough(starter, onStartProgress);
  const started = unwrap(starter.result());
  const model: Gtm = { kind: 'gtm', basisVariance: null, ...describe(started) };
  return { model, table, wasStopped };
}

/** Adds, or brings up to date, `nodes` and the `weights` that follow from reduced ones. */
function withNetlabFields(call: Call<GtmNative>, model: Gtm): Gtm {
  // They would be most of a neighbour map's size.
  if (model.start === 'neighbours') return model;
  return { ...model, ...unwrap(call.native.netlabFields(model)) };
}

function* runEm(
  call: Call<GtmNative>,
  { model, table }: Trainable,
  options: TrainGtmOptions,
): Steps<GtmTraining> {
  const trainer = call.own(call.native.gtmTrainer(model, table, options));
  const wasStopped = yield* stepThrough(trainer, options.onProgress);
  const run = unwrap(trainer.result());
  const trained = withOwnSchema({ ...model, ...run.model });
  return {
    ...run,
    model: withNetlabFields(call, trained),
    stopReason: wasStopped ? 'stopped' : run.stopReason,
  };
}

export function* initGtm(call: Call<GtmNative>, x: unknown, given?: unknown): Steps<Gtm> {
  const { model } = yield* start(call, x, readOptions<InitGtmOptions>(given, startFields));
  return withNetlabFields(call, model);
}

export function trainGtm(
  call: Call<GtmNative>,
  from: unknown,
  x: unknown,
  given?: unknown,
): Steps<GtmTraining> {
  const options = readOptions<TrainGtmOptions>(given, trainingFields);
  return runEm(call, readGtmAndRows(call, from, x, options), options);
}

export function* fitGtm(call: Call<GtmNative>, x: unknown, given?: unknown): Steps<GtmTraining> {
  const options = readOptions<FitGtmOptions>(given, { ...startFields, ...trainingFields });
  const started = yield* start(call, x, options);
  if (started.wasStopped)
    return {
      model: withNetlabFields(call, started.model),
      stopReason: 'stopped',
      iterations: 0,
      logLikelihood: [],
    };
  return yield* runEm(call, started, options);
}
