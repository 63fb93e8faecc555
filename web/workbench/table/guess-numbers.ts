// Decides whether a column's cells are numbers, and how they are written.

import { count } from 'd3-array';
import type { CellFormat, Cells } from '../../table/format.js';
import type { GapTest } from '../../table/gaps.js';
import { areInPercent, isFlag, isNumber, numberIn, splitSuffix } from '../../table/numbers.js';
import { type Parsed, parseCells } from '../../table/parse.js';

/** Grades such as 1, 2 and 3+ have no more values than a scale of ten points. */
const MOST_GRADES = 10;
/** Each grade recurs this often on average. Otherwise every short column of numbers would pass for grades. */
const LEAST_ROWS_FOR_EACH_GRADE = 4;
/** Words that are this rare are typing errors. Commoner ones are checked for being grades or bands. */
const MOST_TYPOS_FOR_EACH_NUMBER = 1 / 20;
/** Among more codes than this, such as the ticket K 2117, a plain number is a code too. */
const MOST_CODES_FOR_EACH_NUMBER = 1 / 10;
/** This matches 20-24, 20 to 24 and 65+. */
const BAND = /^(\d[\d.,]*)(?: ?(?:-|–|to) ?(\d[\d.,]*)|\+)$/;
/** These multiply a number, as in 5k, or make a code or a rank of it, as in 12B and 4th. */
const NOT_A_UNIT = /^([A-Z]|k|bn|st|nd|rd|th)$/;

/** Whether the text mixes letters and digits. */
function isCode(text: string): boolean {
  return /\p{L}/u.test(text) && /\d/.test(text);
}

function areGrades(texts: readonly string[]): boolean {
  return new Set(texts).size <= Math.min(MOST_GRADES, texts.length / LEAST_ROWS_FOR_EACH_GRADE);
}

/** Whether the text is a range of numbers. It must rise, which a code such as 555-0134 does not. */
function isBand(text: string): boolean {
  const match = BAND.exec(text);
  return match !== null && (match[2] === undefined || numberIn(match[1]) < numberIn(match[2]));
}

/** Whether the bands among a column's cells are too many to be typing errors. */
function holdsBands(texts: readonly string[]): boolean {
  const bands = texts.filter(isBand);
  return bands.length > MOST_TYPOS_FOR_EACH_NUMBER * texts.length && new Set(bands).size > 1;
}

/** What follows the numbers, if anything: footnote flags on some, as in 375 p, or else one unit, as in 20 kg. */
function suffixFormat(texts: readonly string[]): Pick<CellFormat, 'unit' | 'hasFlags'> {
  const suffixes = [...new Set(texts.map((text) => splitSuffix(text)[1]))].filter(Boolean);
  if (suffixes.length === 0) return {};
  if (suffixes.every(isFlag) && texts.some(isNumber)) return { hasFlags: true };
  const [unit, ...others] = new Set(suffixes.map((suffix) => suffix.trim()));
  return others.length > 0 || NOT_A_UNIT.test(unit) ? {} : { unit };
}

/** A column is numeric unless it is mostly words, or holds grades, bands or codes. */
function isNumericColumn(texts: readonly string[], { values, wordRows }: Parsed): boolean {
  const numbers = count(values);
  if (numbers === 0 || numbers < wordRows.length) return false;
  if (wordRows.length > MOST_TYPOS_FOR_EACH_NUMBER * numbers && (areGrades(texts) || holdsBands(texts)))
    return false;
  const codes = new Set(wordRows.map((row) => texts[row]).filter(isCode));
  return codes.size <= Math.max(1, MOST_CODES_FOR_EACH_NUMBER * numbers);
}

/** The column's format and its values as numbers, or nothing if it is not numeric. */
export function guessNumbers(
  cells: Cells,
  isGap: GapTest,
): { format: CellFormat; parsed: Parsed } | undefined {
  const { texts } = cells;
  const format: CellFormat = { type: 'number', ...suffixFormat(texts) };
  const parsed = parseCells(cells, format, isGap);
  if (!isNumericColumn(texts, parsed)) return undefined;
  // Among plain numbers such as 85 and 90, a cell of 93% means 93, and must be read again.
  const plainValues = parsed.values.filter((_, row) => !texts[row].endsWith('%'));
  if (!areInPercent(plainValues)) return { format, parsed };
  const inPercent = { ...format, isInPercent: true };
  const hasPercentSigns = plainValues.length < texts.length;
  return { format: inPercent, parsed: hasPercentSigns ? parseCells(cells, inPercent, isGap) : parsed };
}
