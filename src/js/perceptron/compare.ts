import type { Call, Steps } from '../call.js';
import { integer, listOf, satisfying } from '../input/checks.js';
import { findSeparableClasses } from '../input/labels.js';
import { readOptions, seedOrFresh } from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyNewTable } from '../schema/new-table.js';
import { METHODS } from './names.js';
import type { PerceptronNative } from './native.js';
import { method, startFields, trainingFields, withKeep } from './options.js';
import type { CompareOptions, Comparison } from './types.js';

const DEFAULT_RUNS = 20;
const MAX_RUNS = 100_000;

const share = satisfying<number>(
  'a share of the rows, at least 0 and below 1',
  (value) => typeof value === 'number' && value >= 0 && value < 1,
);

export function* compareInitializers(
  call: Call<PerceptronNative>,
  x: unknown,
  labels: unknown,
  given?: unknown,
): Steps<Comparison> {
  const {
    methods = METHODS,
    runs = DEFAULT_RUNS,
    onProgress,
    ...options
  } = readOptions<CompareOptions>(given, {
    methods: listOf(method, 1),
    runs: integer(1, MAX_RUNS),
    holdOut: share,
    ...startFields,
    ...trainingFields,
  });
  const { table, rows, options: encoding } = copyNewTable(call, x, options, labels);
  const { codes } = findSeparableClasses(labels, rows);
  const seed = seedOrFresh(options.seed);
  const coreOptions = { ...withKeep(options), ...encoding, methods, seed };
  const comparison: Comparison = { seed, methods: methods.map((method) => ({ method, runs: [] })) };
  const runner = call.own(call.native.trialRunner(table, codes, coreOptions));
  for (let run = 0; run < runs; run++) {
    const trials = unwrap(runner.run(run));
    for (const [i, trial] of trials.entries()) comparison.methods[i].runs.push(trial);
    if (onProgress && (yield onProgress({ run: run + 1, runs })) === false) break;
  }
  return comparison;
}
