// Finds the row that names the columns, among titles, export details, group names and units.

import { greatest, pairs, range } from 'd3-array';
import { isNumber, numberIn } from '../../table/numbers.js';
import { countNonEmpty, type RowPattern } from './row-pattern.js';
import type { Row } from './types.js';

/** A possible header is compared with this many rows below it, which is enough for a class to repeat. */
const ROWS_COMPARED = 10;
/** Steps are equal if they differ by less than this share, which allows for rounding. */
const STEP_TOLERANCE = 1e-6;
/**
 * How many terms a rising or falling series needs to pass for a header, by its kind. The less often data would have that
 * kind by chance, the fewer it takes. Raising one reads more headers as data, and lowering it the reverse.
 */
const TERMS_NEEDED = { years: 2, wholeAboveFractions: 3, equalSteps: 3, any: 12 };
/** The years that head columns of statistics and of forecasts. */
const YEARS = { first: 1800, last: 2100 };

function isYear(value: number): boolean {
  return Number.isInteger(value) && value >= YEARS.first && value <= YEARS.last;
}

/** A header has more distinct cells than a title, a row of group names or a row of units. */
export function countDistinctCells({ cells }: Row): number {
  return new Set(cells.filter(Boolean)).size;
}

/** Whether the row has a word of its own above a column whose values repeat, as "label" above oak, elm, oak, elm. */
function namesColumnOfClasses({ cells }: Row, below: readonly Row[]): boolean {
  return cells.some((text, position) => {
    const values = new Set(below.map((row) => row.cells[position]));
    return !isNumber(text) && !values.has(text) && values.size <= below.length / 2;
  });
}

function areWhole(values: readonly number[]): boolean {
  return values.every(Number.isInteger);
}

function stepsOf(values: readonly number[]): number[] {
  return pairs(values, (previous, next) => next - previous);
}

function hasEqualSteps(values: readonly number[]): boolean {
  const steps = stepsOf(values);
  return steps.every((step) => Math.abs(step / steps[0] - 1) < STEP_TOLERANCE);
}

/** Whether the values rise all the way, or fall all the way. */
function isSeries(values: readonly number[]): boolean {
  const steps = stepsOf(values);
  return steps.length > 0 && steps.every((step) => step * steps[0] > 0);
}

/**
 * Whether a row of numbers is a header, as years, wavelengths or 0, 1, 2 are. Such names form a series along their row,
 * of a kind that most of the rows below do not.
 */
function hasNumbersForNames(row: Row, below: readonly Row[], pattern: RowPattern): boolean {
  const numbersOf = (each: Row): number[] => pattern.cellsAtNumbers(each).filter(isNumber).map(numberIn);
  const own = numbersOf(row);
  const others = below.map(numbersOf).filter(({ length }) => length > 0);
  if (others.length < 2 || !isSeries(own)) return false;
  // A name over a column of classes is evidence too, so each term counts twice.
  const terms = namesColumnOfClasses(row, below) ? 2 * own.length : own.length;
  const standsOutAs = (isOfKind: (values: number[]) => boolean, termsNeeded: number): boolean =>
    terms >= termsNeeded &&
    isOfKind(own) &&
    others.filter((values) => isSeries(values) && isOfKind(values)).length < others.length / 2;
  return (
    standsOutAs((values) => values.every(isYear), TERMS_NEEDED.years) ||
    standsOutAs(hasEqualSteps, TERMS_NEEDED.equalSteps) ||
    (!others.some(areWhole) && standsOutAs(areWhole, TERMS_NEEDED.wholeAboveFractions)) ||
    standsOutAs(isSeries, TERMS_NEEDED.any)
  );
}

