// Turns columns of text into numbers, once it is known whether 1,234 is about one or about a thousand.

import { readNumber } from 'initlab';
import type { GapTest } from '../../table/gaps.js';
import { type DecimalMark, type ParsedNumbers, parseNumbers, soleMark } from '../../table/numbers.js';
import { quoted } from '../../ui/format.js';
import type { AmbiguousNumber, ReadOptions, Row } from './types.js';

/** Undefined for a column that is mostly words, in which codes such as K 2117 are common, or of grades such as 1, 2, 3+. */
export function survey(texts: readonly string[], isGap: GapTest): ParsedNumbers | undefined {
  const parsed = parseNumbers(texts, isGap);
  const words = parsed.wordRows.map((row) => texts[row]);
  const numbers = parsed.values.filter((value) => !Number.isNaN(value)).length;
  const codes = new Set(words.filter((text) => /\p{L}/u.test(text) && /\d/.test(text))).size;
  const isGraded = 20 * words.length > numbers && new Set(texts).size <= Math.min(10, texts.length / 4);
  const isNumeric = numbers >= Math.max(1, words.length) && !isGraded && codes <= Math.max(1, numbers / 10);
  return isNumeric ? parsed : undefined;
}

/** Gives the unsure cells their values, and returns a ambiguity if the user should see one. */
export function settle(
  { values, ambiguousRows: unsure }: ParsedNumbers,
  texts: readonly string[],
  file: ReadOptions & { marks: ReadonlySet<DecimalMark>; rows: readonly Row[] },
): AmbiguousNumber | undefined {
  if (unsure.length === 0) return undefined;
  const text = texts[unsure[0]];
  // Between commas or spaces, and outside text files, 1.234 is how every program writes a decimal.
  const looksOrdinary = /[, ]/.test(file.separator ?? ',') && text.includes('.');
  const isPlain = looksOrdinary && !(file.separator && file.marks.has('comma'));
  const proved = isPlain ? 'point' : undefined;
  const mark = proved ?? file.decimalMark ?? (looksOrdinary ? undefined : soleMark(file.marks));
  for (const row of unsure) values[row] = mark ? readNumber(texts[row])[mark] : Number.NaN;
  return proved ? undefined : { line: file.rows[unsure[0]].line, text, readings: readNumber(text), mark };
}

export function describeAmbiguity(name: string, { line, text, readings, mark }: AmbiguousNumber): string {
  const cell = `On line ${line}, ${quoted(name)} holds ${quoted(text)}`;
  return mark
    ? `${cell}, which was read as ${readings[mark]}, taking the ${mark} as the decimal mark.`
    : `${cell}, which is ${readings.point} with a decimal point but ${readings.comma} with a decimal comma. ` +
        'Choose the decimal mark.';
}
