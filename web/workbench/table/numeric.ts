// Decides which columns are numeric, and how a file writes its numbers.

import { count } from 'd3-array';
import type { AmbiguousNumber } from '../../table/ambiguous.js';
import { type DecimalMark, isNumber, numberIn, type ParsedNumbers } from '../../table/numbers.js';
import type { Separator } from '../../table/split.js';
import type { Dialect } from '../../table/write.js';
import { quoted } from '../../ui/format.js';

/** Grades such as 1, 2 and 3+ are a few values that recur, and their words are more than slips. */
const MOST_GRADES = 10;
const LEAST_ROWS_FOR_EACH_GRADE = 4;
const MOST_SLIPS_FOR_EACH_NUMBER = 1 / 20;
/** Among many codes such as K 2117, a plain number is a code too. */
const MOST_CODES_FOR_EACH_NUMBER = 1 / 10;
/** This matches 20-24, 20 to 24 and 65+. */
const BAND = /^(\d[\d.,]*)(?: ?(?:-|–|to) ?(\d[\d.,]*)|\+)$/;
const NUMBER_AND_UNIT = /^(.*\d) ?(°?\p{L}[\p{L}/²³]*|°)$/u;
/** These multiply a number, as in 5k, or make a code or a rank of it, as in 12B and 4th. */
const NOT_A_UNIT = /^([A-Z]|k|bn|st|nd|rd|th)$/;

function isCode(text: string): boolean {
  return /\p{L}/u.test(text) && /\d/.test(text);
}

function areGrades(texts: readonly string[]): boolean {
  return new Set(texts).size <= Math.min(MOST_GRADES, texts.length / LEAST_ROWS_FOR_EACH_GRADE);
}

/** A band rises, as a code such as 555-0134 need not. */
function isBand(text: string): boolean {
  const match = BAND.exec(text);
  return match !== null && (match[2] === undefined || numberIn(match[1]) < numberIn(match[2]));
}

/** Whether the bands among a column's cells are more than slips. */
export function holdsBands(texts: readonly string[]): boolean {
  const bands = texts.filter(isBand);
  return bands.length > MOST_SLIPS_FOR_EACH_NUMBER * texts.length && new Set(bands).size > 1;
}

/** Takes the unit off cells such as 20g, if all that have one have the same. */
export function withoutUnit(texts: readonly string[]): { numerals: readonly string[]; unit?: string } {
  let unit: string | undefined;
  const numerals = [...texts];
  for (const [row, text] of texts.entries()) {
    const match = NUMBER_AND_UNIT.exec(text);
    if (!match || !isNumber(match[1])) continue;
    unit ??= match[2];
    if (match[2] !== unit || NOT_A_UNIT.test(unit)) return { numerals: texts };
    numerals[row] = match[1];
  }
  return { numerals: unit ? numerals : texts, unit };
}

/** A column is numeric unless it is mostly words, or holds grades, bands or codes. */
export function isNumericColumn(texts: readonly string[], { values, wordRows }: ParsedNumbers): boolean {
  const numbers = count(values);
  if (numbers === 0 || numbers < wordRows.length) return false;
  if (wordRows.length > MOST_SLIPS_FOR_EACH_NUMBER * numbers && (areGrades(texts) || holdsBands(texts)))
    return false;
  const codes = new Set(wordRows.map((row) => texts[row]).filter(isCode));
  return codes.size <= Math.max(1, MOST_CODES_FOR_EACH_NUMBER * numbers);
}

/**
 * The decimal mark is the one that most columns prove, or else the one that goes with the separator. A file that has
 * no separator gets the one that goes with its mark.
 */
export function dialectOf(
  columns: readonly (ParsedNumbers | undefined)[],
  separator?: Separator,
  chosenMark?: DecimalMark,
): Dialect {
  const proving = (mark: DecimalMark): number =>
    columns.filter((column) => column?.provenMarks.has(mark)).length;
  const leadOfCommas = proving('comma') - proving('point');
  const hasCommas = leadOfCommas === 0 ? separator === ';' : leadOfCommas > 0;
  const decimalMark = chosenMark ?? (hasCommas ? 'comma' : 'point');
  return { separator: separator ?? (decimalMark === 'comma' ? ';' : ','), decimalMark };
}

export function describeAmbiguity(name: string, { line, text, readings, mark }: AmbiguousNumber): string {
  const cell = `On line ${line}, ${quoted(name)} holds ${quoted(text)}`;
  if (mark) return `${cell}, which was read as ${readings[mark]}, taking the ${mark} as the decimal mark.`;
  return (
    `${cell}, which is ${readings.point} with a decimal point but ${readings.comma} with a decimal comma. ` +
    'Choose the decimal mark.'
  );
}
