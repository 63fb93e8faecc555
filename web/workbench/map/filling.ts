// The table with its gaps filled.

import { range } from 'd3-array';
import { type Column, cellAt, toColumn } from 'initlab';
import { type Inputs, labelColumn, labelIn } from '../inputs.js';
import { fitPredictor } from '../predict/predictor.js';
import { cellsOf } from '../table/columns.js';
import type { Job } from '../ui/activity.js';
import { tableWith } from '../ui/downloads.js';
import type { FittedMap } from './fit.js';
import { roundEstimate } from './results.js';

/** The cells of `after` that differ from `before`, with gaps elsewhere. */
function changedCells(before: Column, after: Column): Column {
  const cells = cellsOf(after).map((cell, row) => (cell === cellAt(before, row) ? null : cell));
  return toColumn(before.name, cells);
}

/** The map also fills a code for a gap, such as −9999, so only a comparison shows which cells it filled. */
async function featureFills({ model, x, featureSet }: FittedMap, job: Job): Promise<Column[]> {
  const lab = await job.lab();
  const filled = await lab.fill(model, x, { as: 'table', signal: job.signal });
  const categorical = new Set(featureSet.options.categorical);
  return x.columns.map((column, index) => {
    const fill = changedCells(column, filled.columns[index]);
    return categorical.has(column.name) ? fill : { ...fill, values: fill.values.map(roundEstimate) };
  });
}

async function labelFill(map: FittedMap, inputs: Inputs, job: Job): Promise<Column> {
  const label = labelIn(map, inputs);
  const predictor = await fitPredictor(map, inputs, job);
  const { predicted } = await predictor.predict(map.x, job);
  const cells = predicted.map((value, row) => (cellAt(label, row) === null ? value : null));
  return toColumn(label.name, cells);
}

/** Names, for each row, the columns that were filled in it. */
function namesFilled(fills: readonly Column[], rows: number): Column {
  const cells = range(rows).map((row) => {
    const filled = fills.filter((fill) => cellAt(fill, row) !== null);
    return filled.map(({ name }) => name).join(', ');
  });
  return toColumn('filled', cells);
}

/** The map fills the features' gaps, and the label's are predicted. */
export async function filledTable(map: FittedMap, inputs: Inputs, job: Job): Promise<Blob> {
  const { table, options } = map.featureSet;
  const fills = await featureFills(map, job);
  const label = labelColumn(inputs);
  if (label && label.gaps > 0 && !options.columns.includes(label.name))
    fills.push(await labelFill(map, inputs, job));
  return tableWith(table, [namesFilled(fills, table.rows)], fills);
}
