import { maxIndex, mean } from 'd3-array';
import type { Column } from 'initlab';
import type { Cell } from '../../../table/write.js';
import type { RowCells } from './row.js';
import { levelCounts } from './summaries.js';

function commonestLevel({ values, levels = [] }: Column, rows: readonly number[]): Cell {
  const counts = levelCounts({ levels, values: Float64Array.from(rows, (row) => values[row]) });
  const commonest = maxIndex(counts);
  return counts[commonest] > 0 ? levels[commonest] : null;
}

/** Gives the mean of each column of numbers over some rows, and the commonest level of each category. */
export function averageRow(rows: readonly number[]): RowCells {
  return (column) =>
    column.levels ? commonestLevel(column, rows) : (mean(rows, (row) => column.values[row]) ?? null);
}
