// Finds where the data ends, above totals and footnotes.

import { sum } from 'd3-array';
import { readNumber } from 'initlab';
import { type DecimalMark, isNumber, numberIn } from '../../table/numbers.js';
import { followsBlankLine, type RowPattern } from './row-pattern.js';
import type { Row } from './types.js';

/** The names that mark a row as a statistic of the rows above it. */
const SUMMARY_NAME = /^((grand |sub-?)?totals?|sum|mean|average|avg|median|count|std|stdev)\.?:?$/i;
/** The names that need a second sign, as Max may be a dog, SD a state and Total Energies a firm. */
const POSSIBLE_SUMMARY_NAME = /^(min(imum)?|max(imum)?|sd|total .*|.* totals?)\.?:?$/i;
/** Only the last rows are tested as totals, because each test reads the whole table. */
const MOST_FOOTER_ROWS = 50;
/** One column may add up by chance, so a total needs two. */
const LEAST_COLUMNS_SUMMED = 2;
/** Only the last numeric columns are added up, which keeps a wide table quick. */
const MOST_COLUMNS_SUMMED = 3;
/** A sum of two terms is too often chance, as in 1, 2, 3. */
const LEAST_TERMS = 3;
/** This relative difference allows for rounding in a sum of doubles. */
const SUM_TOLERANCE = 1e-9;

/** The row's first cell that is not empty. */
function nameOf(row?: Row): string {
  return row?.cells.find(Boolean) ?? '';
}

function mayBeSummary(row?: Row): boolean {
  return SUMMARY_NAME.test(nameOf(row)) || POSSIBLE_SUMMARY_NAME.test(nameOf(row));
}

/** Whether the row is empty somewhere that the row before it is filled. */
function lacksCell(row: Row, previous: Row): boolean {
  return previous.cells.some((text, position) => text && !row.cells[position]);
}

/** Whether the row's cell is the sum of those above it. The decimal mark is not yet known, so the caller tries both. */
function isSumAt(position: number, row: Row, above: readonly Row[], mark: DecimalMark): boolean {
  const read = ({ cells }: Row): number =>
    readNumber(cells[position] ?? '')[mark] || numberIn(cells[position]);
  const terms = above.map(read).filter(Boolean);
  return terms.length >= LEAST_TERMS && Math.abs(sum(terms) / read(row) - 1) < SUM_TOLERANCE;
}

/** Whether the row's numbers are their columns' sums. This finds a total with no name, or one in another language. */
function isTotal(row: Row, above: readonly Row[], pattern: RowPattern): boolean {
  const positions = pattern.numericPositions
    .filter((position) => isNumber(row.cells[position]))
    .slice(-MOST_COLUMNS_SUMMED);
  return (
    positions.length >= LEAST_COLUMNS_SUMMED &&
    positions.every(
      (position) => isSumAt(position, row, above, 'point') || isSumAt(position, row, above, 'comma'),
    )
  );
}

/** Whether a blank line, an empty cell or a neighbouring statistic sets the row apart from the data. */
function standsApart(row: Row, previous: Row, next?: Row): boolean {
  return (
    followsBlankLine(row, previous) ||
    lacksCell(row, previous) ||
    mayBeSummary(previous) ||
    mayBeSummary(next)
  );
}

/** Whether the row's name says that it is a total, a mean or the like. */
function isNamedSummary(row: Row, above: readonly Row[], next?: Row): boolean {
  const name = nameOf(row);
  const previous = above[above.length - 1];
  const isNamed =
    SUMMARY_NAME.test(name) || (POSSIBLE_SUMMARY_NAME.test(name) && standsApart(row, previous, next));
  // A name that recurs is a class.
  return isNamed && !above.some((other) => nameOf(other) === name);
}

/**
 * Whether the row is a footnote, none of whose cells belongs in its column. A lone name could be a note or a row of
 * gaps, so it is data unless a blank line sets it apart, or a footnote carries on from it.
 */
function isFootnote(rows: readonly Row[], index: number, pattern: RowPattern): boolean {
  const isUnfamiliar = (row: Row): boolean => !pattern.isData(row) && !pattern.hasFamiliarCell(row);
  const row = rows[index];
  if (!isUnfamiliar(row)) return false;
  const next = rows.at(index + 1);
  const opensNote = next?.line === row.line + 1 && isUnfamiliar(next) && !pattern.holdsOnlyNames(next);
  return !pattern.holdsOnlyNames(row) || followsBlankLine(row, rows[index - 1]) || opensNote;
}

/** The last row that is neither a footnote nor a summary. */
export function findLastRow(rows: readonly Row[], pattern: RowPattern): Row | undefined {
  return rows.findLast((row, index) => {
    if (isFootnote(rows, index, pattern)) return false;
    if (index === 0 || index < rows.length - MOST_FOOTER_ROWS) return true;
    const above = rows.slice(0, index);
    return !isNamedSummary(row, above, rows[index + 1]) && !isTotal(row, above, pattern);
  });
}
