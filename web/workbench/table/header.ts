// Finds the row that names the columns, among titles, export details, group names and units.

import { isNumber, readNumber, valueUnder } from './numbers.js';
import type { Pattern } from './pattern.js';
import type { Row } from './types.js';

const MOST_PREAMBLE_ROWS = 100;
const ROWS_COMPARED = 10;

export interface Top {
  header?: Row;
  /** The index of the first row of data. */
  start: number;
}

/** A header has more distinct cells than a title, a row of group names or a row of units. */
const variety = ({ cells }: Row): number => new Set(cells.filter(Boolean)).size;

/** Export details can look like data. A blank line and then a new header show where they end. */
function afterPreamble(rows: readonly Row[], pattern: Pattern): number {
  const top = rows.slice(0, Math.min(MOST_PREAMBLE_ROWS, rows.length - 1));
  const isNewHeader = (row: Row, index: number): boolean =>
    index > 0 &&
    row.line > rows[index - 1].line + 1 &&
    pattern.isOnlyWords(row) &&
    pattern.isData(rows[index + 1]) &&
    top.slice(0, index).every((above) => variety(above) <= variety(row) && above.cells[0] !== row.cells[0]);
  return Math.max(0, top.findIndex(isNewHeader));
}

/** Years, wavelengths or 0, 1, 2: numbers that rise along the row, as those below do not. */
function hasNumbersForNames(row: Row, below: readonly Row[], pattern: Pattern): boolean {
  const [own, ...others] = [row, ...below].map((each) =>
    pattern
      .held(each)
      .filter(isNumber)
      .map((text) => valueUnder(readNumber(text), 'point')),
  );
  const isWhole = (values: number[]): boolean => values.every(Number.isInteger);
  // The plainer the series, the fewer terms it takes to rule out chance.
  const termsNeeded = (values: number[], rises: number[]): number => {
    if (isWhole(values) && values.every((value) => value >= 1900 && value <= 2100)) return 2;
    if (isWhole(values) && !others.some(isWhole)) return 3;
    return rises.every((rise) => Math.abs(rise / rises[0] - 1) < 1e-6) ? 5 : 12;
  };
  const isSeries = (values: number[]): boolean => {
    const rises = values.slice(1).map((value, at) => value - values[at]);
    return rises.every((rise) => rise > 0) && values.length >= termsNeeded(values, rises);
  };
  return others.length > 1 && isSeries(own) && !others.some(isSeries);
}

export function findTop(rows: readonly Row[], pattern: Pattern, hasHeader?: boolean): Top {
  const from = afterPreamble(rows, pattern);
  const first = Math.max(
    from,
    rows.findIndex((row, index) => index >= from && pattern.isData(row)),
  );
  // A row of data with a stray word can have one distinct cell more than a header with a blank.
  const rank = (row: Row): number => variety(row) + (pattern.isOnlyWords(row) ? 1 : 0);
  const [header] = rows
    .slice(from, first)
    .filter((row) => pattern.isWords(row))
    .sort((a, b) => rank(b) - rank(a));

  if (header && hasHeader === false) return { start: rows.indexOf(header) };
  if (header) {
    const next = rows.indexOf(header) + 1;
    const isUnits =
      next < first &&
      (pattern.isOnlyWords(rows[next]) || rows[next].cells.every((text) => /^-?$/.test(text)));
    return { header, start: isUnits ? next + 1 : next };
  }
  if (
    hasHeader ??
    hasNumbersForNames(rows[first], rows.slice(first + 1, first + 1 + ROWS_COMPARED), pattern)
  ) {
    return { header: rows[first], start: first + 1 };
  }
  // Rows with gaps may come before the first full one.
  const isSparse = (row: Row): boolean =>
    row.cells.length >= pattern.extent && pattern.held(row).every(isNumber);
  return { start: rows.slice(0, first).findLastIndex((row) => !isSparse(row)) + 1 };
}
