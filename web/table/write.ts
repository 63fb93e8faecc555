// From rows of cells to a CSV file that no spreadsheet will run.

import type { Label } from 'initlab';
import Papa from 'papaparse';

/** A gap is null. */
export type Cell = Label | null;

/**
 * Matches just before a formula could start. A spreadsheet that expects another separator ignores our
 * quotes, and so may start a cell after a semicolon, a tab or a line break.
 */
const BEFORE_FORMULA = /^(?=[\t\r])|(?<=^|[;\t\r\n])(?=[ "]*[=+\-@])/g;
/** A sign with nothing after it is no formula, and is common as a gap or as a test's result. */
const LONE_SIGN = /^[+-]$/;
/** Excel needs this to read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

function escapeFormulas(cell: Cell): Cell {
  if (typeof cell !== 'string' || LONE_SIGN.test(cell)) return cell;
  return cell.replace(BEFORE_FORMULA, "'");
}

/** The first row is the header. All text is quoted, so that it cannot continue a neighbouring cell. */
export function writeCsv(rows: readonly (readonly Cell[])[]): Blob {
  const escaped = rows.map((row) => row.map(escapeFormulas));
  const csv = Papa.unparse(escaped, { quotes: (cell: Cell) => typeof cell === 'string' && cell !== '' });
  return new Blob([BYTE_ORDER_MARK, csv, '\r\n'], { type: 'text/csv' });
}
