// Questions about a map.

import type { Call } from '../call.js';
import { integer } from '../input/checks.js';
import { readOptions, readTableOptions, seed, seedOrFresh } from '../input/options.js';
import { unwrap } from '../native.js';
import { copyTable } from '../table/copy.js';
import type { NativeTable } from '../table/native.js';
import type { Matrix, SeedOptions } from '../types.js';
import { type BareGtm, readGtm, readGtmAndRows } from './model.js';
import type { Projection } from './types.js';

function withPoints(call: Call, given: unknown, points: (model: BareGtm) => unknown): [BareGtm, NativeTable] {
  const model = readGtm(given);
  return [model, copyTable(call, 'latentPoints', points(model), undefined, model.latent.cols).table];
}

export function project(call: Call, given: unknown, x: unknown, options?: unknown): Projection {
  const { model, table } = readGtmAndRows(call, given, x, readTableOptions(options));
  return unwrap(call.native.project(model, table));
}

export function responsibilities(call: Call, given: unknown, x: unknown, options?: unknown): Matrix {
  const { model, table } = readGtmAndRows(call, given, x, readTableOptions(options));
  return unwrap(call.native.responsibilities(model, table));
}

export function fill(call: Call, given: unknown, x: unknown, options?: unknown): Matrix {
  const { model, table } = readGtmAndRows(call, given, x, readTableOptions(options));
  return unwrap(call.native.fill(model, table));
}

export function basis(call: Call, given: unknown, points?: unknown): Matrix {
  return unwrap(call.native.basis(...withPoints(call, given, (model) => points ?? model.latent)));
}

export function reconstruct(call: Call, given: unknown, points: unknown): Matrix {
  return unwrap(call.native.reconstruct(...withPoints(call, given, () => points)));
}

export function magnification(call: Call, given: unknown, points?: unknown): Float64Array {
  return unwrap(call.native.magnification(...withPoints(call, given, (model) => points ?? model.latent)));
}

export function sample(call: Call, given: unknown, count: unknown, options?: unknown): Matrix {
  const rows = integer(0)(count, 'count', 'invalid-option');
  const chosen = seedOrFresh(readOptions<SeedOptions>(options, { seed }).seed);
  return unwrap(call.native.sample(readGtm(given), rows, chosen));
}
