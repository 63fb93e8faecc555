// Reads a column's cells as dates or numbers, where they are given as text.

import {
  areBooleans,
  asBoolean,
  isBlank,
  isDate,
  isGap,
  isLabel,
  plainCell,
  spelledBoolean,
} from '../table/cells.js';
import type { CopiedTable } from '../table/copy.js';
import { namesOnlyMonth, readDate } from '../table/dates.js';
import type { Field } from '../table/field.js';
import { isNumeral, readPlainNumber } from '../table/numerals.js';
import { failAtCell, type Source } from '../table/source.js';
import type { ColumnOverrides } from './types.js';

/** A column that begins with this many cells that are neither blank nor dates holds no dates. */
const MOST_WORDS_BEFORE_DATES = 256;

/** The same column, with null for each of these texts. */
export function withGapsFor(field: Field, missingTexts: readonly string[] = []): Field {
  if (missingTexts.length === 0) return field;
  const missing = new Set<unknown>(missingTexts);
  return { ...field, cell: (row) => (missing.has(field.cell(row)) ? null : field.cell(row)) };
}

/** Whether most cells are dates. "2011-12" may be a season, so months count only if there is nothing else. */
export function holdsDates(field: Field, rows: number): boolean {
  if (field.isDate || field.isText || field.numbers) return field.isDate === true;
  let days = 0;
  let months = 0;
  let others = 0;
  // Either count settles it once it passes half of the rows.
  for (let row = 0; row < rows && 2 * others < rows && 2 * days <= rows; row++) {
    const cell = field.cell(row);
    if (isBlank(cell)) continue;
    // These spare a column of numbers or of words the search.
    if (days + months === 0 && (typeof cell === 'number' || others === MOST_WORDS_BEFORE_DATES)) return false;
    const isDateText = typeof cell === 'string' && !Number.isNaN(readDate(cell));
    if (isDateText && namesOnlyMonth(cell)) months++;
    else if (isDateText || isDate(cell)) days++;
    else others++;
  }
  return days > others || (others === 0 && months > 0);
}

/** A date's milliseconds, or null for a gap. Anything else stays as it is. */
function asTime(cell: unknown): unknown {
  const value = plainCell(cell);
  if (isBlank(value)) return null;
  const time = typeof value === 'string' ? readDate(value) : Number.NaN;
  return Number.isNaN(time) ? value : time;
}

/** A column's milliseconds since 1970, with NaN for a gap, if it holds nothing but dates. */
export function datesOf(field: Field, rows: number): Float64Array | undefined {
  if (!holdsDates(field, rows)) return undefined;
  const times = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    const time = asTime(field.cell(row)) ?? Number.NaN;
    if (typeof time !== 'number') return undefined;
    times[row] = time;
  }
  return times;
}

/** Booleans that are spelt in several ways become `true` and `false`. Those spelt in one way keep their spelling. */
function withBooleansMerged(cells: unknown[]): unknown[] {
  if (asBoolean(cells.find((cell) => cell !== null)) === undefined) return cells;
  const spellings = [...new Set(cells)].filter((cell) => cell !== null);
  const isMixed =
    new Set(spellings.map(asBoolean)).size < spellings.length ||
    typeof spellings[0] !== typeof spellings.at(-1);
  return isMixed && areBooleans(spellings) ? cells.map((cell) => asBoolean(cell) ?? null) : cells;
}

/** The cells of a target or another list beside the features: null for a gap, and milliseconds for a date. */
export function typedCells(
  given: ArrayLike<unknown>,
  { role, missingTexts }: ColumnOverrides = {},
): { cells: unknown[]; isDate: boolean } {
  const field = withGapsFor({ name: '', cell: (row) => given[row] }, missingTexts);
  const cells = Array.from({ length: given.length }, (_, row) => plainCell(field.cell(row)));
  if (role === 'date' || (role !== 'category' && holdsDates(field, given.length)))
    return { cells: cells.map(asTime), isDate: true };
  return { cells: withBooleansMerged(cells.map((cell) => (isGap(cell) ? null : cell))), isDate: false };
}

/** For a cell that is neither a number nor a gap, in a column of numbers. `hint` ends the message. */
export function failAmongNumbers(source: Source, row: number, column: number, hint = ''): never {
  const value = plainCell(source.cell(row, column));
  if (!isLabel(value)) failAtCell(source, row, column);
  const advice = isNumeral(value)
    ? "a numeral in a string; convert the column's cells to numbers"
    : 'but the column holds numbers; give a number, or null for a gap';
  failAtCell(source, row, column, `, ${advice}${hint}`);
}

/** What is known of a column that is no category. */
export interface NumberReading extends Pick<ColumnOverrides, 'role' | 'missingTexts'> {
  /** Whether false and true stand for 0 and 1. */
  takesBooleans?: boolean;
}

function numberFrom(cell: unknown, { role, takesBooleans }: NumberReading): number {
  if (takesBooleans && spelledBoolean(cell) !== undefined) return Number(spelledBoolean(cell));
  if (typeof cell !== 'string') return Number.NaN;
  return role === 'date' ? readDate(cell) : readPlainNumber(cell);
}

/** Writes the cells of a column of numbers or dates that `copyNumbers` could not. */
export function writeNumbers({ source, table }: CopiedTable, column: number, reading: NumberReading): void {
  const cells = table.view();
  const missing = new Set<unknown>(reading.missingTexts);
  for (let row = 0; row < source.rows; row++) {
    const cell = plainCell(source.cell(row, column));
    if (typeof cell === 'number' || isBlank(cell) || missing.has(cell)) continue;
    const value = numberFrom(cell, reading);
    cells[row * source.cols + column] = value;
    if (!Number.isNaN(value)) continue;
    if (reading.role !== 'date') failAmongNumbers(source, row, column);
    failAtCell(
      source,
      row,
      column,
      ', but the column holds dates; give a Date, text such as "2024-01-31", or null for a gap',
    );
  }
}
