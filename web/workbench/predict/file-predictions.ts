// Predictions for the rows of a second file.

import { mean, range, sort } from 'd3-array';
import { type Column, type ColumnTable, cellAt, type Label, toColumn } from 'initlab';
import { counted, quoted } from '../../ui/format.js';
import type { FittedMap } from '../map/fit.js';
import { placeColumns } from '../map/results.js';
import { dataFor, type OpenTable } from '../open/open-table.js';
import { findColumn, knownRows } from '../table/columns.js';
import { describeUnseenLevels, matchColumns } from '../table/match.js';
import type { Feature } from '../table/types.js';
import { uniqueNames } from '../table/words.js';
import type { Job } from '../ui/activity.js';
import { amount, finePercent } from '../ui/numbers.js';
import type { Predictor } from './predictor.js';

/** A row of lower typicality is flagged, and so this share of ordinary rows is flagged by chance. */
export const UNUSUAL_BELOW = 0.01;

export interface FilePredictions {
  table: OpenTable;
  features: Feature[];
  predicted: Column;
  uncertainty: Column;
  /** The file's columns and then `predicted`, for the explorer. */
  whole: ColumnTable;
  /** The flagged rows, with the least typical first. */
  unusualRows: number[];
  /** The columns that the download adds to the file's own. */
  results: Column[];
  notices: string[];
}

/** If the new file has the label too, the predictions can be checked. */
function describeAccuracy(
  actual: Column | undefined,
  predicted: readonly Label[],
  isClasses: boolean,
): string[] {
  if (!actual || (!isClasses && actual.levels)) return [];
  const rows = knownRows(actual);
  if (rows.length === 0) return [];
  const opening = `This file gives ${quoted(actual.name)} for ${counted(rows.length, 'row')}`;
  if (isClasses) {
    const wrongRows = rows.filter((row) => `${cellAt(actual, row)}` !== `${predicted[row]}`);
    return [`${opening}, and ${finePercent(wrongRows.length / rows.length)} of their predictions differ.`];
  }
  const meanSquare = mean(rows, (row) => (actual.values[row] - Number(predicted[row])) ** 2) ?? 0;
  return [`${opening}, and the predictions miss by ${amount(Math.sqrt(meanSquare))}.`];
}

export async function predictForFile(
  table: OpenTable,
  { model, featureSet }: FittedMap,
  predictor: Predictor,
  labelName: string,
  job: Job,
): Promise<FilePredictions> {
  const features = matchColumns(featureSet.options.columns, model.levels, table.columns);
  const { x, whole } = await dataFor(table, features);
  const predictions = await predictor.predict(x, job);
  const lab = await job.lab();
  const projection = await lab.project(model, x, { signal: job.signal });

  const names = uniqueNames([...whole.columns.map(({ name }) => name), `predicted ${labelName}`]);
  const predicted = toColumn(names[names.length - 1], predictions.predicted);
  const { uncertainty } = predictions;
  const { typicality, logDensity } = projection;
  const rows = range(table.rows);
  const isUnusual = (row: number): boolean => (typicality?.[row] ?? 1) < UNUSUAL_BELOW;
  const flags = toColumn(
    'unusual',
    rows.map((row) => (isUnusual(row) ? 'yes' : 'no')),
  );
  return {
    table,
    features,
    predicted,
    uncertainty,
    whole: { rows: table.rows, columns: [...whole.columns, predicted] },
    unusualRows: sort(rows.filter(isUnusual), (row) => logDensity[row]),
    results: [predicted, uncertainty, ...(typicality ? [flags] : []), ...placeColumns(projection)],
    notices: [
      ...describeAccuracy(
        findColumn(whole, labelName),
        predictions.predicted,
        predictor.classes !== undefined,
      ),
      ...describeUnseenLevels(x, features),
    ],
  };
}
