// Tells the columns that name rows, or count them, from those that measure something.

import { asBoolean, isGap, plainCell } from '../table/cells.js';
import type { Field } from '../table/field.js';

const THINGS_WITH_IDS =
  'user|customer|client|patient|subject|sample|record|row|order|product|item|session|case';
/** These are matched against a name's words, in lower case with spaces between them. */
const ID_NAME = new RegExp(
  `(^| )(id|uid|uuid|guid|(${THINGS_WITH_IDS})id)$|^id |^(row ?names?|unnamed \\d+|index level \\d+|idx)$`,
);
/** These also name counts, amounts, seats and nitric oxide, so the values must bear them out. */
const POSSIBLE_ID_WORDS =
  'no|nr|num|ref|sample|subject|patient|case|obs|trial|account|customer|order|invoice|ticket|serial|sku|ean|upc|isbn|tel|mobile|zip';
const POSSIBLE_ID_NAME = new RegExp(
  `^(index|key|row)$|((^| )(${POSSIBLE_ID_WORDS})|number|nummer|n[uú]m[eé]ro|code|phone|#)$`,
);

/** A "week number" restarts too, but it tells the time. */
const CALENDAR_NAME = /(^| )(hour|day|week|month|year)s?($| )/;
/** What a spreadsheet or R calls the first column of a file that has no header. */
const FIRST_PLACEHOLDER = /^(column ?|v)1$/;

/** Fewer whole numbers than this often differ by chance. */
const FEWEST_DISTINCT_IDS = 8;
/** A few IDs may repeat, as when a sample was measured twice. */
const LEAST_SHARE_OF_DISTINCT_IDS = 0.9;
/** Samples may be numbered afresh in each batch. Shorter runs, such as a patient's visits, are data. */
const LEAST_SHARE_OF_SUCCESSORS = 0.85;
/** Codes that repeat have at least four digits, and as many as each other. */
const LEAST_CODE = 1000;
/** Where no name hints at IDs, they have at least five digits. */
const LEAST_UNNAMED_ID = 10_000;
const FEWEST_COUNTED_ROWS = 20;
/** A counter skips where rows were taken out. */
const LEAST_SHARE_OF_UNIT_STEPS = 0.5;
const FIRST_YEAR = 1500;
const LAST_YEAR = 2200;

function wordsOf(name: string): string {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\d]+|#/gu) ?? [];
  return words.join(' ').toLowerCase();
}

/** Whether the name alone says that a column holds IDs, as `id`, `sampleId` and `Unnamed: 0` do. */
export function hasIdName(name: string): boolean {
  return name === '#' || ID_NAME.test(wordsOf(name));
}

function knownCells({ cell }: Field, rows: number): unknown[] {
  return Array.from({ length: rows }, (_, row) => plainCell(cell(row))).filter((value) => !isGap(value));
}

function isYear(value: number): boolean {
  return value >= FIRST_YEAR && value <= LAST_YEAR;
}

/** Large amounts are often round, and codes are not. */
function areLongAndUnround(values: number[], least: number): boolean {
  const round = values.filter((value) => value % 10 === 0);
  return values.every((value) => value >= least) && 2 * round.length < values.length;
}

function bearOutName(values: number[], isPlaceholder: boolean): boolean {
  if (values.length < FEWEST_DISTINCT_IDS || values.every(isYear)) return false;
  const mostlyDiffer = new Set(values).size >= LEAST_SHARE_OF_DISTINCT_IDS * values.length;
  if (isPlaceholder) return mostlyDiffer && areLongAndUnround(values, LEAST_UNNAMED_ID);
  const haveOneLength = new Set(values.map((value) => String(value).length)).size === 1;
  const successors = values.filter((value, row) => value === values[row - 1] + 1);
  const countsAndRestarts = successors.length >= LEAST_SHARE_OF_SUCCESSORS * (values.length - 1);
  return mostlyDiffer || countsAndRestarts || (haveOneLength && areLongAndUnround(values, LEAST_CODE));
}

/** Whatever its name, a column of fractions is a measurement, and one of booleans an answer. */
export function holdsIds(field: Field, rows: number): boolean {
  const isNamedSo = hasIdName(field.name);
  const words = wordsOf(field.name);
  const isPlaceholder = FIRST_PLACEHOLDER.test(words);
  const isPossible = POSSIBLE_ID_NAME.test(words) && !CALENDAR_NAME.test(words);
  if (!isNamedSo && !isPlaceholder && !isPossible) return false;
  const cells = knownCells(field, rows);
  const hasFractions = cells.some((cell) => typeof cell === 'number' && !Number.isInteger(cell));
  if (hasFractions || cells.every((cell) => asBoolean(cell) !== undefined)) return false;
  return isNamedSo || (cells.every((cell) => typeof cell === 'number') && bearOutName(cells, isPlaceholder));
}

/** Whether whole numbers only rise, or only fall, mostly by 1. Nearly any other column fails within a few rows. */
export function countsRows({ name, cell }: Field, rows: number): boolean {
  const values: number[] = [];
  let unitSteps = 0;
  for (let row = 0; row < rows; row++) {
    const value = plainCell(cell(row));
    if (isGap(value)) continue;
    if (typeof value !== 'number' || !Number.isInteger(value)) return false;
    values.push(value);
    if (values.length === 1) continue;
    const step = value - values[values.length - 2];
    if (step * (values[1] - values[0]) <= 0) return false;
    if (Math.abs(step) === 1) unitSteps++;
  }
  const areYears = values.every(isYear) || /(^| )years?($| )/.test(wordsOf(name));
  return (
    values.length >= FEWEST_COUNTED_ROWS &&
    unitSteps >= LEAST_SHARE_OF_UNIT_STEPS * values.length &&
    !areYears
  );
}
