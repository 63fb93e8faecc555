// Works out what type of cell a column holds. What the column is then used for is for the package to decide.

import { count, mode } from 'd3-array';
import { booleanIn, booleanOrStandInIn } from '../../table/booleans.js';
import { isDate, offsetIn } from '../../table/dates.js';
import type { CellFormat } from '../../table/format.js';
import { type GapTest, isGapAmongNumbers } from '../../table/gaps.js';
import { isNumber, splitSuffix } from '../../table/numbers.js';
import { type Parsed, parseCells } from '../../table/parse.js';
import { timeIn } from '../../table/times.js';
import { entriesIn, isNumberList } from '../../table/vectors.js';
import { guessNumbers } from './guess-numbers.js';
import { evenSample } from './sample.js';
import type { RawColumn, ReadOptions } from './types.js';

export interface Guess {
  format: CellFormat;
  /** The cells, if the format is one that `parseCells` reads. */
  parsed?: Parsed;
  /** How to read numerals that were taken for something else. */
  numberFormat?: CellFormat;
}

/** A sample only suggests a type. All the cells are then read, so a larger one would cost time and add little. */
const CELLS_SAMPLED = 100;
/**
 * A column holds dates, times or vectors if this share of its known cells do, and the rest are read as gaps. Raising it
 * leaves more columns with typing errors as text.
 */
const LEAST_SHARE_OF_A_TYPE = 0.8;
/** This matches 20240131 and 01.2024. */
const DATE_AS_NUMBER = /^(\d{8}|\d\d\.\d{4})$/;
/** A number would lose a leading zero, a telephone number's plus, and digits past those that a double holds. */
const SPELT_AS_CODE = /^(0\d{2,}|\+\d{10,}|\d{16,}[1-9])$/;

function areMostly(texts: readonly string[], isOfType: (text: string) => boolean): boolean {
  return texts.length > 0 && texts.filter(isOfType).length >= LEAST_SHARE_OF_A_TYPE * texts.length;
}

/**
 * The word of a tick box, if the column is one: a survey writes one word for a box that was ticked, and leaves the other
 * cells empty. A declared null is a gap, and not an empty cell.
 */
function tickIn({ texts, declaredValues }: RawColumn, isGap: GapTest): string | undefined {
  const tick = texts.find(Boolean);
  if (!tick || isGap(tick) || isNumber(tick) || isDate(tick) || booleanOrStandInIn(tick) === false)
    return undefined;
  const recurs = texts.indexOf(tick) < texts.lastIndexOf(tick);
  const hasBlank = texts.some((text, row) => text === '' && declaredValues?.[row] !== null);
  const isTickOrBlank = (text: string): boolean => text === '' || text.toLowerCase() === tick.toLowerCase();
  return recurs && hasBlank && texts.every(isTickOrBlank) ? tick : undefined;
}

/** The format of booleans, dates or times, if the sample of the column's known cells suggests one. */
function likelyScalar({ declared, zone }: RawColumn, sample: readonly string[]): CellFormat | undefined {
  if (sample.some((text) => booleanIn(text) !== undefined)) return { type: 'boolean' };
  if (areMostly(sample, (text) => !Number.isNaN(timeIn(text))))
    return declared === 'duration' ? { type: 'time', unit: 's' } : { type: 'time' };
  const areNumerals = sample.length > 0 && sample.every((text) => DATE_AS_NUMBER.test(text) && isDate(text));
  const holdsDates =
    declared === 'timestamp' ||
    (areNumerals && declared !== 'number') ||
    areMostly(sample, (text) => !isNumber(text) && isDate(text));
  if (!holdsDates) return undefined;
  const ownZone = zone ?? offsetIn(sample[0]);
  return ownZone ? { type: 'date', zone: ownZone } : { type: 'date' };
}

/** Reads the whole column as booleans, dates or times, if the sample suggests that and the other cells bear it out. */
function guessScalar(column: RawColumn, sample: readonly string[], isGap: GapTest): Guess | undefined {
  const format = likelyScalar(column, sample);
  if (!format) return undefined;
  const parsed = parseCells(column, format, isGap);
  const misfits = parsed.wordRows.length;
  // A third word beside true and false is a third class, and a number that is no date shows that none is.
  const allowsMisfits = format.type !== 'boolean' && !sample.every(isNumber);
  const fitting = count(parsed.values);
  const mostlyFit = fitting >= LEAST_SHARE_OF_A_TYPE * (fitting + misfits);
  return misfits === 0 || (allowsMisfits && mostlyFit) ? { format, parsed } : undefined;
}

/** The format of vectors, if most cells are lists of numbers of one length. */
function guessVector(sample: readonly string[]): Guess | undefined {
  const filled = sample.filter((text) => text !== '[]');
  if (!areMostly(filled, isNumberList)) return undefined;
  const lengthOf = (text: string): number => entriesIn(text)?.length ?? 0;
  const lists = filled.filter(isNumberList);
  const length = mode(lists, lengthOf);
  return areMostly(lists, (text) => lengthOf(text) === length)
    ? { format: { type: 'vector', length } }
    : undefined;
}

/** Whether numerals stand for names, by what the file declares or by their spelling. */
function areNames({ texts, declared }: RawColumn, { values, wordRows }: Parsed): boolean {
  if (declared === 'string' || declared === 'text') return true;
  if (declared === 'category' && wordRows.length > 0) return true;
  const areWhole = values.every((value) => Number.isNaN(value) || Number.isInteger(value));
  return declared !== 'number' && areWhole && texts.some((text) => SPELT_AS_CODE.test(text));
}

/** Takes the first type that fits: a tick box; vectors; booleans, times or dates; numbers; and otherwise text. */
export function guessFormat(column: RawColumn, isGap: GapTest, { blanks }: ReadOptions): Guess {
  const tick = blanks === 'missing' ? undefined : tickIn(column, isGap);
  if (tick) return { format: { type: 'tick', tick } };

  const known = column.texts.filter((text) => !isGap(text) && !isGapAmongNumbers(text));
  const sample = evenSample(known, CELLS_SAMPLED);
  const special = guessVector(sample) ?? guessScalar(column, sample, isGap);
  if (special && !sample.every(isNumber)) return special;

  const hasNumerals = sample.some((text) => isNumber(splitSuffix(text)[0]));
  const numbers = hasNumerals ? guessNumbers(column, isGap) : undefined;
  if (numbers && !special && !areNames(column, numbers.parsed)) return numbers;
  // Dates such as 20240131 and codes such as 007 keep a way to be read as numbers, should the user ask.
  return { ...(special ?? { format: { type: 'text' } }), numberFormat: numbers?.format };
}
