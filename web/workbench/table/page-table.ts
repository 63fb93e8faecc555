// What the thread that read a file sends to the page.

import { range } from 'd3-array';
import { cellAt, type Lab } from 'initlab';
import { clockDateText } from '../../table/dates.js';
import { type Cell, looksLikeFormula } from '../../table/write.js';
import { judgeColumns } from './judge.js';
import type { DescribedTable, FileColumn, FileTable, JudgedColumn } from './types.js';
import { warningsAboutCells, warningsAboutRows } from './warnings.js';

/** As many as fit on a column's line in the list of roles. */
const FIRST_CELLS_SHOWN = 5;

/** The table as the page holds it: typed columns, and whatever the page must say that needs their texts. */
export interface PageTable extends DescribedTable {
  columns: JudgedColumn[];
  /** Each column's first cells, as they were understood. */
  firstCells: Cell[][];
  /** Sentences about rows that were left out. */
  rowWarnings: string[];
  /** Sentences about cells that may not have been read as they were meant. */
  cellWarnings: string[];
  /** The first text that a spreadsheet would run as a formula, and so gets an apostrophe in a download. */
  formulaLike?: string;
}

/** A cell's value, or its text where the value would mean nothing to a reader or is not yet settled. */
function understoodCell(column: FileColumn, row: number): Cell {
  const cell = cellAt(column, row);
  const { type, convention } = column.format;
  if (cell === null) return null;
  if (type === 'date') return clockDateText(column.values[row]).replace('T', ' ');
  const awaitsMark = column.ambiguity && !convention;
  return type === 'time' || type === 'vector' || awaitsMark ? column.texts[row] : cell;
}

function firstFormulaLike({ columns, dialect }: FileTable): string | undefined {
  return columns
    .flatMap(({ name, texts, format, wordRows }) => [
      name,
      ...(format.type === 'text' || format.type === 'tick'
        ? new Set(texts)
        : wordRows.map((row) => texts[row])),
    ])
    .find((text) => looksLikeFormula(text, dialect.separator));
}

export function pageTableOf(table: FileTable, lab: Lab): PageTable {
  const { body, dialect, chosen, warnings, columns, ...described } = table;
  const firstRows = range(Math.min(table.rows, FIRST_CELLS_SHOWN));
  const judgements = judgeColumns(table, lab);
  return {
    ...described,
    columns: columns.map(({ texts, declaredValues, position, typedName, zone, ...column }, index) => ({
      ...column,
      judged: judgements[index],
    })),
    firstCells: columns.map((column) => firstRows.map((row) => understoodCell(column, row))),
    rowWarnings: warningsAboutRows(table),
    cellWarnings: warningsAboutCells(table),
    formulaLike: firstFormulaLike(table),
  };
}
