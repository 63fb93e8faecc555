// A column of vectors of one length, such as embeddings, is read as one column for each entry.

import { describe } from '../errors.js';
import { isList } from '../input/checks.js';
import { isGap, plainCell } from './cells.js';
import type { Field } from './field.js';
import { failTable, type Source } from './source.js';

type TableSize = Pick<Source, 'name' | 'rows'>;

export function entryName(vector: string, index: number): string {
  return `${vector}[${index}]`;
}

/** The length of the column's vectors, if it holds nothing but gaps and vectors of numbers of one length. */
function commonLength({ rows }: TableSize, field: Field): number | undefined {
  let length: number | undefined;
  for (let row = 0; row < rows; row++) {
    const cell = field.cell(row);
    if (isGap(cell)) continue;
    if (!isList(cell) || cell.length === 0 || cell.length !== (length ?? cell.length)) return undefined;
    if (typeof plainCell(cell[0] ?? 0) !== 'number') return undefined;
    length = cell.length;
  }
  return length;
}

function checkLengths({ name, rows }: TableSize, field: Field, length: number): void {
  for (let row = 0; row < rows; row++) {
    const cell = field.cell(row);
    if (isGap(cell) || (isList(cell) && cell.length === length)) continue;
    const found = isList(cell) ? `has ${cell.length} numbers` : `is ${describe(cell)}`;
    failTable(name, `${found}, but the model needs a vector of ${length}`, { row, column: field.name });
  }
}

/** Gives any other column back as it is. `needed` is the length of the vectors that a model was fitted to. */
export function spreadVectors(table: TableSize, field: Field, needed?: number): Field[] {
  if (needed !== undefined) checkLengths(table, field, needed);
  const length = needed ?? commonLength(table, field);
  if (length === undefined) return [field];
  const vectors = Array.from(
    { length: table.rows },
    (_, row) => field.cell(row) as ArrayLike<unknown> | undefined,
  );
  return Array.from({ length }, (_, index) => ({
    name: entryName(field.name, index),
    vector: field.name,
    cell: (row) => vectors[row]?.[index],
  }));
}
