import { maxIndex } from 'd3-array';
import type { Column } from 'initlab';
import type { Cell } from '../../../table/write.js';
import type { RowCells } from './row.js';
import { levelCounts } from './summaries.js';

function meanOf(values: Float64Array, rows: readonly number[]): Cell {
  let total = 0;
  let count = 0;
  for (const row of rows) {
    if (Number.isNaN(values[row])) continue;
    total += values[row];
    count += 1;
  }
  return count > 0 ? total / count : null;
}

function commonestLevel({ name, values, levels = [] }: Column, rows: readonly number[]): Cell {
  const counts = levelCounts({ name, levels, values: Float64Array.from(rows, (row) => values[row]) });
  const commonest = maxIndex(counts);
  return counts[commonest] > 0 ? levels[commonest] : null;
}

/** Gives the mean of each column of numbers over some rows, and the commonest level of each category. */
export function averageRow(rows: readonly number[]): RowCells {
  return (column) => (column.levels ? commonestLevel(column, rows) : meanOf(column.values, rows));
}
