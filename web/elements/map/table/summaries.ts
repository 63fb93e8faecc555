// What a column holds, taken as a whole.

import { quantileSorted } from 'd3-array';
import { type Column, columnTask, type Label, toColumn } from 'initlab';
import { memoFor } from '../memo.js';

export type ClassColumn = Column & { levels: Label[] };

/** Gives the column as classes, if the package would predict it as such. */
export const asClasses = memoFor((column: Column): ClassColumn | undefined => {
  if (column.levels) return column as ClassColumn;
  if (columnTask(column) !== 'classes') return undefined;
  return toColumn(column.name, column.values, 'category') as ClassColumn;
});

/** Whether most rows have a text of their own, as with titles. */
export function isIdentifier({ values, levels }: Column): boolean {
  return levels !== undefined && levels.length > values.length / 2;
}

/** Whether most rows have a date of their own, as in a time series. */
export const isTimeIndex = memoFor(({ values, isDate }: Column): boolean => {
  return isDate === true && new Set(values).size > values.length / 2;
});

/** The gaps are left out. */
export const sortedValues = memoFor(({ values }: Column) => values.filter(Number.isFinite).sort());

export function quantile(sorted: Float64Array, share: number): number {
  return quantileSorted(sorted as unknown as number[], share) ?? Number.NaN;
}

/** Gives the number of rows that have each level. */
export function levelCounts({
  values,
  levels = [],
}: {
  values: Iterable<number>;
  levels?: readonly Label[];
}): Int32Array {
  const counts = new Int32Array(levels.length);
  for (const level of values) {
    if (!Number.isNaN(level)) counts[level] += 1;
  }
  return counts;
}
