// Finds where the data ends, above totals and footnotes.

import { extentOf, isGap } from './cells.js';
import { isNumber, readNumber, valueUnder } from './numbers.js';
import type { Pattern } from './pattern.js';
import type { Row } from './types.js';

const SUMMARY = /^((grand |sub-?)?totals?|sum|mean|average|avg|median|min|max|count|sd|std|stdev)\.?:?$/i;
const MOST_FOOTER_ROWS = 50;

/** "Average" may be a class, but then it is not the only one in its column. */
function isNamedSummary(row: Row, above: readonly Row[]): boolean {
  return row.cells.some(
    (text, place) =>
      SUMMARY.test(text) &&
      row.cells.slice(0, place).every((before) => !before) &&
      !above.some(({ cells }) => cells[place] === text),
  );
}

/** Finds a total that has no name, or a name in another language. */
function addsUp(row: Row, above: readonly Row[], pattern: Pattern): boolean {
  const places = pattern.numeric.filter((place) => isNumber(row.cells[place] ?? '')).slice(-3);
  const isSum = (place: number): boolean =>
    (['point', 'comma'] as const).some((mark) => {
      const read = ({ cells }: Row): number => valueUnder(readNumber(cells[place] ?? ''), mark) || 0;
      const terms = above.map(read).filter(Boolean);
      return terms.length > 2 && Math.abs(terms.reduce((sum, term) => sum + term) / read(row) - 1) < 1e-9;
    });
  return places.length > 1 && places.every(isSum);
}

/** A row of gaps is data, and so is one that was cut short: both are reported as left out. */
function isFootnote({ cells }: Row, { extent }: Pattern): boolean {
  const filled = cells.filter((text) => !isGap(text));
  const isRemark = filled.length > 0 && !filled.some(isNumber);
  return cells.length < extent
    ? isRemark || /^\D+:/.test(cells[0])
    : isRemark && extent > 1 && extentOf(cells) === 1;
}

/** How many of the rows are data. */
export function findEnd(rows: readonly Row[], pattern: Pattern): number {
  let end = rows.length;
  while (end > Math.max(1, rows.length - MOST_FOOTER_ROWS)) {
    const [row, above] = [rows[end - 1], rows.slice(0, end - 1)];
    if (!isFootnote(row, pattern) && !isNamedSummary(row, above) && !addsUp(row, above, pattern)) break;
    end -= 1;
  }
  return end;
}
