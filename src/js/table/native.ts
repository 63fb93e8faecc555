// The functions of src/bindings/table.cpp.

import type { Handle, Reply } from '../reply.js';
import type { Label, Matrix, Metric, ModelBase } from '../types.js';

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
  copy(): Reply<NativeTable>;
  firstBadCell(allowGaps: boolean): number;
}

export interface TableNative {
  newTable(name: string, rows: number, cols: number): Reply<NativeTable>;
  encode(model: ModelBase, x: NativeTable, isCentred: boolean): Reply<Matrix>;
  cellsFromFeatures(model: ModelBase, features: Matrix): Reply<Matrix>;
  filledCells(
    model: ModelBase,
    x: NativeTable,
    features: Matrix,
  ): Reply<{ positions: number[]; values: number[] }>;
}
