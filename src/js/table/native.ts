// The functions of src/bindings/table.cpp, schema.cpp, table_cells.cpp and folds.cpp.

import type { Handle, Reply } from '../reply.js';
import type { ColumnSchema, Transform } from '../schema/types.js';
import type { LevelCoding, Matrix, Metric, ModelBase } from '../types.js';
import type { TRANSFORM_KINDS } from './names.js';

export interface CoreEncoderOptions {
  /** Missing for `'auto'`. */
  standardize: boolean | undefined;
  metric?: Metric;
  /** `length` is the number of levels. */
  levels: ((LevelCoding & { length: number }) | null)[] | undefined;
  columns: readonly string[] | undefined;
  /** For each column, the number from 1 of the vector that it is an entry of, or 0. */
  vectors: number[] | undefined;
  overrides: CoreColumnOverrides[] | undefined;
  /** The numbers of the columns that hold dates. */
  dates: number[];
  summary: NativeSummary;
}

export interface CoreColumnOverrides extends Partial<Pick<ColumnSchema, 'missing' | 'scale' | 'weight'>> {
  transform?: Transform;
  transformKind?: (typeof TRANSFORM_KINDS)[number];
}

export interface CoreColumnSchema
  extends Pick<ColumnSchema, 'missing' | 'scale' | 'weight' | 'whole' | 'reason'> {
  transform?: Transform;
  /** The number of cells that are not missing, and of their values. That is exact up to 2, and up to 10 if whole. */
  known: number;
  distinct: number;
}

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
  /** Joins the rows that share a group in either list. Each list, like the result, has each row's group's first row. */
  joinGroups(firsts: Int32Array, otherFirsts: Int32Array): Reply<Int32Array>;
  cellsFromFeatures(model: ModelBase, features: Matrix): Reply<Matrix>;
  filledCells(
    model: ModelBase,
    x: NativeTable,
    features: Matrix,
  ): Reply<{ positions: number[]; values: number[] }>;
}
