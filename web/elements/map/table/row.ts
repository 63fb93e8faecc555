// One row of a table, whether real or worked out.

import { type Column, cellAt } from 'initlab';
import type { Cell } from '../../../table/write.js';
import { memoFor } from '../memo.js';
import { type GivenColumn, givenColumns, type MapTable, withoutLabels } from './table.js';

/** Gives a row's cell in any column of its table. */
export type RowCells = (column: Column) => Cell;

export function cellsOf(row: number): RowCells {
  return (column) => cellAt(column, row);
}

const pageColumnsOf = memoFor((table: MapTable) => givenColumns(withoutLabels(table)));

function givenCell({ isVector, parts }: GivenColumn, cells: RowCells): unknown {
  if (isVector) return parts.map(cells);
  const [column] = parts;
  const cell = cells(column);
  return column.isDate && typeof cell === 'number' ? new Date(cell) : cell;
}

/** Gives a row in the form in which the page gave its own. */
export function asGiven(table: MapTable, cells: RowCells): object {
  const columns = pageColumnsOf(table);
  if (table.form !== 'records') return columns.map((column) => givenCell(column, cells));
  return Object.fromEntries(columns.map((column) => [column.name, givenCell(column, cells)]));
}
