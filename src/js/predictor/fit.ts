import { type Call, type Steps, train } from '../call.js';
import { leavingOut, plainFields, readAside } from '../folds/aside.js';
import { findHoldOut } from '../folds/hold-out.js';
import { holdOutFields } from '../folds/options.js';
import { noticesBefore } from '../input/notices.js';
import { encodingFields, onProgress, readOptions, seed } from '../input/options.js';
import { entryFor } from '../schema/checks.js';
import { copyNewTable, type NewTable } from '../schema/new-table.js';
import type { NativeTable } from '../table/native.js';
import { openTable } from '../table/open.js';
import type { Matrix } from '../types.js';
import { taskName } from './model.js';
import type { CorePredictorFit, PredictorTrainingNative } from './native.js';
import { columnNames } from './question.js';
import { readTarget, type Target } from './target.js';
import type { ColumnImportance, FitPredictorOptions, PredictorFit, PredictorValidation } from './types.js';

const optionFields = { task: taskName, ...holdOutFields, seed, onProgress, ...encodingFields };

function pickRows(call: Call, { table, rows, cols }: NewTable, picked: number[]): NativeTable {
  if (picked.length === rows) return table;
  const copy = call.own(call.native.newTable('x', picked.length, cols));
  const [from, to] = [table.view(), copy.view()];
  for (const [place, row] of picked.entries())
    to.set(from.subarray(row * cols, (row + 1) * cols), place * cols);
  return copy;
}

function reordered({ rows, cols, data }: Matrix, order: number[]): Matrix {
  return { rows, cols, data: data.map((_, at) => data[order[Math.floor(at / cols)] * cols + (at % cols)]) };
}

/** The core counts only the rows that have a target, and gives them fold by fold. */
function inTableOrder(validation: CorePredictorFit['validation'], target: Target): PredictorValidation {
  const { rows, predictions, probabilities } = validation;
  const order = [...rows.keys()].sort((a, b) => rows[a] - rows[b]);
  const decode = (value: number) => target.classes?.[value] ?? value;
  return {
    ...validation,
    rows: order.map((at) => target.rows[rows[at]]),
    predictions: order.map((at) => decode(predictions[at])),
    actual: order.map((at) => decode(target.values[rows[at]])),
    ...(probabilities && { probabilities: reordered(probabilities, order) }),
  };
}

function ranked(columns: string[], shares: number[]): ColumnImportance[] {
  return columns.map((column, at) => ({ column, share: shares[at] })).sort((a, b) => b.share - a.share);
}

export function* fitPredictor(
  call: Call<PredictorTrainingNative>,
  x: unknown,
  givenTarget: unknown,
  givenOptions?: unknown,
): Steps<PredictorFit> {
  const options = readOptions<FitPredictorOptions>(givenOptions, optionFields);
  const opened = openTable('x', x);
  const aside = readAside('target', givenTarget, plainFields(opened, options.columns), opened.rows);
  const target = readTarget(call, aside, options);
  const { rows, values, classes, transform, isTransformInferred } = target;
  const { holders } = aside;
  const holdOut = findHoldOut(call, opened, options, {
    values,
    rows,
    areClasses: classes !== undefined,
    holders,
  });

  const withoutAsides = leavingOut([...holders, ...holdOut.unused], options);
  const copied = copyNewTable(call, x, withoutAsides, givenTarget, 'predictor');
  const table = pickRows(call, copied, rows);
  const trainer = call.native.predictorTrainer(
    table,
    {
      values,
      classes: classes?.length ?? 0,
      transform,
      isTransformInferred,
      holdOut: holdOut.core,
      seed: options.seed,
    },
    { ...copied.options, summary: call.own(table.summarize()) },
  );
  const { model: fitted, validation, importance, stopReason } = yield* train(call.own(trainer), options);

  const model = copied.describe(fitted);
  const task = classes ? 'classes' : 'number';
  const targetEntry = aside.key === undefined ? undefined : entryFor(model.schema, aside.key);
  if (targetEntry) targetEntry.task = task;
  for (const details of model.noticeDetails ?? []) details.rows = details.rows.map((row) => rows[row]);
  return {
    model: {
      kind: 'predictor',
      task,
      ...(aside.key !== undefined && { target: aside.key }),
      ...(classes && { classes }),
      ...model,
      ...noticesBefore(model, target.notices),
    },
    validation: { ...inTableOrder(validation, target), ...holdOut.report(validation.split) },
    importance: ranked([...new Set(columnNames(model, copied.cols))], importance),
    stopReason,
  };
}
