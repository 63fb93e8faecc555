// What a column holds, by its name and its values.

import { extent, pairs, sum } from 'd3-array';
import type { Column } from 'initlab';
import type { FileColumn, Kind } from './types.js';

const ID_NAME =
  /^(#|row|row ?names?|key|unnamed: \d+|index|__index_level_\d+__|idx|zip|postcode)$|(^|[\W_])id$|^id[\W_]/i;
const CAMEL_CASE_ID_NAME = /[a-z]I[dD]$/;
/** These also name counts, amounts and nitric oxide, so the values must bear them out. */
const POSSIBLE_ID_WORDS =
  'no nr num ref sample subject patient case obs trial account customer order invoice ticket serial sku ean upc isbn tel mobile';
const POSSIBLE_ID_NAME = new RegExp(
  `((^|[\\W_])(${POSSIBLE_ID_WORDS.replaceAll(' ', '|')})|number|nummer|n[uú]m[eé]ro|code|phone|#)\\.?$`,
  'i',
);
const DATE_NAME = /(^|[\W_])(date|datetime|timestamp)($|[\W_])/i;
/** These match the start of 2024-01-31, 2024-01, 06:30, 31 Jan 2024 and January 31, 2024. */
const DATE_FORMS = [
  /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}/,
  /^\d{4}-\d\d$/,
  /^\d\d?:\d\d/,
  /^\d\d?[ -]\p{L}{3,9}[ -]\d{2,4}/u,
  /^\p{L}{3,9} \d\d?,? \d{4}/u,
];
/** This matches 20240131 and 01.2024. */
const DATE_AS_NUMBER = /^((19|20)\d\d(0[1-9]|1[0-2])[0-3]\d|(0[1-9]|1[0-2])\.(19|20)\d\d)$/;
/** No quantity is written with a leading zero, as a telephone number, or with more digits than a double holds. */
const SPELT_AS_CODE = /^(0\d{2,}|\+\d{10,}|\d{16,}[1-9])$/;
/**
 * Codes have one length, where quantities vary. The less that a column's name suggests them, the more digits it takes
 * to rule out chance.
 */
const LEAST_DIGITS_OF_CODES = { suggested: 4, unnamedFirst: 5, any: 8 };
/** A few IDs may repeat, as when a sample was measured twice. */
const LEAST_SHARE_OF_DISTINCT_IDS = 0.9;
/** Fewer steps than this go up by one by chance. Row numbers skip where rows were taken out. */
const LEAST_UNIT_STEPS = 4;
const LEAST_SHARE_OF_UNIT_STEPS = 0.7;
/** From row to row, a quantity that follows a trend travels less than this many times its range. */
const MOST_TRAVEL_OF_A_TREND = 2;
const FIRST_YEAR = 1800;
const LAST_YEAR = 2100;

type UntypedColumn = Column & Pick<FileColumn, 'texts' | 'position'>;

export function hasIdName(name: string): boolean {
  return ID_NAME.test(name) || CAMEL_CASE_ID_NAME.test(name);
}

export function isYear(value: number): boolean {
  return Number.isInteger(value) && value >= FIRST_YEAR && value <= LAST_YEAR;
}

export function isRowCounter(values: Float64Array, mayRestart = false): boolean {
  const steps = pairs(values, (previous, next) => next - previous);
  const unitSteps = steps.filter((step) => step === 1).length;
  if (unitSteps < Math.max(LEAST_UNIT_STEPS, LEAST_SHARE_OF_UNIT_STEPS * steps.length)) return false;
  return mayRestart || steps.every((step) => step > 0);
}

/** Large amounts are mostly round, and codes are not. */
function areCodes(texts: readonly string[], leastDigits: number): boolean {
  const { length } = texts[0];
  return (
    length >= leastDigits &&
    texts.every((text) => text.length === length && /^\d+$/.test(text)) &&
    texts.filter((text) => text.endsWith('0')).length < texts.length / 2
  );
}

/** A country's population keeps its length from year to year, as codes do. */
function followsTrend(values: Float64Array): boolean {
  const [least = 0, most = 0] = extent(values);
  const travel = sum(pairs(values, (previous, next) => Math.abs(next - previous)));
  return travel <= MOST_TRAVEL_OF_A_TREND * (most - least);
}

/** The known cells of a column of whole numbers, whose heading does not settle what they are. */
function areIds(values: Float64Array, texts: string[], heading: string, isFirst: boolean): boolean {
  if (texts.some((text) => SPELT_AS_CODE.test(text))) return true;
  const mostlyDiffer = (): boolean => new Set(texts).size >= LEAST_SHARE_OF_DISTINCT_IDS * texts.length;
  if (POSSIBLE_ID_NAME.test(heading))
    return mostlyDiffer() || isRowCounter(values, true) || areCodes(texts, LEAST_DIGITS_OF_CODES.suggested);
  if (values.every(isYear)) return false;
  const isUnnamedSerial =
    !heading && isFirst && texts.every(({ length }) => length >= LEAST_DIGITS_OF_CODES.unnamedFirst);
  return (
    (isUnnamedSerial && mostlyDiffer()) ||
    isRowCounter(values, !heading) ||
    (areCodes(texts, LEAST_DIGITS_OF_CODES.any) && !followsTrend(values))
  );
}

/** `heading` is the name as the file gives it, which may be empty. */
export function kindOf({ values, levels, texts, position }: UntypedColumn, heading: string): Kind {
  const known = values.filter((value) => !Number.isNaN(value));
  const knownTexts = texts.filter((_, row) => !Number.isNaN(values[row]));
  if (known.length === 0) return 'empty';
  if (knownTexts.every((text) => DATE_AS_NUMBER.test(text))) return 'date';
  if (!known.every(Number.isInteger)) return 'number';
  if (hasIdName(heading)) return 'id';
  if (DATE_NAME.test(heading)) return 'date';
  if (levels) return DATE_FORMS.some((form) => form.test(knownTexts[0])) ? 'date' : 'text';
  return areIds(known, knownTexts, heading, position === 0) ? 'id' : 'number';
}
