// Finds the row that names the columns, among titles, export details, group names and units.

import { greatest, pairs } from 'd3-array';
import { isNumber, numberIn } from '../../table/numbers.js';
import { countNonEmpty, type RowPattern } from './row-pattern.js';
import type { Row } from './types.js';

const ROWS_COMPARED = 10;
const FIRST_YEAR = 1900;
const LAST_YEAR = 2100;
/** Steps are equal if they differ by less than this share, which allows for rounding. */
const STEP_TOLERANCE = 1e-6;
/** The plainer a rising or falling series is, the fewer terms it takes to rule out chance. */
const TERMS_NEEDED = { years: 2, wholeAboveFractions: 3, equalSteps: 5, any: 12 };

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

function termsNeeded(values: readonly number[], rowsBelow: readonly number[][]): number {
  if (areWhole(values)) {
    if (values.every((value) => value >= FIRST_YEAR && value <= LAST_YEAR)) return TERMS_NEEDED.years;
    if (!rowsBelow.some(areWhole)) return TERMS_NEEDED.wholeAboveFractions;
  }
  const steps = stepsOf(values);
  const hasEqualSteps = steps.every((step) => Math.abs(step / steps[0] - 1) < STEP_TOLERANCE);
  return hasEqualSteps ? TERMS_NEEDED.equalSteps : TERMS_NEEDED.any;
}

function isSeries(values: readonly number[], leastTerms: number): boolean {
  const steps = stepsOf(values);
  return steps.length > 0 && values.length >= leastTerms && steps.every((step) => step * steps[0] > 0);
}

/** Years, wavelengths or 0, 1, 2 rise or fall along their row, as the numbers below them do not. */
function hasNumbersForNames(row: Row, below: readonly Row[], pattern: RowPattern): boolean {
  const numbersOf = (each: Row): number[] => pattern.cellsAtNumbers(each).filter(isNumber).map(numberIn);
  const own = numbersOf(row);
  const others = below.map(numbersOf);
  if (others.length < 2 || others.some((values) => isSeries(values, termsNeeded(values, others))))
    return false;
  const needed = termsNeeded(own, others);
  // A name over a column of classes is evidence too, so half as many terms will do.
  return isSeries(own, namesColumnOfClasses(row, below) ? needed / 2 : needed);
}

function couldBeHeader(row: Row, pattern: RowPattern): boolean {
  const { cells } = row;
  // A short row may be a header that lacks a name or two, but not if it is a detail such as "rows 6".
  const leastLength = cells.some(isNumber) ? pattern.trimmedLength : pattern.trimmedLength / 2;
  if (cells.length < leastLength || countNonEmpty(cells) < Math.min(2, pattern.trimmedLength)) return false;
  const names = pattern.cellsAtNumbers(row);
  return names.length > 0 && names.filter(isNumber).length <= names.length / 2;
}

/** The header is the fullest row of words above the first row of data, or that row if it is unlike the rest. */
export function findHeader(rows: readonly Row[], pattern: RowPattern): Row | undefined {
  const firstIndex = Math.max(
    0,
    rows.findIndex((row) => pattern.isData(row)),
  );
  const first = rows[firstIndex];
  const below = rows.slice(firstIndex + 1, firstIndex + 1 + ROWS_COMPARED);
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
