// Decides whether a cell such as 1,234 is about one or about a thousand, where its own column does not show.

import { readNumber } from 'initlab';
import { type DecimalMark, type ParsedNumbers, type Readings, soleMark } from './numbers.js';
import type { Separator } from './split.js';

/** A cell such as 1,234, whose own column does not show which mark is the decimal one. */
export interface AmbiguousNumber {
  line: number;
  text: string;
  readings: Readings;
  /** This is set when the user, or the rest of the file, has settled it. */
  mark?: DecimalMark;
}

/** What the rest of a file says about its decimal mark. */
export interface DecimalEvidence {
  separator?: Separator;
  /** The user has chosen this one. */
  decimalMark?: DecimalMark;
  /** The cells of its numeric columns prove these. */
  provenMarks: ReadonlySet<DecimalMark>;
}

/**
 * Writes the values of a column's ambiguous cells, which are NaN while no mark is known.
 * Returns the first such cell, if the user should be told of it.
 */
export function resolveAmbiguousCells(
  { values, ambiguousRows }: ParsedNumbers,
  texts: readonly string[],
  lines: readonly number[],
  { separator, decimalMark, provenMarks }: DecimalEvidence,
): AmbiguousNumber | undefined {
  if (ambiguousRows.length === 0) return undefined;
  const firstRow = ambiguousRows[0];
  const text = texts[firstRow];
  // Between commas or spaces, and outside text files, 1.234 is how every program writes a decimal.
  const looksOrdinary = text.includes('.') && [',', ' ', undefined].includes(separator);
  const isTextWithDecimalCommas = separator !== undefined && provenMarks.has('comma');
  if (looksOrdinary && !isTextWithDecimalCommas) return undefined;

  const mark = decimalMark ?? (looksOrdinary ? undefined : soleMark(provenMarks));
  for (const row of ambiguousRows) values[row] = mark ? readNumber(texts[row])[mark] : Number.NaN;
  return { line: lines[firstRow], text, readings: readNumber(text), mark };
}
