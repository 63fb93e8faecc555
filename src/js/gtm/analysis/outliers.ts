// Ranks a table's rows by how odd they are, and names each one's oddest column.

import type { Call } from '../../call.js';
import { readTableOptions } from '../../input/options.js';
import { unwrap } from '../../reply.js';
import { readGtmAndRows } from '../model.js';
import type { AnalysisNative } from './native.js';
import { columnKeysOf } from './places.js';
import type { Outliers } from './types.js';

export function outliers(
  call: Call<AnalysisNative>,
  given: unknown,
  x: unknown,
  options?: unknown,
): Outliers {
  const { model, table, cols } = readGtmAndRows(call, given, x, readTableOptions(options));
  const { scores, columns } = unwrap(call.native.outliers(model, table));
  const keys = columnKeysOf(model, cols);
  return { scores, columns: Array.from(columns, (column) => keys[column] ?? null) };
}
