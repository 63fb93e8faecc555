import { range } from 'd3-array';
import type { Cell } from '../../table/write.js';
import { understoodCell } from './download.js';
import { firstChoice } from './first-choice.js';
import type { Choice, DescribedTable, FileTable } from './types.js';
import { warningsAbout } from './warnings.js';

const FIRST_CELLS_SHOWN = 5;

/** The table as the page holds it: its columns without their texts, and all that it says about those. */
export interface PageTable extends DescribedTable {
  /** Each column's first cells, as they were understood. */
  firstCells: Cell[][];
  firstChoice: Choice;
  warnings: string[];
}

export function pageTableOf(table: FileTable): PageTable {
  const { body, columns, ...rest } = table;
  const firstRows = range(Math.min(table.rows, FIRST_CELLS_SHOWN));
  return {
    ...rest,
    columns: columns.map(({ texts, position, subheadings, ...column }) => column),
    firstCells: columns.map((column) => firstRows.map((row) => understoodCell(column, row))),
    firstChoice: firstChoice(table),
    warnings: warningsAbout(table),
  };
}
