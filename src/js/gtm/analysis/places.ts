// How callers and results refer to the rows and columns of a table.

import { integer, listOf } from '../../input/checks.js';
import { headingsOf } from '../../input/model.js';
import type { ModelBase } from '../../types.js';
import type { ColumnKey } from './types.js';

/** Checks the argument `rows`, for a table of this many. */
export function readRowNumbers(given: unknown, rows: number): Int32Array {
  return Int32Array.from(listOf(integer(0, rows - 1), 1)(given, 'rows', 'invalid-option'));
}

/** Gives the caller's column for each of the `cols` that the core sees. */
export function columnKeysOf(model: ModelBase, cols: number): ColumnKey[] {
  const headings = headingsOf(model);
  if (headings) return headings.map(({ name, vector }) => vector ?? name);
  const skipped = new Set(model.skippedColumns);
  return [...Array(cols + skipped.size).keys()].filter((position) => !skipped.has(position));
}
