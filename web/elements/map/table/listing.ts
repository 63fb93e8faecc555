// Filters and sorts the rows that the table lists.

import { range } from 'd3-array';
import type { Column } from 'initlab';
import { memoFor } from '../memo.js';

/** A filter passes every row until it has a level or a bound, and then no gap. Both bounds are inclusive. */
export interface Filter {
  column: Column;
  /** An index in the column's levels. */
  level?: number;
  from?: number;
  to?: number;
}

export interface Order {
  /** Without a column, the rows are in the order of their numbers. */
  column?: Column;
  direction: 'ascending' | 'descending';
}

const collator = new Intl.Collator('en', { numeric: true });

/** Gives each level's place in ascending order. In text, "Item 9" comes before "Item 10". */
const levelRanks = memoFor(({ levels = [] }: Column): Int32Array => {
  const compare = (a: unknown, b: unknown): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
  const ranks = new Int32Array(levels.length);
  range(levels.length)
    .sort((a, b) => compare(levels[a], levels[b]))
    .forEach((level, rank) => {
      ranks[level] = rank;
    });
  return ranks;
});

function passes({ column, level, from, to }: Filter, row: number): boolean {
  const value = column.values[row];
  if (level !== undefined) return value === level;
  return (from === undefined || value >= from) && (to === undefined || value <= to);
}

export function filterRows(rows: readonly number[], filters: readonly Filter[]): readonly number[] {
  return filters.length === 0 ? rows : rows.filter((row) => filters.every((filter) => passes(filter, row)));
}

/** The rows must be ascending. Gaps come last in both directions, and ties keep their order. */
export function sortRows(rows: readonly number[], order: Order | undefined): readonly number[] {
  if (!order) return rows;
  const { column, direction } = order;
  const sign = direction === 'ascending' ? 1 : -1;
  if (!column) return [...rows].sort((a, b) => sign * (a - b));
  const { values, levels } = column;
  const ranks = levelRanks(column);
  const keys = levels ? values.map((level) => ranks[level]) : values;
  const isGap = (row: number): boolean => Number.isNaN(values[row]);
  const known = rows.filter((row) => !isGap(row)).sort((a, b) => sign * (keys[a] - keys[b]));
  return known.concat(rows.filter(isGap));
}
