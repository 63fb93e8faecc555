// Turns a model's features back into the caller's columns and levels.

import type { Call } from '../call.js';
import { unwrap } from '../reply.js';
import type { ColumnTable, Matrix, ModelBase } from '../types.js';
import { isGap, plainCell } from './cells.js';
import type { NativeTable } from './native.js';
import type { Source } from './source.js';
import { type Replacement, withReplacements } from './write-back.js';

/** A category takes its likeliest level. */
export function featuresAsTable({ native }: Call, model: ModelBase, features: Matrix): ColumnTable {
  const { rows, cols, data } = unwrap(native.cellsFromFeatures(model, features));
  const columns = Array.from({ length: cols }, (_, column) => {
    const name = model.columns?.[column] ?? String(column);
    const values = Float64Array.from({ length: rows }, (_, row) => data[row * cols + column]);
    const levels = model.levels?.[column];
    return levels ? { name, values, levels: [...levels] } : { name, values };
  });
  return { rows, columns };
}

/** `given` with its gaps filled from `features`. `source` and `table` are its view and its copy in the core. */
export function filledTable(
  { native }: Call,
  { model, source, table }: { model: ModelBase; source: Source; table: NativeTable },
  given: unknown,
  features: Matrix,
): object {
  const { positions, values } = unwrap(native.filledCells(model, table, features));
  const replacements = positions.flatMap((position, index): Replacement[] => {
    const row = Math.floor(position / source.cols);
    const column = position % source.cols;
    const levels = model.levels?.[column];
    // A model reads a level that it has not seen as a gap, but the level is a real value.
    if (levels && !isGap(plainCell(source.cell(row, column)))) return [];
    return [{ row, column, value: levels ? levels[values[index]] : values[index] }];
  });
  return withReplacements(given, source, replacements);
}