/** Whether the row is long enough to name the columns, and has mostly words above their numbers. */
function couldBeHeader(row: Row, pattern: RowPattern): boolean {
  const { cells } = row;
  // A short row may be a header that lacks a name or two, but not if it is a detail such as "rows 6".
  const leastLength = cells.some(isNumber) ? pattern.trimmedLength : pattern.trimmedLength / 2;
  if (cells.length < leastLength || countNonEmpty(cells) < Math.min(2, pattern.trimmedLength)) return false;
  const names = pattern.cellsAtNumbers(row);
  return names.length > 0 && names.filter(isNumber).length <= names.length / 2;
}

/** The index of the first row that looks like data. */
function firstDataIndex(rows: readonly Row[], pattern: RowPattern): number {
  const fullIndex = rows.findIndex((row) => pattern.isData(row));
  if (fullIndex >= 0) return fullIndex;
  // In a short table, every row may be mostly gaps.
  const anyIndex = rows.findIndex((row) => pattern.cellsAtNumbers(row).some(isNumber));
  return Math.max(0, anyIndex);
}

/** The header is the fullest row of words above the first row of data, or that row if it is unlike the rest. */
export function findHeader(rows: readonly Row[], pattern: RowPattern): Row | undefined {
  const firstIndex = firstDataIndex(rows, pattern);
  const first = rows[firstIndex];
  const below = rows.slice(firstIndex + 1, firstIndex + 1 + ROWS_COMPARED);
  // In a table of nothing but words, the first row is the header unless its words recur below.
  if (pattern.numericPositions.length === 0) {
    const isData = pattern.hasFamiliarCell(first) && !namesColumnOfClasses(first, below);
    return isData ? undefined : first;
  }
  const candidates = rows.slice(0, firstIndex).filter((row) => couldBeHeader(row, pattern));
  // A row of data with a stray word can have one distinct cell more than a header with a blank.
  const header = greatest(
    candidates,
    (row) => countDistinctCells(row) + Number(pattern.hasWordsForNumbers(row)),
  );
  return header ?? (hasNumbersForNames(first, below, pattern) ? first : undefined);
}

/** Joins two header rows into names such as "Sales 2023". An upper name also covers the blanks to its right. */
function joinedRow(upper: Row, lower: Row): Row {
  let group = '';
  const cells = range(Math.max(upper.cells.length, lower.cells.length)).map((position) => {
    const [above = '', name = ''] = [upper.cells[position], lower.cells[position]];
    group = above || group;
    if (!name || name === above) return above;
    return `${group} ${name}`.trim();
  });
  return { line: lower.line, cells };
}

/** Whether the row could be a header's second line: words, or else years with no row's name before them. */
function holdsSubnames(row: Row, pattern: RowPattern): boolean {
  const cells = pattern.cellsAtNumbers(row);
  const areYears = !row.cells[0] && cells.length > 1 && cells.map(numberIn).every(isYear);
  return areYears || pattern.hasWordsForNumbers(row);
}

/** Whether the row names only the columns that the header left blank, as a pivot table does for its rows' labels. */
function namesRowLabels(row: Row, header: Row, pattern: RowPattern): boolean {
  const fillsBlank = row.cells.some((text, position) => text && !header.cells[position]);
  return fillsBlank && pattern.cellsAtNumbers(row).length === 0 && !pattern.hasFamiliarCell(row);
}

/**
 * A header whose names are missing or repeated is joined to the row above or below, if that tells more columns apart.
 * The result has the lower row's line.
 */
export function joinHeaderRows(header: Row, rows: readonly Row[], pattern: RowPattern): Row | undefined {
  const [upper, lower] = [-1, 1].map((offset) => rows.find(({ line }) => line === header.line + offset));
  const candidates: Row[] = [];
  // A title has only its first cell.
  if (upper?.cells.slice(1).some(Boolean)) candidates.push(joinedRow(upper, header));
  if (lower && (holdsSubnames(lower, pattern) || namesRowLabels(lower, header, pattern)))
    candidates.push(joinedRow(header, lower));
  const joined = greatest(candidates, countDistinctCells);
  return joined && countDistinctCells(joined) > countDistinctCells(header) ? joined : undefined;
}
