// The functions of src/bindings/table.cpp.

import type { Handle, Reply } from '../native.js';
import type { Label, Metric } from '../types.js';

export interface CoreEncoderOptions {
  /** Missing for `'auto'`. */
  standardize: boolean | undefined;
  metric?: Metric;
  levels: (Label[] | null)[] | undefined;
  columns: readonly string[] | undefined;
}

export interface NativeTable extends Handle {
  /** Valid only until the next call into the module. */
  view(): Float64Array;
  firstBadCell(allowGaps: boolean): number;
}

export interface TableNative {
  newTable(name: string, rows: number, cols: number): Reply<NativeTable>;
}
