// Rows as the model sees them. A whole table may be too large to hold twice, so rows are encoded when they are needed.

import type { Column, Matrix } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import { memoFor } from '../memo.js';
import { type MappedRow, type MappedTable, type ModelAndTable, modelInput } from './mapped-table.js';

/** The rows of a table that have been encoded so far. Single precision is enough to rank distances. */
export interface EncodedRows {
  /** The features, row after row. */
  data: Float32Array;
  /** For each row of the table, where its features start in `data`, or `NOT_ENCODED`. */
  starts: Int32Array;
  /** How much of `data` is taken. */
  used: number;
}

const NOT_ENCODED = -1;
/** Any table of numbers fits, in half its own size. Categories of many levels may not, and the cache then starts again. */
const MOST_NUMBERS_CACHED = 64_000_000;

const caches = new WeakMap<MappedTable, EncodedRows>();

/** Gives the column that each of the model's features comes from. A category has a feature for each level. */
export const columnOfFeature = memoFor(({ model, featureColumns }: MappedTable): Column[] =>
  featureColumns.flatMap((column, index) => model.levels?.[index]?.map(() => column) ?? [column]),
);

export function encodeTable(lab: WorkerLab, source: ModelAndTable): Promise<Matrix> {
  const { x, columns } = modelInput(source);
  return lab.encode(source.model, x, { columns });
}

function pickRows({ table, model, featureColumns }: MappedTable, rows: readonly number[]): ModelAndTable {
  const picked = featureColumns.map((column) => {
    const values = new Float64Array(rows.length);
    for (let index = 0; index < rows.length; index++) values[index] = column.values[rows[index]];
    return { ...column, values };
  });
  return { model, table: { form: table.form, rows: rows.length, columns: picked }, featureColumns: picked };
}

function newCache(mapped: MappedTable): EncodedRows {
  const { rows } = mapped.table;
  const size = Math.min(rows * columnOfFeature(mapped).length, MOST_NUMBERS_CACHED);
  const cache = { data: new Float32Array(size), starts: new Int32Array(rows).fill(NOT_ENCODED), used: 0 };
  caches.set(mapped, cache);
  return cache;
}

/** The result holds at least `rows`. The worker is asked only for those that it has not yet given. */
export async function encodeRows(
  lab: WorkerLab,
  mapped: MappedTable,
  rows: readonly number[],
): Promise<EncodedRows> {
  const featureCount = columnOfFeature(mapped).length;
  let cache = caches.get(mapped) ?? newCache(mapped);
  let missing: readonly number[] = rows.filter((row) => cache.starts[row] === NOT_ENCODED);
  if (missing.length === 0) return cache;
  if (cache.used + missing.length * featureCount > cache.data.length) {
    cache = newCache(mapped);
    missing = rows;
  }

  // The room is taken before the wait, during which another call may need room too.
  const first = cache.used;
  cache.used += missing.length * featureCount;
  const encoded = await encodeTable(lab, pickRows(mapped, missing));
  cache.data.set(encoded.data, first);
  for (let index = 0; index < missing.length; index++)
    cache.starts[missing[index]] = first + index * featureCount;
  return cache;
}

/** Gives the features of one row. */
export async function encodeRow(lab: WorkerLab, { mapped, row }: MappedRow): Promise<Float32Array> {
  const { data, starts } = await encodeRows(lab, mapped, [row]);
  return data.subarray(starts[row], starts[row] + columnOfFeature(mapped).length);
}
