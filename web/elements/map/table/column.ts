import { quantileSorted } from 'd3-array';
import type { Label } from 'initlab';
import { memoFor } from '../memo.js';

export type Cell = Label | null;

export interface Column {
  name: string;
  /** Each row's number, or its index in `levels`. NaN is a gap. */
  values: Float64Array;
  /** A column of classes or text has these, in ascending order. */
  levels?: Label[];
}

export type ClassColumn = Column & { levels: Label[] };

/** Whole numbers with no more values than this, such as digits or cylinders, are shown as classes. */
const MOST_NUMBERED_CLASSES = 10;

function toCell(given: unknown): Cell {
  if (given === undefined || given === null || Number.isNaN(given)) return null;
  if (typeof given === 'number' || typeof given === 'boolean') return given;
  return given instanceof Date ? given.toJSON() : String(given);
}

function ascending(a: Label, b: Label): number {
  return (typeof a).localeCompare(typeof b) || (a < b ? -1 : 1);
}

export function classColumn(name: string, count: number, read: (row: number) => unknown): Column {
  const cells = Array.from({ length: count }, (_, row) => toCell(read(row)));
  const levels = [...new Set(cells)].filter((cell) => cell !== null).sort(ascending);
  const indexOf = new Map<Cell, number>(levels.map((level, index) => [level, index]));
  return { name, levels, values: Float64Array.from(cells, (cell) => indexOf.get(cell) ?? Number.NaN) };
}

export function toColumn(name: string, count: number, read: (row: number) => unknown): Column {
  const values = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const given = read(row) ?? Number.NaN;
    if (typeof given !== 'number') return classColumn(name, count, read);
    values[row] = given;
  }
  return { name, values };
}

export function cellAt({ values, levels }: Column, row: number): Cell {
  if (Number.isNaN(values[row])) return null;
  return levels ? levels[values[row]] : values[row];
}

/** The column as classes, if it holds text or a few whole numbers. */
export const asClasses = memoFor((column: Column): ClassColumn | undefined => {
  const { name, values, levels } = column;
  if (levels) return { name, values, levels };
  const seen = new Set<number>();
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || seen.add(value).size > MOST_NUMBERED_CLASSES) return undefined;
  }
  return classColumn(name, values.length, (row) => values[row]) as ClassColumn;
});

/** Whether most rows have a text of their own, as with titles. */
export function isIdentifier({ values, levels }: Column): boolean {
  return levels !== undefined && levels.length > values.length / 2;
}

export const sortedValues = memoFor(({ values }: Column) => values.filter(Number.isFinite).sort());

export function quantile(sorted: Float64Array, share: number): number {
  return quantileSorted(sorted as unknown as number[], share) ?? Number.NaN;
}

export function levelCounts({ values, levels = [] }: Column): Int32Array {
  const counts = new Int32Array(levels.length);
  for (const level of values) if (level >= 0) counts[level] += 1;
  return counts;
}
