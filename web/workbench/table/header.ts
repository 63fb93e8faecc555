// Finds the row that names the columns, among titles, export details, group names and units.

import { isNumber, readNumber, valueUnder } from './numbers.js';
import type { Pattern } from './pattern.js';
import type { Row } from './types.js';

const MOST_PREAMBLE_ROWS = 100;
const UNIT = /^([([].*[)\]]|[kcmµμn]?[mgls]|%|°[cf]?|units?|\w+\/\w+)$/i;

export interface Top {
  header?: Row;
  /** The index of the first row of data. */
  start: number;
}

function isUnits({ cells }: Row): boolean {
  const filled = cells.filter(Boolean);
  return 2 * filled.filter((text) => UNIT.test(text)).length > filled.length;
}

const variety = ({ cells }: Row): number => new Set(cells.filter(Boolean)).size;

/** Export details can look like data. A blank line and then a new header show where they end. */
function afterPreamble(rows: readonly Row[], pattern: Pattern): number {
  const top = rows.slice(0, Math.min(MOST_PREAMBLE_ROWS, rows.length - 1));
  const found = top.findIndex(
    (row, index) =>
      index > 0 &&
      row.line > rows[index - 1].line + 1 &&
      pattern.isWords(row) &&
      !isUnits(row) &&
      pattern.isData(rows[index + 1]) &&
      top
        .slice(0, index)
        .every((above) => variety(above) <= variety(row) && `${above.cells}` !== `${row.cells}`),
  );
  return Math.max(0, found);
}

/** Years, wavelengths or 0, 1, 2: numbers that rise along the row, as those below do not. */
function hasNumbersForNames(row: Row, below: readonly Row[], pattern: Pattern): boolean {
  const numbersIn = (of: Row): number[] =>
    pattern
      .held(of)
      .filter(isNumber)
      .map((text) => valueUnder(readNumber(text), 'point'));
  const steps = (values: number[]): number[] => values.slice(1).map((value, at) => value - values[at]);
  const isSeries = (values: number[]): boolean => {
    const rises = steps(values);
    const isYears = values.every((value) => Number.isInteger(value) && value >= 1900 && value <= 2100);
    const isEven = rises.every((rise) => Math.abs(rise / rises[0] - 1) < 1e-6);
    const isCount =
      values[0] === 0 && rises[0] === 1 && below.some((other) => !numbersIn(other).every(Number.isInteger));
    const isLongEnough = rises.length >= (isYears ? 1 : isEven ? (isCount ? 2 : 4) : 11);
    return isLongEnough && rises.every((rise) => rise > 0);
  };
  return below.length > 1 && isSeries(numbersIn(row)) && !below.some((other) => isSeries(numbersIn(other)));
}

export function findTop(rows: readonly Row[], pattern: Pattern, hasHeader?: boolean): Top {
  const from = afterPreamble(rows, pattern);
  const firstData = rows.findIndex((row, index) => index >= from && pattern.isData(row));
  const first = Math.max(from, firstData);
  const worded = rows.slice(from, first).filter((row) => pattern.isWords(row));
  const names = worded.some((row) => !isUnits(row))
    ? worded.filter((row) => !isUnits(row))
    : worded.slice(0, 1);
  const header = names.toReversed().sort((a, b) => variety(b) - variety(a))[0];

  if (header && hasHeader === false) return { start: rows.indexOf(header) };
  if (header) return { header, start: rows.indexOf(worded[worded.length - 1]) + 1 };
  if (hasHeader ?? hasNumbersForNames(rows[first], rows.slice(first + 1, first + 11), pattern)) {
    return { header: rows[first], start: first + 1 };
  }
  // Rows with gaps may come before the first full one.
  const isSparse = (row: Row): boolean =>
    row.cells.length >= pattern.extent && pattern.held(row).every(isNumber);
  return { start: rows.slice(0, first).findLastIndex((row) => !isSparse(row)) + 1 };
}

/** Gives every column a name of its own. */
export function uniqueNames(wanted: readonly string[]): string[] {
  const taken = new Set(wanted);
  const copies = new Map<string, number>();
  return wanted.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name} (${copy})`)) copy += 1;
    copies.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}
