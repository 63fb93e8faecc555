import type { Call, Steps } from '../call.js';
import { leavingOut } from '../folds/aside.js';
import { findHoldOut } from '../folds/hold-out.js';
import { holdOutFields } from '../folds/options.js';
import { integer, listOf, satisfying } from '../input/checks.js';
import { findSeparableClasses } from '../input/labels.js';
import { readOptions, seedOrFresh } from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyNewTable } from '../schema/new-table.js';
import { openTable } from '../table/open.js';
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
    ...holdOutFields,
    ...startFields,
    ...trainingFields,
  });
  const opened = openTable('x', x);
  const { codes } = findSeparableClasses(labels, opened.rows);
  // With no rows to hold out, there is nothing to infer.
  const wanted = options.holdOut
    ? options
    : { ...options, time: options.time ?? false, groups: options.groups ?? false };
  const holdOut = findHoldOut(call, opened, wanted, { values: codes, areClasses: true });
  const { table, options: encoding } = copyNewTable(call, x, leavingOut(holdOut.unused, options), labels);
  const seed = seedOrFresh(options.seed);
  const coreOptions = { ...withKeep(options), ...encoding, methods, seed };
  const comparison: Comparison = { seed, methods: methods.map((method) => ({ method, runs: [] })) };
  const runner = call.own(call.native.trialRunner(table, codes, holdOut.core, coreOptions));
  for (let run = 0; run < runs; run++) {
    const trials = unwrap(runner.run(run));
    for (const [i, trial] of trials.entries()) comparison.methods[i].runs.push(trial);
    if (onProgress && (yield onProgress({ run: run + 1, runs })) === false) break;
  }
  return options.holdOut ? { ...comparison, ...holdOut.report(unwrap(runner.split())) } : comparison;
}
