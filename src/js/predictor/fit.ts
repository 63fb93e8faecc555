import { type Call, type Steps, train } from '../call.js';
import { isList, satisfying } from '../input/checks.js';
import { noticesBefore } from '../input/notices.js';
import { encodingFields, onProgress, readOptions, seed } from '../input/options.js';
import { copyNewTable, type NewTable } from '../schema/new-table.js';
import type { NativeTable } from '../table/native.js';
import { openTable } from '../table/open.js';
import type { EncodingOptions } from '../types.js';
import { numberGroups, plainFields, readAside } from './aside.js';
import { task } from './model.js';
import type { CorePredictorFit, PredictorNative } from './native.js';
import { readTarget, type Target } from './target.js';
import type {
  ColumnImportance,
  ColumnOrList,
  FitPredictorOptions,
  PredictorFit,
  PredictorValidation,
} from './types.js';

const optionFields = {
  task,
  groups: satisfying<ColumnOrList<never>>(
    "a column's name or number, or an array",
    (value) => isList(value) || typeof value === 'string' || typeof value === 'number',
  ),
  seed,
  onProgress,
  ...encodingFields,
};

function leavingOut(keys: string[], options: EncodingOptions): EncodingOptions {
  const unused = Object.fromEntries(keys.map((key) => [key, { role: 'unused' } as const]));
  return {
    ...options,
    schema: { ...options.schema, ...unused },
    categorical: options.categorical?.filter((entry) => !keys.includes(entry as string)),
  };
}

function pickRows(call: Call, { table, rows, cols }: NewTable, picked: number[]): NativeTable {
  if (picked.length === rows) return table;
  const copy = call.own(call.native.newTable('x', picked.length, cols));
  const [from, to] = [table.view(), copy.view()];
  for (const [place, row] of picked.entries())
    to.set(from.subarray(row * cols, (row + 1) * cols), place * cols);
  return copy;
}

/** The core counts only the rows that have a target, and gives them fold by fold. */
function inTableOrder(
  { error, baseline, linear, rows, predictions }: CorePredictorFit['validation'],
  target: Target,
): PredictorValidation {
  const order = [...rows.keys()].sort((a, b) => rows[a] - rows[b]);
  const decode = (value: number) => target.classes?.[value] ?? value;
  return {
    error,
    baseline,
    linear,
    rows: order.map((at) => target.rows[rows[at]]),
    predictions: order.map((at) => decode(predictions[at])),
    actual: order.map((at) => decode(target.values[rows[at]])),
  };
}

function ranked(columns: string[], shares: number[]): ColumnImportance[] {
  return columns.map((column, at) => ({ column, share: shares[at] })).sort((a, b) => b.share - a.share);
}

export function* fitPredictor(
  call: Call<PredictorNative>,
  x: unknown,
  givenTarget: unknown,
  givenOptions?: unknown,
): Steps<PredictorFit> {
  const options = readOptions<FitPredictorOptions>(givenOptions, optionFields);
  const opened = openTable('x', x);
  const fields = plainFields(opened, options.columns);
  const aside = readAside('target', givenTarget, fields, opened.rows);
  const groups =
    options.groups === undefined ? undefined : readAside('groups', options.groups, fields, opened.rows);
  const target = readTarget(call, aside, options);
  const { rows, values, classes, transform, isTransformInferred } = target;

  const unused = [...aside.holders, ...(groups?.holders ?? [])];
  const copied = copyNewTable(call, x, leavingOut(unused, options), givenTarget);
  const table = pickRows(call, copied, rows);
  const trainer = call.native.predictorTrainer(
    table,
    {
      values,
      classes: classes?.length ?? 0,
      transform,
      isTransformInferred,
      groups: groups && numberGroups(groups, rows),
      seed: options.seed,
    },
    { ...copied.options, summary: call.own(table.summarize()) },
  );
  const { model: fitted, validation, stopReason } = yield* train(call.own(trainer), options);

  const model = copied.describe(fitted);
  for (const details of model.noticeDetails ?? []) details.rows = details.rows.map((row) => rows[row]);
  const used = Object.entries(model.schema ?? {}).flatMap(([key, { role }]) =>
    role === 'unused' ? [] : [key],
  );
  return {
    model: {
      kind: 'predictor',
      task: classes ? 'classes' : 'number',
      ...(aside.key !== undefined && { target: aside.key }),
      ...(classes && { classes }),
      ...model,
      ...noticesBefore(model, target.notices),
    },
    validation: inTableOrder(validation, target),
    importance: ranked(model.columns ?? used, validation.importance),
    stopReason,
  };
}
