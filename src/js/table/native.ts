// The functions of src/bindings/table.cpp and table_cells.cpp.

import type { Handle, Reply } from '../reply.js';
import type { ColumnSchema, Transform } from '../schema/types.js';
import type { Label, Matrix, Metric, ModelBase } from '../types.js';
import type { TRANSFORM_KINDS } from './names.js';

export interface CoreEncoderOptions {
  /** Missing for `'auto'`. */
  standardize: boolean | undefined;
  metric?: Metric;
  levels: (Label[] | null)[] | undefined;
  columns: readonly string[] | undefined;
  /** For each column, the number from 1 of the vector that it is an entry of, or 0. */
  vectors: number[] | undefined;
  overrides: CoreColumnOverrides[] | undefined;
  summary: NativeSummary;
}

export interface CoreColumnOverrides extends Partial<Pick<ColumnSchema, 'missing' | 'scale' | 'weight'>> {
  transform?: Transform;
  transformKind?: (typeof TRANSFORM_KINDS)[number];
}

export type CoreColumnSchema = Omit<ColumnSchema, 'role' | 'transform' | 'length'> & {
  transform?: Transform;
};

/** The ranges and moments of a table's columns. */
interface NativeSummary extends Handle {
  isInRange(): boolean;
}

export interface NativeTable extends Handle {
  /** Valid only until the next call into the module. */
  view(): Float64Array;
  copy(): Reply<NativeTable>;
  summarize(): Reply<NativeSummary>;
  firstBadCell(allowGaps: boolean): number;
}

export interface TableNative {
  newTable(name: string, rows: number, cols: number): Reply<NativeTable>;
  inferSchema(x: NativeTable, options: CoreEncoderOptions): Reply<CoreColumnSchema[]>;
  encode(model: ModelBase, x: NativeTable, isCentred: boolean): Reply<Matrix>;
  cellsFromFeatures(model: ModelBase, features: Matrix): Reply<Matrix>;
  filledCells(
    model: ModelBase,
    x: NativeTable,
    features: Matrix,
  ): Reply<{ positions: number[]; values: number[] }>;
}
