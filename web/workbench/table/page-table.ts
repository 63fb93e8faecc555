import { range } from 'd3-array';
import { cellAt, type Lab } from 'initlab';
import type { Cell } from '../../table/write.js';
import { type FirstChoice, firstChoice } from './first-choice.js';
import type { DescribedTable, FileColumn, FileTable } from './types.js';
import { warningsAbout } from './warnings.js';

const FIRST_CELLS_SHOWN = 5;

/** The table as the page holds it: its columns without their texts, and all that it says about those. */
export interface PageTable extends DescribedTable {
  /** Each column's first cells, as they were understood. */
  firstCells: Cell[][];
  firstChoice: FirstChoice;
  warnings: string[];
}

/** IDs and dates keep their spelling: 007 is not 7, and a long one has more digits than a number holds. */
function understoodCell(column: FileColumn, row: number): Cell {
  const cell = cellAt(column, row);
  const keepsSpelling = cell !== null && column.isNumeric && column.kind !== 'number';
  return keepsSpelling ? column.texts[row] : cell;
}

export function pageTableOf(table: FileTable, lab: Lab): PageTable {
  const { rows, columns, lines, bounds, notes } = table;
  const firstRows = range(Math.min(rows, FIRST_CELLS_SHOWN));
  return {
    rows,
    lines,
    bounds,
    notes,
    columns: columns.map(({ texts, position, typedName, declared, unit, isTickBox, ...column }) => column),
    firstCells: columns.map((column) => firstRows.map((row) => understoodCell(column, row))),
    firstChoice: firstChoice(table, lab),
    warnings: warningsAbout(table),
  };
}
