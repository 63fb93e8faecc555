// Checks what the page gives, and turns it into values.

import { isSameTable } from '../table/compare.js';
import { toMapTable } from '../table/read.js';
import type { MapTable } from '../table/table.js';
import type { MapData, MapProbe } from '../types.js';

function isRowNumber(row: unknown): boolean {
  return Number.isInteger(row) && (row as number) >= 0;
}

/**
 * Gives `last` itself if the cells are the same: frameworks give their data again at each render, which must not
 * cost a new map. Data with no rows is no table. `property` names the data in a message.
 */
export function readTable(
  data: MapData | undefined,
  property: string,
  last?: MapTable,
): MapTable | undefined {
  if (data === undefined || data === null) return undefined;
  const table = toMapTable(data, property);
  if (table.rows === 0) return undefined;
  return last && isSameTable(table, last) ? last : table;
}

/** Gives the distinct rows, in ascending order. */
export function readSelection(given: Iterable<number> | undefined): number[] {
  const isIterable = Symbol.iterator in Object(given ?? []);
  const rows = isIterable ? [...new Set(given)] : undefined;
  if (!rows?.every(isRowNumber))
    throw new Error('“selection” must be an array of row numbers, counted from 0.');
  return rows.sort((a, b) => a - b);
}

/** Says what is wrong if the selection does not fit the table. */
export function selectionProblem(selection: readonly number[], table?: MapTable): string | undefined {
  const last = selection.at(-1);
  if (!table || last === undefined || last < table.rows) return undefined;
  return `“selection” has row ${last}, but the data’s rows go from 0 to ${table.rows - 1}.`;
}

export function readProbe(probe: MapProbe | undefined): MapProbe | undefined {
  if (probe === undefined || probe === null) return undefined;
  const { row, place } = probe as { row?: unknown; place?: ArrayLike<unknown> };
  const isValid = place ? Number.isFinite(place[0]) && Number.isFinite(place[1]) : isRowNumber(row);
  if (!isValid) throw new Error('“probe” must be { row } or { place: [x, y] }.');
  return probe;
}
