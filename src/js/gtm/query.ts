// Questions about a map.

import type { Call } from '../call.js';
import { integer, oneOf } from '../input/checks.js';
import { columns, readOptions, readTableOptions, seed, seedOrFresh } from '../input/options.js';
import { unwrap } from '../reply.js';
import { featuresAsTable, filledTable } from '../schema/from-features.js';
import { copyTable } from '../table/copy.js';
import type { NativeTable } from '../table/native.js';
import type { ColumnTable, Matrix, SeedOptions, TableOptions } from '../types.js';
import { readGtm, readGtmAndRows } from './model.js';
import type { GtmNative } from './native.js';
import type { AsTable, Gtm, Projection } from './types.js';

const asTable = oneOf('table');

function withPoints(
  call: Call<GtmNative>,
  given: unknown,
  points: (model: Gtm) => unknown,
): [Gtm, NativeTable] {
  const model = readGtm(given);
  return [model, copyTable(call, 'latentPoints', points(model), undefined, model.latent.cols).table];
}

export function project(call: Call<GtmNative>, given: unknown, x: unknown, options?: unknown): Projection {
  const { model, table } = readGtmAndRows(call, given, x, readTableOptions(options));
  return unwrap(call.native.project(model, table));
}

export function responsibilities(
  call: Call<GtmNative>,
  given: unknown,
  x: unknown,
  options?: unknown,
): Matrix {
  const { model, table } = readGtmAndRows(call, given, x, readTableOptions(options));
  return unwrap(call.native.responsibilities(model, table));
}

export function fill(call: Call<GtmNative>, given: unknown, x: unknown, options?: unknown): object {
  const { as, ...tableOptions } = readOptions<TableOptions & AsTable>(options, { columns, as: asTable });
  const rows = readGtmAndRows(call, given, x, tableOptions);
  // The core takes a table over, and writing back needs it again.
  const features = unwrap(call.native.fill(rows.model, as ? call.own(rows.table.copy()) : rows.table));
  return as ? filledTable(call, rows, x, features) : features;
}

export function basis(call: Call<GtmNative>, given: unknown, points?: unknown): Matrix {
  return unwrap(call.native.basis(...withPoints(call, given, (model) => points ?? model.latent)));
}

export function reconstruct(
  call: Call<GtmNative>,
  given: unknown,
  points: unknown,
  options?: unknown,
): Matrix | ColumnTable {
  const { as } = readOptions<AsTable>(options, { as: asTable });
  const [model, table] = withPoints(call, given, () => points);
  const features = unwrap(call.native.reconstruct(model, table));
  return as ? featuresAsTable(call, model, features) : features;
}

export function magnification(call: Call<GtmNative>, given: unknown, points?: unknown): Float64Array {
  return unwrap(call.native.magnification(...withPoints(call, given, (model) => points ?? model.latent)));
}

export function sample(call: Call<GtmNative>, given: unknown, count: unknown, options?: unknown): Matrix {
  const rows = integer(0)(count, 'count', 'invalid-option');
  const chosen = seedOrFresh(readOptions<SeedOptions>(options, { seed }).seed);
  return unwrap(call.native.sample(readGtm(given), rows, chosen));
}
