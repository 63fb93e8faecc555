// Fits a predictor to the open table.

import type { Column, ColumnTable, Label, PredictorFit } from 'initlab';
import { cellsOf, findColumn } from '../../table/columns.js';
import { featureSetOf, type Inputs, labelIn } from '../inputs.js';
import { dataFor } from '../open/open-table.js';
import type { Job } from '../ui/activity.js';
import { groupColumn } from './groups.js';

/** A predictor, and what it was fitted to. */
export interface Fit extends PredictorFit<Label> {
  inputs: Inputs;
  x: ColumnTable;
  label: Column;
}

/** A code such as −9999 becomes a gap. */
export async function withoutCodes(column: Column, job: Job): Promise<Column> {
  if (column.levels) return column;
  const lab = await job.lab();
  const schema = await lab.inferSchema({ rows: column.values.length, columns: [column] });
  const { missing } = schema[column.name];
  return { ...column, values: column.values.map((value) => (missing.includes(value) ? Number.NaN : value)) };
}

export async function fitPredictor(inputs: Inputs, job: Job): Promise<Fit> {
  const group = groupColumn(inputs);
  // A row is never predicted from its own group, so the group's name could only mislead.
  const roles = inputs.roles.map((role, index) => (inputs.table.columns[index] === group ? 'unused' : role));
  const { table, features, options } = featureSetOf({ ...inputs, roles });
  const data = await dataFor(table, features);
  const label = await withoutCodes(labelIn(data, inputs), job);
  const lab = await job.lab();
  const fit = await lab.fitPredictor(data.x, cellsOf(label), {
    ...options,
    task: inputs.labelHolds === 'classes' ? 'classes' : 'number',
    groups: group && cellsOf(findColumn(data.whole, group.name) ?? group),
    signal: job.signal,
    onProgress: ({ step, steps }) => job.report('Learning, and testing on rows held aside…', step / steps),
  });
  return { ...fit, model: { ...fit.model, target: label.name }, inputs, x: data.x, label };
}
