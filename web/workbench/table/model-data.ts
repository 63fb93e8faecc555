// The table as one model sees it. Nearly every column is shared with the open table, and not copied.

import { type Column, type ColumnTable, cellAt, type Label, toColumn } from 'initlab';
import type { DescribedTable, Feature, FileColumn, FileTable } from './types.js';

export interface ModelData {
  /** The features alone, under the model's names, which is all that a worker needs. */
  x: ColumnTable;
  /** The features among the other columns, for the explorer. Lists are left out, as their entries stand for them. */
  whole: ColumnTable;
}

/** A level may be a number in one file and text in another, and TRUE in a file is true in a model. */
function withModelLevels(column: FileColumn, levels: readonly Label[]): Column {
  const levelSpelt = new Map(levels.map((level) => [`${level}`, level]));
  const cells = column.texts.map((text, row) => {
    const cell = cellAt(column, row);
    const level = levelSpelt.get(text) ?? levelSpelt.get(`${cell}`) ?? levelSpelt.get(text.toLowerCase());
    // A short file's column can pass for a tick box where the model's was none.
    return level ?? (column.isTickBox ? text || null : cell);
  });
  return toColumn(column.name, cells);
}

function asTyped({ name, texts, values }: FileColumn): Column {
  return toColumn(
    name,
    texts.map((text, row) => (Number.isNaN(values[row]) ? null : text)),
  );
}

/**
 * Gives, by index, the columns that must be made again from the file's texts: a category whose levels a model
 * has learnt, and a numeric ID that is no feature, which keeps its spelling.
 */
export function respeltColumns({ columns }: FileTable, features: readonly Feature[]): Map<number, Column> {
  const respelt = new Map<number, Column>();
  const featureIndices = new Set(features.map(({ index }) => index));
  columns.forEach((column, index) => {
    if (column.kind === 'id' && column.isNumeric && !featureIndices.has(index))
      respelt.set(index, asTyped(column));
  });
  for (const { index, levels } of features) {
    if (levels) respelt.set(index, withModelLevels(columns[index], levels));
  }
  return respelt;
}

export function modelDataOf(
  { rows, columns }: DescribedTable,
  features: readonly Feature[],
  respelt: ReadonlyMap<number, Column>,
): ModelData {
  const columnAt = (index: number): Column => respelt.get(index) ?? columns[index];
  const x = features.map(({ name, index }) => ({ ...columnAt(index), name }));
  const featureAt = new Map(features.map(({ index }, feature) => [index, x[feature]]));
  const whole = columns.flatMap(
    ({ kind }, index) => featureAt.get(index) ?? (kind === 'list' ? [] : columnAt(index)),
  );
  return { x: { rows, columns: x }, whole: { rows, columns: whole } };
}
