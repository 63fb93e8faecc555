// Numbers the groups of rows that are held out together.

import { isBlank } from '../table/cells.js';
import type { Field } from '../table/field.js';
import { readAside } from './aside.js';

export interface Grouping {
  /** The columns that form the groups. */
  keys: string[];
  /** For each listed row, the place in the list of the first row of its group. */
  firsts: Int32Array;
}

/** A row whose cell is blank is a group by itself. */
export function groupByCell(rows: readonly number[], cellOf: (row: number) => unknown): Int32Array {
  const firstWith = new Map<unknown, number>();
  const firsts = new Int32Array(rows.length);
  for (let place = 0; place < rows.length; place++) {
    const cell = cellOf(rows[place]);
    const first = firstWith.get(cell);
    firsts[place] = first ?? place;
    if (first === undefined && !isBlank(cell)) firstWith.set(cell, place);
  }
  return firsts;
}

/** The number of rows in each group. */
export function groupSizes(firsts: Int32Array): Int32Array {
  const sizes = new Int32Array(firsts.length);
  for (const first of firsts) sizes[first]++;
  return sizes.filter((size) => size > 0);
}

/** The groups that the caller gave. Their `keys` are the columns that hold them. */
export function readGroups(
  given: unknown,
  fields: Field[],
  tableRows: number,
  rows: readonly number[],
): Grouping {
  const { cells, holders } = readAside('groups', given, fields, tableRows);
  return { keys: holders, firsts: groupByCell(rows, (row) => cells[row]) };
}
