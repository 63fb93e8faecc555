import { range } from 'd3-array';
import { memoFor } from '../memo.js';
import type { Column } from './column.js';
import type { Table } from './table.js';

/** Without case or accents. */
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const foldedLevels = memoFor(({ levels = [] }: Column) => levels.map((level) => folded(String(level))));

/** Tells whether a value of a column has the query in its text, or is the query as a number. */
function matcher(column: Column, query: string): (value: number) => boolean {
  const text = folded(query.trim());
  const number = Number(query);
  const matches = foldedLevels(column).map((level) => level.includes(text));
  return column.levels ? (level) => matches[level] : (value) => value === number;
}

/** The rows with a cell that matches, ascending. */
export function search({ count, columns }: Table, query: string): number[] {
  if (query.trim() === '') return [];
  const isFound = new Uint8Array(count);
  for (const column of columns.filter(({ levels }) => levels || !Number.isNaN(Number(query)))) {
    const isMatch = matcher(column, query);
    for (let row = 0; row < count; row++) if (isMatch(column.values[row])) isFound[row] = 1;
  }
  return range(count).filter((row) => isFound[row]);
}

/** The first `most` of the rows found, each with the column that matched. Those found by their names lead. */
export function bestMatches(
  table: Table,
  names: Column | undefined,
  query: string,
  found: number[],
  most: number,
) {
  const columns = new Map<number, Column>();
  for (const column of names ? [names, ...table.columns] : table.columns) {
    const isMatch = matcher(column, query);
    for (const row of found)
      if (columns.size < most && !columns.has(row) && isMatch(column.values[row])) columns.set(row, column);
  }
  return [...columns].map(([row, column]) => ({ row, column }));
}
