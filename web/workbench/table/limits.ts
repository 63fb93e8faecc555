// The sizes past which a file is refused, so that it cannot exhaust the tab's memory.

export const MEGABYTE = 1_000_000;

// While a table is read it is held as text, as cells and as numbers, which is many times its size.
export const MAX_TABLE_BYTES = 50 * MEGABYTE;
/** What a compressed file may unpack to. A workbook's XML is about five times as long as the same cells in a CSV. */
export const MAX_UNPACKED_BYTES = 250 * MEGABYTE;
/** The most that the explorer draws. */
export const MAX_ROWS = 500_000;
/** Room for a table with a column for each gene, or for the 16,384 columns of a spreadsheet. */
const MAX_COLUMNS = 20_000;
/** The cells in the largest file, at five bytes each. */
const MAX_CELLS = 10_000_000;

/** A label with more classes would be too many to colour or to list. */
export const MAX_CLASSES = 100;

/** Throws "It is 60 MB, and the limit is 50 MB", with `verb` in place of "is". */
export function checkBytes(size: number, limit: number, verb = 'is'): void {
  if (size <= limit) return;
  // Rounding up keeps a size that is just over the limit from reading as equal to it.
  const megabytes = Math.ceil((10 * size) / MEGABYTE) / 10;
  throw new Error(
    `It ${verb} ${megabytes.toLocaleString('en')} MB, and the limit is ${limit / MEGABYTE} MB.`,
  );
}

function checkCount(count: number, limit: number, noun: string): void {
  if (count <= limit) return;
  throw new Error(
    `It has ${count.toLocaleString('en')} ${noun}, and the limit is ${limit.toLocaleString('en')}.`,
  );
}

export function checkCells(cells: number): void {
  checkCount(cells, MAX_CELLS, 'cells');
}

export function checkShape(rows: number, columns: number): void {
  checkCount(rows, MAX_ROWS, 'rows');
  checkCount(columns, MAX_COLUMNS, 'columns');
  checkCells(rows * columns);
}
