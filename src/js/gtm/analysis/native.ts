// The functions of src/bindings/analysis.cpp, and `outliers` of gtm.cpp.

import type { Reply } from '../../reply.js';
import type { NativeTable } from '../../table/native.js';
import type { ModelBase } from '../../types.js';
import type { Gtm } from '../types.js';
import type { Contrast, SimilarRows } from './types.js';

/** All of an encoder that a contrast needs. */
export type CellCodes = Pick<ModelBase, 'levels' | 'gapCodes'>;

/** A column is one that the core sees, and a category's level is its number. */
export type CoreContrast = Omit<Contrast, 'column' | 'level' | 'text'> & { column: number; level: number };

export interface AnalysisNative {
  findIslands(positions: NativeTable, detail: number): Reply<{ labels: Int32Array; centralRows: Int32Array }>;
  explainGroup(codes: CellCodes, x: NativeTable, groups: Int32Array): Reply<CoreContrast[]>;
  describeGroups(codes: CellCodes, x: NativeTable, groups: Int32Array): Reply<CoreContrast[][]>;
  /** It takes either `queries` or `own`, which numbers rows of x. */
  similarRows(
    model: Gtm,
    x: NativeTable,
    queries: NativeTable | null,
    own: Int32Array | null,
    count: number,
  ): Reply<SimilarRows>;
  outliers(model: Gtm, x: NativeTable): Reply<{ scores: Float64Array; columns: Int32Array }>;
}
