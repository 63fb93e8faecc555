// Asks the package for the oddest rows, and finds what each is to be shown beside.

import { median, mode, range } from 'd3-array';
import { type Column, cellAt } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { RowCells } from '../table/row.js';
import { type GivenColumn, givenColumns } from '../table/table.js';
import { type MappedTable, modelInput } from './mapped-table.js';
import { askForSimilarRows } from './similar-rows.js';

export interface Outlier {
  row: number;
  /** What the rows most like it have. The map's own row would not do, as it bends towards an odd row that it was fitted to. */
  usual: RowCells;
  oddestColumn?: GivenColumn;
}

const OUTLIERS_LISTED = 10;
/** An outlier is shown beside this many of the rows most like it. */
const NEIGHBOURS = 7;

/** Gives the median of each number and the mode of each category, for the columns of `ranked`. */
function usualRow({ model, featureColumns }: MappedTable, ranked: MappedTable, rows: number[]): RowCells {
  const cellOf = (column: Column, index: number) => {
    const known = rows.map((row) => column.values[row]).filter((value) => !Number.isNaN(value));
    const usual = model.levels?.[index] ? mode(known) : median(known);
    return cellAt({ ...column, values: Float64Array.of(usual ?? Number.NaN) }, 0);
  };
  const cells = new Map(
    featureColumns.map((column, index) => [ranked.featureColumns[index], cellOf(column, index)]),
  );
  return (column) => cells.get(column) ?? null;
}

/** Gives the oddest rows of `ranked`, which is `mapped` itself or the rows added to it. */
export async function askForOutliers(
  lab: WorkerLab,
  mapped: MappedTable,
  ranked: MappedTable,
): Promise<Outlier[]> {
  const { x, columns: names } = modelInput(ranked);
  const { scores, columns } = await lab.outliers(mapped.model, x, { columns: names });
  const rows = range(scores.length)
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, OUTLIERS_LISTED);
  const features = givenColumns(ranked.featureColumns);
  // One at a time, so that only one set of candidates is held.
  const outliers: Outlier[] = [];
  for (const row of rows) {
    const neighbours = await askForSimilarRows(lab, mapped, { mapped: ranked, row }, NEIGHBOURS);
    const oddestColumn = features.find((_, index) => names[index] === columns[row]);
    outliers.push({ row, usual: usualRow(mapped, ranked, neighbours), oddestColumn });
  }
  return outliers;
}
