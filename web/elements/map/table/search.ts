import { range } from 'd3-array';
import { memoFor } from '../memo.js';
import type { Column } from './column.js';
import type { MapTable } from './table.js';

export interface Match {
  row: number;
  /** The first column in which the row matches. */
  column: Column;
}

function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

const searchableLevels = memoFor(({ levels = [] }: Column) =>
  levels.map((level) => withoutCaseOrAccents(String(level))),
);

/** Gives a test of whether a row's text contains the query, or its number equals it; or none, if no row can match. */
function matcherFor(column: Column, query: string): ((row: number) => boolean) | undefined {
  const { values, levels } = column;
  if (levels) {
    const text = withoutCaseOrAccents(query.trim());
    const levelMatches = searchableLevels(column).map((level) => level.includes(text));
    return (row) => levelMatches[values[row]];
  }
  const number = Number(query);
  return Number.isNaN(number) ? undefined : (row) => values[row] === number;
}

/** Gives the rows with a cell that matches, in ascending order. */
export function search(table: MapTable, query: string): number[] {
  if (query.trim() === '') return [];
  const isFound = new Uint8Array(table.rows);
  for (const column of table.columns) {
    const matches = matcherFor(column, query);
    if (!matches) continue;
    for (let row = 0; row < table.rows; row++) {
      if (matches(row)) isFound[row] = 1;
    }
  }
  return range(table.rows).filter((row) => isFound[row]);
}

/** Gives up to `most` of the rows found. Those that match in an earlier one of `columns` come first. */
export function firstMatches(columns: Column[], query: string, found: number[], most: number): Match[] {
  const columnByRow = new Map<number, Column>();
  for (const column of columns) {
    const matches = matcherFor(column, query);
    if (!matches) continue;
    for (const row of found) {
      if (columnByRow.size === most) break;
      if (!columnByRow.has(row) && matches(row)) columnByRow.set(row, column);
    }
  }
  return [...columnByRow].map(([row, column]) => ({ row, column }));
}
