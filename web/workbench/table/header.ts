// Finds the row that names the columns, among titles, export details, group names and units.

import { greatest, pairs } from 'd3-array';
import { isNumber, numberIn } from '../../table/numbers.js';
import type { Shape } from './shape.js';
import type { Row } from './types.js';

const ROWS_COMPARED = 10;

/** A header has more distinct cells than a title, a row of group names or a row of units. */
export const variety = ({ cells }: Row): number => new Set(cells.filter(Boolean)).size;

/** Has a word of its own above a column whose values all repeat, as "label" above oak, elm, oak, elm. */
function headsClasses({ cells }: Row, below: readonly Row[]): boolean {
  return cells.some((text, place) => {
    const values = new Set(below.map((row) => row.cells[place]));
    return !isNumber(text) && !values.has(text) && 2 * values.size <= below.length;
  });
}

/** Years, wavelengths or 0, 1, 2: numbers that rise or fall along the row, as those below do not. */
function hasNumbersForNames(row: Row, below: readonly Row[], shape: Shape): boolean {
  const [own, ...others] = [row, ...below].map((each) => shape.held(each).filter(isNumber).map(numberIn));
  const isWhole = (values: number[]): boolean => values.every(Number.isInteger);
  const isSeries = (values: number[], weight = 1): boolean => {
    const steps = pairs(values, (a, b) => b - a);
    // The plainer the series, the fewer terms it takes to rule out chance.
    const termsNeeded = Math.min(
      isWhole(values) && values.every((value) => value >= 1900 && value <= 2100) ? 2 : 12,
      isWhole(values) && !others.some(isWhole) ? 3 : 12,
      steps.every((step) => Math.abs(step / steps[0] - 1) < 1e-6) ? 5 : 12,
    );
    return steps.every((step) => step * steps[0] > 0) && values.length >= Math.max(2, termsNeeded / weight);
  };
  const weight = headsClasses(row, below) ? 2 : 1;
  return others.length > 1 && isSeries(own, weight) && !others.some((values) => isSeries(values));
}

/** The header is the fullest row of words above the first row of data, or that row if it is unlike the rest. */
export function findHeader(rows: readonly Row[], shape: Shape): Row | undefined {
  const first = rows.indexOf(rows.find((row) => shape.isData(row)) ?? rows[0]);
  const top = rows[first];
  const below = rows.slice(first + 1, first + 1 + ROWS_COMPARED);
  if (shape.numeric.length === 0) return shape.belongs(top) && !headsClasses(top, below) ? undefined : top;
  const worded = rows.slice(0, first).filter((row) => {
    const held = shape.held(row);
    const { cells } = row;
    // A short row may be a header that lacks a name or two, but not if it is a detail such as "rows 6".
    const isWide = cells.length * (cells.some(isNumber) ? 1 : 2) >= shape.extent;
    const isFull = isWide && cells.filter(Boolean).length >= Math.min(2, shape.extent);
    return isFull && held.length > 0 && 2 * held.filter(isNumber).length <= held.length;
  });
  // A row of data with a stray word can have one distinct cell more than a header with a blank.
  const header = greatest(worded, (row) => variety(row) + Number(shape.isWords(row)));
  return header ?? (hasNumbersForNames(top, below, shape) ? top : undefined);
}
