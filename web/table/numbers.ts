// From one cell's text to a number.

import { type NumberReadings, readNumber } from 'initlab';
import { isNumberList } from './vectors.js';

export type DecimalMark = keyof NumberReadings;

/** Captures the number, and the unit or flag that follows it. */
const NUMBER_AND_SUFFIX = /^(.*\d)( ?(?:°?\p{L}[\p{L}/²³]*|°|[*†]+))$/u;
/** Statistical offices mark a figure as provisional, estimated or revised by these letters, or by a star. */
const FLAG = /^( [bcdefnprsuz]{1,3}| ?[*†]+)$/;
/** A share may pass 1, as growth does. A column that goes further holds percentages, or no shares at all. */
const LARGEST_SHARE = 2;
/** A double keeps this many decimal digits. */
const MOST_DIGITS = 15;
const DIGITS_OF_AN_ESTIMATE = 6;

/** The value under a decimal point, or under a comma if only that makes sense of the cell, or else NaN. */
export function numberIn(text = ''): number {
  const { point, comma } = readNumber(text);
  return Number.isNaN(point) ? comma : point;
}

export function isNumber(text = ''): boolean {
  return !Number.isNaN(numberIn(text));
}

export function holdsNumbers(text: string): boolean {
  return isNumber(text) || isNumberList(text);
}

/** Parts 20 kg into "20" and " kg". Any other text has no suffix. */
export function splitSuffix(text: string): [numeral: string, suffix: string] {
  const match = NUMBER_AND_SUFFIX.exec(text);
  return match && isNumber(match[1]) ? [match[1], match[2]] : [text, ''];
}

export function isFlag(suffix: string): boolean {
  return FLAG.test(suffix);
}

/** Gives 7 for 0.07, where a bare product gives 7.000000000000001. */
export function toPercent(share: number): number {
  return Number((100 * share).toPrecision(MOST_DIGITS));
}

/** An estimate does not deserve seventeen digits, but a large one, such as a time stamp, must keep its units. */
export function roundEstimate(value: number): number {
  const isLarge = Math.abs(value) >= 10 ** DIGITS_OF_AN_ESTIMATE;
  return Number(value.toPrecision(isLarge ? MOST_DIGITS : DIGITS_OF_AN_ESTIMATE));
}

/** Whether 93% among these numbers would be 93, and not 0.93. */
export function areInPercent(values: Float64Array): boolean {
  return values.some((value) => Math.abs(value) > LARGEST_SHARE);
}
