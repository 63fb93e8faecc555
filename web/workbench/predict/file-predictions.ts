// Predictions for the rows of a second file.

import { mean } from 'd3-array';
import type { Label } from 'initlab';
import { counted, quoted } from '../../ui/format.js';
import { type FittedMap, type OpenTable, recordsFor } from '../inputs.js';
import { describeUnseen, placeColumns } from '../map/results.js';
import { matchColumns } from '../table/match.js';
import type { Feature } from '../table/records.js';
import type { Records } from '../table/types.js';
import { uniqueNames } from '../table/words.js';
import type { ResultColumn } from '../table/write.js';
import type { Job } from '../ui/activity.js';
import { amount, finePercent } from '../ui/numbers.js';
import type { Predictions, Predictor } from './predictor.js';

/** Of ordinary rows, this finePercent is flagged by chance. */
export const UNUSUAL_BELOW = 0.01;

export interface FilePredictions extends Predictions {
  table: OpenTable;
  features: Feature[];
  /** The file's rows, each with its prediction under `name`. */
  records: Records;
  name: string;
  /** The flagged rows, the least typical first. */
  unusual: number[];
  columns: ResultColumn[];
  notices: string[];
}

/** If the new file has the column too, the predictions can be checked. */
function describeCheck(records: Records, label: string, values: Label[], isClasses: boolean): string[] {
  const known = [...records.keys()].filter((row) =>
    isClasses ? (records[row][label] ?? null) !== null : typeof records[row][label] === 'number',
  );
  if (known.length === 0) return [];
  const miss = (row: number): number =>
    isClasses
      ? Number(`${records[row][label]}` !== `${values[row]}`)
      : (Number(records[row][label]) - Number(values[row])) ** 2;
  const error = mean(known, miss) ?? 0;
  const outcome = isClasses
    ? `${finePercent(error)} of their predictions differ`
    : `the predictions miss by ${amount(Math.sqrt(error))}`;
  return [`This file gives ${quoted(label)} for ${counted(known.length, 'row')}, and ${outcome}.`];
}

export async function forecast(
  table: OpenTable,
  { model, featureSet }: FittedMap,
  predictor: Predictor,
  label: string,
  job: Job,
): Promise<FilePredictions> {
  const features = matchColumns(featureSet.options.columns, model.levels, table.columns);
  const records = await recordsFor(table, features);
  const predictions = await predictor.predict(records, job);
  const projection = await (await job.lab()).project(model, records, { signal: job.signal });
  const { typicality, logDensity } = projection;
  const isUnusual = (row: number): boolean => (typicality?.[row] ?? 1) < UNUSUAL_BELOW;
  const name = uniqueNames([...Object.keys(records[0]), `predicted ${label}`]).at(-1) ?? '';
  const flags = { name: 'unusual', values: records.map((_, row) => (isUnusual(row) ? 'yes' : 'no')) };
  return {
    ...predictions,
    table,
    features,
    name,
    records: records.map((record, row) => ({ ...record, [name]: predictions.values[row] })),
    unusual: [...records.keys()].filter(isUnusual).sort((a, b) => logDensity[a] - logDensity[b]),
    columns: [
      { name, values: predictions.values },
      predictions.uncertainty,
      ...(typicality ? [flags] : []),
      ...placeColumns(projection),
    ],
    notices: [
      ...describeCheck(records, label, predictions.values, !!predictor.classes),
      ...describeUnseen(records, features),
    ],
  };
}
