import { isGap } from './cells.js';
import { firstChoice } from './first-choice.js';
import type { Choice, Column, ColumnFacts, Doubt, Table } from './types.js';

const PREVIEW_ROWS = 6;

/** The little that the page needs of a table. The cells stay on the thread that read them. */
export interface Overview extends Pick<Table, 'separator' | 'hasHeader' | 'notes'> {
  rowCount: number;
  columns: ColumnFacts[];
  /** The first rows, as they were understood. */
  preview: { line: number; cells: string[] }[];
  firstChoice: Choice;
  doubt?: Doubt;
}

/** IDs keep their spelling: 007 is not 7, and a long one has more digits than a number holds. */
export function understood({ kind, texts, values }: Column, row: number): string | number {
  const value = values?.[row] ?? Number.NaN;
  const keepsSpelling = kind !== 'number' && `${value}` !== texts[row];
  return Number.isNaN(value) || keepsSpelling ? texts[row] : value;
}

export function overviewOf(table: Table): Overview {
  const { columns, rows, separator, hasHeader, notes } = table;
  const doubts = columns.flatMap(({ doubt }) => doubt ?? []);
  const shown = (column: Column, row: number): string =>
    column.isNumeric && isGap(column.texts[row]) ? '' : `${understood(column, row)}`.slice(0, 80);
  return {
    separator,
    hasHeader,
    notes,
    rowCount: rows.length,
    columns: columns.map(({ name, kind, isNumeric, distinct }) => ({ name, kind, isNumeric, distinct })),
    preview: rows
      .slice(0, PREVIEW_ROWS)
      .map(({ line }, row) => ({ line, cells: columns.map((column) => shown(column, row)) })),
    firstChoice: firstChoice(table),
    doubt: doubts.find(({ mark }) => !mark) ?? doubts[0],
  };
}
