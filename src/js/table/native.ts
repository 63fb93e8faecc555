// The functions of src/bindings/table.cpp.

import type { Handle, Reply } from '../native.js';
import type { Label, Metric } from '../types.js';

export interface CoreEncoderOptions {
  /** Missing for `'auto'`. */
  standardize: boolean | undefined;
  metric?: Metric;
  levels: (Label[] | null)[] | undefined;
  columns: readonly string[] | undefined;
  extent: Extent;
}

/** The ranges and sums of a table's columns. */
interface Extent extends Handle {
  isInRange(): boolean;
}

export interface NativeTable extends Handle {
  /** Valid only until the next call into the module. */
  view(): Float64Array;
  firstBadCell(allowGaps: boolean): number;
  extent(): Reply<Extent>;
}

export interface TableNative {
  newTable(name: string, rows: number, cols: number): Reply<NativeTable>;
}
