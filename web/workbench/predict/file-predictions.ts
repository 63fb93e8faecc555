// Predictions for the rows of a file that the predictor was not fitted to.

import { mean } from 'd3-array';
import { type Column, cellAt, type Predictor } from 'initlab';
import { findColumn, knownRows } from '../../table/columns.js';
import { counted, quoted } from '../../ui/format.js';
import { dataFor, type OpenTable } from '../open/open-table.js';
import { describeUnseenLevels, matchColumns } from '../table/match.js';
import type { Job } from '../ui/activity.js';
import { amount, finePercent } from '../ui/numbers.js';
import { type RowNames, rowNamesOf } from '../ui/row-names.js';
import { withoutCodes } from './fit.js';
import { type Predictions, predict } from './predictions.js';

export interface FilePredictions extends Predictions {
  table: OpenTable;
  rowNames: RowNames;
  notices: string[];
}

/** If the file has the predicted column too, the predictions can be checked. */
function describeAccuracy(actual: Column, predicted: Column, isClasses: boolean): string[] {
  const rows = knownRows(actual);
  if (rows.length === 0 || (!isClasses && actual.levels)) return [];
  const opening = `This file gives ${quoted(actual.name)} for ${counted(rows.length, 'row')}`;
  if (isClasses) {
    const wrongRows = rows.filter((row) => `${cellAt(actual, row)}` !== `${cellAt(predicted, row)}`);
    return [`${opening}, and ${finePercent(wrongRows.length / rows.length)} of their predictions differ.`];
  }
  const meanSquare = mean(rows, (row) => (actual.values[row] - predicted.values[row]) ** 2) ?? 0;
  return [`${opening}, and the predictions typically miss by ${amount(Math.sqrt(meanSquare))}.`];
}

/** `columns` are the model's, in its order. */
export async function predictForFile(
  table: OpenTable,
  model: Predictor,
  columns: readonly string[],
  job: Job,
): Promise<FilePredictions> {
  const features = matchColumns(columns, model.levels, table.columns);
  const { x, whole } = await dataFor(table, features);
  const predictions = await predict(model, x, job);
  const actual = findColumn(whole, model.target);
  const accuracy = actual
    ? describeAccuracy(await withoutCodes(actual, job), predictions.predicted, model.task === 'classes')
    : [];
  return {
    ...predictions,
    table,
    rowNames: rowNamesOf(table, whole),
    notices: [...accuracy, ...describeUnseenLevels(x, features)],
  };
}
