// Settles each column's convention, which is its decimal mark or its order of day and month. A cell proves a convention
// if it makes sense in no other, as 1,5 and 31/01/2024 do. Cells such as 1,234 and 01/02/2024 are ambiguous.

import {
  type Ambiguity,
  ambiguityIn,
  describeReadings,
  shownConvention,
  soleConvention,
} from '../../table/conventions.js';
import type { Convention } from '../../table/format.js';
import type { Parsed } from '../../table/parse.js';
import type { Separator } from '../../table/split.js';
import type { Dialect } from '../../table/write.js';
import { quoted } from '../../ui/format.js';
import type { DescribedColumn, ReadOptions } from './types.js';

/** What the rest of a file says about a column's convention. */
export interface Evidence extends ReadOptions {
  /** The conventions that any column proves. */
  proven: ReadonlySet<Convention>;
  dialect: Dialect;
}

/**
 * The decimal mark is the one that most columns prove, or else the one that goes with the separator. A file that has
 * no separator gets the one that goes with its mark.
 */
export function dialectOf(
  columns: readonly (Parsed | undefined)[],
  separator?: Separator,
  chosenMark?: Dialect['decimalMark'],
): Dialect {
  const proving = (mark: Convention): number => columns.filter((column) => column?.proven.has(mark)).length;
  const leadOfCommas = proving('comma') - proving('point');
  const hasCommas = leadOfCommas === 0 ? separator === ';' : leadOfCommas > 0;
  const decimalMark = chosenMark ?? (hasCommas ? 'comma' : 'point');
  return { separator: separator ?? (decimalMark === 'comma' ? ';' : ','), decimalMark };
}

/** The user's choice between the column's two conventions, if they have made one. */
export function chosenConvention(
  { conventions }: Parsed,
  { decimalMark, dateOrder }: ReadOptions,
): Convention | undefined {
  return conventions.find((convention) => convention === decimalMark || convention === dateOrder);
}

/**
 * Guesses the order of day and month. It is the one that puts every date on the first of a month, as monthly figures are.
 * Otherwise, those who write a decimal comma put the day first.
 */
function likelierOrder(
  { conventions, ambiguousRows, valueAt }: Parsed,
  { decimalMark }: Dialect,
): Convention {
  const isMonthly = (order: Convention): boolean =>
    ambiguousRows.length > 1 &&
    ambiguousRows.every((row) => new Date(valueAt(row, order)).getUTCDate() === 1);
  return conventions.find(isMonthly) ?? (decimalMark === 'comma' ? 'day' : 'month');
}

/**
 * The column's convention, with an ambiguous cell to show the user unless the file leaves no doubt. An order of dates that
 * nothing shows is guessed. A decimal mark is left open, since the wrong one is wrong by a thousand times.
 */
export function settle(
  parsed: Parsed,
  texts: readonly string[],
  evidence: Evidence,
): { convention?: Convention; ambiguity?: Ambiguity } {
  const { proven, separator, dialect } = evidence;
  const shown = shownConvention(parsed, texts, proven, separator);
  const chosen = chosenConvention(parsed, evidence);
  // The user may overrule a text file's usual decimal point, but not what the column proves or a typed format fixes.
  const isProven = soleConvention(parsed, parsed.proven) !== undefined;
  const isOverruled = chosen !== undefined && !isProven && separator !== undefined;
  if (shown.isSure && !isOverruled) return { convention: shown.convention };
  const ambiguity = ambiguityIn(parsed, texts);
  const convention = chosen ?? shown.convention;
  const needsGuess = ambiguity && !convention && parsed.conventions.includes('day');
  return { convention: needsGuess ? likelierOrder(parsed, dialect) : convention, ambiguity };
}

export function describeAmbiguousCell(name: string, ambiguity: Ambiguity, lines: readonly number[]): string {
  const { row, text } = ambiguity;
  return `On line ${lines[row]}, ${quoted(name)} holds ${quoted(text)}, which is ${describeReadings(ambiguity)}.`;
}

/** Names the ambiguous cell, and says how it was read or that the user must choose. */
export function describeAmbiguity(
  { name, format: { convention } }: DescribedColumn,
  ambiguity: Ambiguity,
  lines: readonly number[],
): string {
  const cell = describeAmbiguousCell(name, ambiguity, lines);
  const meaning = ambiguity.readings.find(([each]) => each === convention)?.[1];
  return meaning ? `${cell} It was read as ${meaning}.` : `${cell} Choose the decimal mark.`;
}
