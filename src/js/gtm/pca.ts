import type { Call } from '../call.js';
import { flag, integer } from '../input/checks.js';
import { columns, readOptions } from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyTable } from '../table/copy.js';
import type { Pca, PcaOptions } from '../types.js';
import type { GtmNative } from './native.js';

export function pca(call: Call<GtmNative>, x: unknown, given?: unknown): Pca {
  const options = readOptions<PcaOptions>(given, { components: integer(1), standardize: flag, columns });
  return unwrap(call.native.pca(copyTable(call, 'x', x, options.columns).table, options));
}
