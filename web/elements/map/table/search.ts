import { cross, range } from 'd3-array';
import { type Column, writeDate } from 'initlab';
import { memoFor } from '../memo.js';
import type { MapTable } from './table.js';

export interface Match {
  row: number;
  /** The first column in which the row matches. */
  column: Column;
}

/** A query with any other character cannot be part of a date, which spares writing the dates out. */
const DATE_CHARACTERS = /^[-\d:.tz]+$/;

function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

const searchableLevels = memoFor(({ levels = [] }: Column) =>
  levels.map((level) => withoutCaseOrAccents(String(level))),
);

const searchableDates = memoFor(({ values }: Column) =>
  Array.from(values, (time) => (Number.isNaN(time) ? '' : writeDate(time).toLowerCase())),
);

type TextTest = (cell: string, text: string) => boolean;

const contains: TextTest = (cell, text) => cell.includes(text);
/** From the closest match to the loosest. */
const TEXT_TESTS: TextTest[] = [
  (cell, text) => cell === text,
  (cell, text) => cell.startsWith(text),
  contains,
];

/** Gives a test of whether a row's text fits the query, or its number equals it; or none, if no row can match. */
function matcherFor(column: Column, query: string, fits = contains): ((row: number) => boolean) | undefined {
  const { values, levels, isDate, vector } = column;
  if (vector !== undefined) return undefined;
  const text = withoutCaseOrAccents(query.trim());
  if (levels) {
    const levelMatches = searchableLevels(column).map((level) => fits(level, text));
    return (row) => levelMatches[values[row]];
  }
  if (isDate) {
    if (!DATE_CHARACTERS.test(text)) return undefined;
    const dates = searchableDates(column);
    return (row) => fits(dates[row], text);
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

/** Gives up to `most` of the rows found: whole cells first, then their beginnings, and each in the order of `columns`. */
export function firstMatches(columns: Column[], query: string, found: number[], most: number): Match[] {
  const columnByRow = new Map<number, Column>();
  for (const [fits, column] of cross(TEXT_TESTS, columns)) {
    if (columnByRow.size === most) break;
    const matches = matcherFor(column, query, fits);
    if (!matches) continue;
    for (const row of found) {
      if (columnByRow.size === most) break;
      if (!columnByRow.has(row) && matches(row)) columnByRow.set(row, column);
    }
  }
  return [...columnByRow].map(([row, column]) => ({ row, column }));
}
