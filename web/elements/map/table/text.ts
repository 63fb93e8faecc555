// The text of cells.

import { type Column, writeDate } from 'initlab';
import { DAY, SECOND } from '../../../table/times.js';
import type { Cell } from '../../../table/write.js';
import { memoFor } from '../memo.js';
import { countText, fullText, roughText } from '../words.js';
import type { RowCells } from './row.js';
import type { GivenColumn } from './table.js';

export type CellFormat = (column: Column, cell: Cell) => string;

const GAP_TEXT = '–';
/** A longer vector is shown only by its length. */
const MOST_ENTRIES_SHOWN = 3;

const holdsWholeDays = memoFor(({ values }: Column) =>
  values.every((time) => Number.isNaN(time) || time % DAY === 0),
);

/** Gives a cell of the data, in full. */
export function cellText(column: Column, cell: Cell): string {
  if (cell === null) return GAP_TEXT;
  if (typeof cell !== 'number') return String(cell);
  return column.isDate ? writeDate(cell) : fullText(cell);
}

/** Gives a cell that was worked out, such as a median, with no more digits than are worth reading. */
export function roundedCellText(column: Column, cell: Cell): string {
  if (typeof cell !== 'number') return cellText(column, cell);
  if (!column.isDate) return roughText(cell);
  const unit = holdsWholeDays(column) ? DAY : SECOND;
  return writeDate(unit * Math.round(cell / unit));
}

/** Gives a cell as a name, in which a number such as a postcode keeps its own digits. */
export function nameText(column: Column, cell: Cell): string {
  return column.isDate ? cellText(column, cell) : String(cell);
}

export function isEmpty({ parts }: GivenColumn, cells: RowCells): boolean {
  return parts.every((part) => cells(part) === null);
}

/** Gives a row's cell, or its whole vector. */
export function givenCellText(column: GivenColumn, cells: RowCells, format: CellFormat): string {
  const { isVector, parts } = column;
  if (!isVector) return format(parts[0], cells(parts[0]));
  if (isEmpty(column, cells)) return GAP_TEXT;
  if (parts.length > MOST_ENTRIES_SHOWN) return `${countText(parts.length)} numbers`;
  return `[${parts.map((part) => format(part, cells(part))).join(', ')}]`;
}
