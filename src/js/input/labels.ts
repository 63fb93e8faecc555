import { describe, InitlabError } from '../errors.js';
import { isGap, isLabel } from '../table/cells.js';
import type { Label } from '../types.js';
import { type Check, isList, listOf, refuse, satisfying } from './checks.js';
import type { Notice } from './notices.js';

const MAX_CLASSES = 1000;
/** Most tables show all their classes within this many rows. */
const EARLY_ROWS = 256;

export interface Encoded {
  classes: Label[];
  /** Each row's place in `classes`. */
  codes: Int32Array;
}

export const label = satisfying<Label>('a finite number, a string or a boolean', isLabel);

function failClassCount(name: string): never {
  throw new InitlabError('too-large', `${name} has too many classes; the limit is ${MAX_CLASSES}`);
}

export const classList: Check<Label[]> = (value, name, code) => {
  const classes = listOf(label, 2)(value, name, code);
  if (classes.length > MAX_CLASSES) failClassCount(name);
  if (classes.some((entry, i) => i > 0 && !(typeof entry === typeof classes[0] && classes[i - 1] < entry))) {
    refuse(code, name, value, 'distinct labels of one type, in ascending order');
  }
  return classes;
};

export function checkOnePerRow(
  name: string,
  list: unknown,
  rows: number,
): asserts list is ArrayLike<unknown> {
  if (!isList(list)) refuse('invalid-labels', name, list, 'an array with one entry for each row');
  if (list.length !== rows) {
    throw new InitlabError(
      'invalid-labels',
      `${name} has ${list.length} entries, but the table has ${rows} rows`,
    );
  }
}

/** Two comparisons are several times faster than a look-up. Gives the first row that is neither label. */
function encodeTwo(
  labels: ArrayLike<unknown>,
  first: Label,
  second: Label,
  codes: Int32Array,
  from: number,
): number {
  for (let row = from, end = codes.length; row < end; row++) {
    const value = labels[row];
    const isSecond = +(value === second);
    if (!(isSecond | +(value === first))) return row;
    codes[row] = isSecond;
  }
  return codes.length;
}

/** Numbers each label by its place in `known`. For one that is not there, `meet` adds it or throws. */
function encode(
  labels: ArrayLike<unknown>,
  rows: number,
  known: Label[],
  meet: (row: number) => void,
): Int32Array {
  const places = new Map<unknown, number>(known.map((entry, place) => [entry, place]));
  const codes = new Int32Array(rows);
  for (let row = 0; row < codes.length; row++) {
    if (known.length === 2) row = encodeTwo(labels, known[0], known[1], codes, row);
    if (row === codes.length) break;
    const value = labels[row];
    if (!places.has(value)) {
      meet(row);
      places.set(value, known.length - 1);
    }
    codes[row] = places.get(value) as number;
  }
  return codes;
}

/** For labels whose classes are settled already. */
export function encodeAs(name: string, labels: unknown, rows: number, classes: Label[]): Int32Array {
  checkOnePerRow(name, labels, rows);
  return encode(labels, rows, classes, (row) =>
    refuse('invalid-labels', `${name}: row ${row}`, labels[row], `one of the classes ${describe(classes)}`),
  );
}

const ascending = (a: Label, b: Label): number => (a < b ? -1 : 1);

function renumber(codes: Int32Array, places: Int32Array): void {
  for (let row = 0; row < codes.length; row++) codes[row] = places[codes[row]];
}

function findClasses(labels: unknown, rows: number): Encoded {
  checkOnePerRow('labels', labels, rows);
  const met: Label[] = [];
  const meet = (row: number) => {
    const name = `labels: row ${row}`;
    const value = label(labels[row], name, 'invalid-labels');
    if (typeof value !== typeof labels[0])
      refuse('invalid-labels', name, value, `a ${typeof labels[0]}, as in row 0`);
    // This turns −0, which JSON would not give back, into 0.
    met.push(value === 0 ? 0 : value);
    if (met.length > MAX_CLASSES) failClassCount('labels');
  };
  // If the early rows show every class, the codes come out in order, and need no second pass.
  encode(labels, Math.min(rows, EARLY_ROWS), met, meet);
  const codes = encode(labels, rows, met.sort(ascending), meet);
  const classes = [...met].sort(ascending);
  const places = Int32Array.from(met, (entry) => classes.indexOf(entry));
  if (places.some((place, code) => place !== code)) renumber(codes, places);
  return { classes, codes };
}

/** A gap gets the code −1. */
export function findClassesAmongGaps(labels: unknown, rows: number): Encoded {
  checkOnePerRow('labels', labels, rows);
  const entries = Array.from(labels);
  const first = entries.find((entry) => !isGap(entry));
  if (first === undefined) refuse('invalid-labels', 'labels', labels, 'an array with at least one label');
  // With a known label in each gap, an error still names the right row.
  const { classes, codes } = findClasses(
    entries.map((entry) => (isGap(entry) ? first : entry)),
    rows,
  );
  return { classes, codes: codes.map((code, row) => (isGap(entries[row]) ? -1 : code)) };
}

export function failOneClass(name: string, only: Label): never {
  throw new InitlabError(
    'invalid-labels',
    `${name} has only the class ${describe(only)}; a separator needs at least two`,
  );
}

export function findSeparableClasses(labels: unknown, rows: number): Encoded {
  const encoded = findClasses(labels, rows);
  if (encoded.classes.length < 2) failOneClass('labels', encoded.classes[0]);
  return encoded;
}

/** A classifier has one score for two classes, and otherwise one for each. */
export function weightRows(classes: number): number {
  return classes === 2 ? 1 : classes;
}

/** Digits and ratings have fewer classes than this. */
const MANY_CLASSES = 20;
/** A class with fewer rows than this, on average, is more likely one value of a quantity. */
const FEW_ROWS_PER_CLASS = 5;

/** To put before a classifier's own notices. */
export function labelNotices({ classes, codes }: Encoded): Notice[] {
  if (typeof classes[0] !== 'number' || classes.length <= MANY_CLASSES) return [];
  const isQuantity = !classes.every(Number.isInteger) || codes.length < FEW_ROWS_PER_CLASS * classes.length;
  const text = `The labels look like a quantity, but each of their ${classes.length} values was taken for a class. To predict a quantity, use fitPredictor.`;
  return isQuantity ? [{ code: 'numeric-labels', text, columns: [] }] : [];
}
