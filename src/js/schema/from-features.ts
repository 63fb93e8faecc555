// Turns a model's features back into the caller's columns and levels.

import type { Call } from '../call.js';
import { headingsOf } from '../input/model.js';
import { unwrap } from '../reply.js';
import { isGap, plainCell } from '../table/cells.js';
import type { NativeTable } from '../table/native.js';
import type { Source } from '../table/source.js';
import { type Replacement, withReplacements } from '../table/write-back.js';
import type { ColumnTable, Matrix, ModelBase } from '../types.js';
import { entryFor } from './checks.js';

/** A category takes its likeliest level. */
export function featuresAsTable({ native }: Call, model: ModelBase, features: Matrix): ColumnTable {
  const { rows, cols, data } = unwrap(native.cellsFromFeatures(model, features));
  const headings = headingsOf(model);
  const columns = Array.from({ length: cols }, (_, column) => {
    const heading = headings?.[column] ?? { name: String(column) };
    const values = Float64Array.from({ length: rows }, (_, row) => data[row * cols + column]);
    const levels = model.levels?.[column];
    return levels ? { ...heading, values, levels: [...levels] } : { ...heading, values };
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
    const heading = source.headings?.[column];
    const entry = entryFor(model.schema, heading?.vector ?? heading?.name ?? String(column));
    const value = values[index];
    // Adding zero turns −0 into 0.
    if (!levels) return [{ row, column, value: entry?.whole ? Math.round(value) + 0 : value }];
    // A model reads a level that it has not seen as a gap, but the level is a real value.
    const cell = plainCell(source.cell(row, column));
    const isMissing = isGap(cell) || entry?.missing?.some((code) => String(code) === String(cell));
    return isMissing ? [{ row, column, value: levels[value] }] : [];
  });
  return withReplacements(given, source, replacements);
}
