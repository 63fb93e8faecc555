// Finds where the data ends, above totals and footnotes.

import { sum } from 'd3-array';
import { readNumber } from '../../table/grammar.js';
import { isNumber, numberIn } from '../../table/numbers.js';
import type { Shape } from './shape.js';
import type { Row } from './types.js';

const SUMMARY = /^((grand |sub-?)?totals?|sum|mean|average|avg|median|count|std|stdev)\.?:?$/i;
// Max may be a dog, SD a state and Total Energies a firm.
const POSSIBLE_SUMMARY = /^(min(imum)?|max(imum)?|sd|total .*)\.?:?$/i;
const MOST_FOOTER_ROWS = 50;

const nameOf = (row?: Row): string => row?.cells.find(Boolean) ?? '';
const maySummarise = (row?: Row): boolean => SUMMARY.test(nameOf(row)) || POSSIBLE_SUMMARY.test(nameOf(row));

/** Finds a total that has no name, or a name in another language. */
function addsUp(row: Row, above: readonly Row[], shape: Shape): boolean {
  const places = shape.numeric.filter((place) => isNumber(row.cells[place])).slice(-3);
  const isSum = (place: number, mark: 'point' | 'comma'): boolean => {
    const read = ({ cells }: Row): number => readNumber(cells[place] ?? '')[mark] || numberIn(cells[place]);
    return above.filter(read).length > 2 && Math.abs(sum(above, read) / read(row) - 1) < 1e-9;
  };
  return places.length > 1 && places.every((place) => isSum(place, 'point') || isSum(place, 'comma'));
}

/** A name that recurs is a class. One that may be a row's own counts only if the row stands apart. */
function isSummary(row: Row, above: readonly Row[], isAlone: boolean): boolean {
  const name = nameOf(row);
  const { line, cells } = above[above.length - 1];
  const standsApart = !isAlone || row.line > line + 1 || cells.some((text, at) => text && !row.cells[at]);
  const isNamed = SUMMARY.test(name) || (POSSIBLE_SUMMARY.test(name) && standsApart);
  return isNamed && !above.some((other) => nameOf(other) === name);
}

/** A row of gaps is data, and so is one that was cut short. A remark is like nothing in its columns. */
function isRemark(row: Row, shape: Shape): boolean {
  if (shape.isData(row) || shape.belongs(row)) return false;
  return row.cells.length < shape.length || shape.held(row).length > 0 || /[ :]/.test(nameOf(row));
}

export function findLastRow(rows: readonly Row[], shape: Shape): Row | undefined {
  return rows.findLast((row, at) => {
    if (isRemark(row, shape)) return false;
    if (at === 0 || at < rows.length - MOST_FOOTER_ROWS) return true;
    const above = rows.slice(0, at);
    const isAlone = ![rows[at - 1], rows[at + 1]].some(maySummarise);
    return !isSummary(row, above, isAlone) && !addsUp(row, above, shape);
  });
}
