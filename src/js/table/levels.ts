// Counts a column's values, and finds a cell's level.

import { isList } from '../input/checks.js';
import type { Label } from '../types.js';
import { areBooleans, asBoolean, isGap, isLabel, plainCell, spelledBoolean } from './cells.js';
import { readPlainNumber } from './numerals.js';
import { failAtCell, type Source } from './source.js';

/** The number of rows that have each value. */
export type Counts = Map<Label, number>;

export function totalOf(counts: Iterable<number>): number {
  let total = 0;
  for (const count of counts) total += count;
  return total;
}

/** The number 4 and the text "4" are one value, which is the number. So are a boolean and its spellings. */
function withOneSpelling(counts: Counts): Counts {
  const toBoolean = areBooleans([...counts.keys()]) ? asBoolean : spelledBoolean;
  const merged: Counts = new Map();
  for (const [given, count] of counts) {
    const number = Number(given);
    const value = toBoolean(given) ?? (String(number) === given && counts.has(number) ? number : given);
    merged.set(value, (merged.get(value) ?? 0) + count);
  }
  return merged;
}

/** It stops once it has met more than `most` values, so counts of more than that many are incomplete. */
export function countValues(source: Source, column: number, most = source.rows): Counts {
  // A tally is changed in place, so that a cell takes only one look-up.
  const tallies = new Map<unknown, { value: Label; count: number }>();
  for (let row = 0; row < source.rows && tallies.size <= most; row++) {
    const value = plainCell(source.cell(row, column));
    const tally = tallies.get(value);
    if (tally) tally.count++;
    if (tally || isGap(value)) continue;
    if (isList(value))
      failAtCell(source, row, column, '; a column of vectors must have a name, and one length throughout');
    if (!isLabel(value)) failAtCell(source, row, column);
    tallies.set(value, { value, count: 1 });
  }
  const counts: Counts = new Map([...tallies.values()].map(({ value, count }) => [value, count]));
  return counts.size > most ? counts : withOneSpelling(counts);
}

/**
 * Gives a function that finds a cell's index among a model's levels, as the model does. `'4'` finds 4, `'TRUE'` finds
 * true, and so does 1 among booleans.
 */
export function levelFinder(levels: readonly Label[]): (cell: Label) => number | undefined {
  const places = new Map<unknown, number>(levels.map((level, place) => [level, place]));
  const areBinary = levels.every((level) => asBoolean(level) !== undefined);
  const toBoolean = areBinary ? asBoolean : spelledBoolean;
  const placesByTruth = new Map(levels.map((level, place) => [toBoolean(level), place]));
  placesByTruth.delete(undefined);
  return (cell) =>
    places.get(cell) ??
    places.get(typeof cell === 'string' ? readPlainNumber(cell) : String(cell)) ??
    placesByTruth.get(toBoolean(cell));
}

/** Writes each row's place among the levels. One that is not among them is a gap. */
export function writeLevels(source: Source, column: number, levels: Label[], cells: Float64Array): void {
  const placeOf = levelFinder(levels);
  for (let row = 0; row < source.rows; row++) {
    const value = plainCell(source.cell(row, column));
    if (isGap(value)) continue;
    if (!isLabel(value)) failAtCell(source, row, column);
    cells[row * source.cols + column] = placeOf(value) ?? Number.NaN;
  }
}
