// Tells categories from numbers, and numbers their levels.

import { tableError } from '../errors.js';
import { isList } from '../input/checks.js';
import type { Label } from '../types.js';
import { compareLevels, isGap, isLabel, plainCell } from './cells.js';
import { readNumber } from './numerals.js';
import { columnId, failAtCell, type Source } from './source.js';

export const MAX_LEVELS = 1000;

function isNumeric(value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'number';
  const { point, comma } = readNumber(value.trim());
  return !Number.isNaN(point) || !Number.isNaN(comma);
}

export interface Distinct {
  /** In the order met. The number 4 and the text "4" are one value, which is the number. */
  values: Label[];
  /** How many of the cells read were not gaps, and how many were numbers. */
  known: number;
  numbers: number;
}

/** Reads a column until it has met more than `most` values. */
export function distinctValues(source: Source, column: number, most: number): Distinct {
  const met = new Map<string, Label>();
  let known = 0;
  let numbers = 0;
  for (let row = 0; row < source.rows && met.size <= most; row++) {
    const value = plainCell(source.cell(row, column));
    if (isGap(value)) continue;
    if (isList(value))
      failAtCell(source, row, column, '; a column of vectors must have a name, and one length throughout');
    if (!isLabel(value)) failAtCell(source, row, column);
    known++;
    if (typeof value === 'number') numbers++;
    if (typeof value !== 'string' || !met.has(value)) met.set(String(value), value === 0 ? 0 : value);
  }
  return { values: [...met.values()], known, numbers };
}

/** A title may be 1984, and a price may be "n/a". In text, most cells and most values are no numbers. */
export function isText({ values, known, numbers }: Distinct): boolean {
  return 2 * numbers < known && 2 * values.filter(isNumeric).length < values.length;
}

/** For a cell that is neither a number nor a gap, in a column of numbers. */
export function failAmongNumbers(source: Source, row: number, column: number, isNew: boolean): never {
  const value = plainCell(source.cell(row, column));
  if (!isLabel(value)) failAtCell(source, row, column);
  const advice = isNumeric(value)
    ? "a numeral in a string; convert the column's cells to numbers"
    : 'but the column holds numbers; give a number, or null for a gap';
  const orCategory = isNew ? ', or name the column in the option categorical' : '';
  failAtCell(source, row, column, `, ${advice}${orCategory}`);
}

export function sortedLevels(source: Source, column: number, values: Label[]): Label[] {
  if (values.length > MAX_LEVELS) {
    const problem = `has too many levels; the limit is ${MAX_LEVELS}, so leave it out or group them`;
    throw tableError('too-large', { table: source.name, column: columnId(source, column), problem });
  }
  return values.sort(compareLevels);
}

/** Writes each row's place among the levels. One that is not among them is a gap. */
export function writeLevels(source: Source, column: number, levels: Label[], cells: Float64Array): void {
  const places = new Map(levels.map((level, place) => [String(level), place]));
  for (let row = 0; row < source.rows; row++) {
    const value = plainCell(source.cell(row, column));
    if (isGap(value)) continue;
    if (!isLabel(value)) failAtCell(source, row, column);
    cells[row * source.cols + column] = places.get(String(value)) ?? Number.NaN;
  }
}
