// The tables whose columns are known by their positions: a matrix, and an array of rows.

import { describe } from '../errors.js';
import { integer, isList, refuse } from '../input/checks.js';
import { failTable, type NonNumberListener, numberOrNaN, type Source } from './source.js';

/** Copies `from` to the cells of a table of `cols` columns, beginning at the row-major position `start`. */
function copyCells(
  from: ArrayLike<unknown>,
  to: Float64Array,
  start: number,
  cols: number,
  onNonNumber: NonNumberListener,
): void {
  for (let i = 0; i < from.length; i++) {
    const cell = from[i];
    const at = start + i;
    // With one store for both cases, the engine would box every number.
    if (typeof cell === 'number') to[at] = cell;
    else to[at] = numberOrNaN(cell, Math.floor(at / cols), at % cols, onNonNumber);
  }
}

export function matrixSource(name: string, matrix: Record<string, unknown>): Source {
  const rows = integer(1)(matrix.rows, `${name}.rows`, 'invalid-table');
  const cols = integer(1)(matrix.cols, `${name}.cols`, 'invalid-table');
  const { data } = matrix;
  if (!isList(data)) refuse('invalid-table', `${name}.data`, data, 'an array of numbers');
  if (data.length !== rows * cols) {
    failTable(`${name}.data`, `has ${data.length} numbers, but ${rows} rows of ${cols} need ${rows * cols}`);
  }
  const isTyped = ArrayBuffer.isView(data) && typeof data[0] === 'number';
  return {
    name,
    rows,
    cols,
    cell: (row, column) => data[row * cols + column],
    copyNumbers(to, onNonNumber) {
      if (isTyped) to.set(data as ArrayLike<number>);
      else copyCells(data, to, 0, cols, onNonNumber);
    },
  };
}

function checkRow(name: string, cells: unknown, row: number, cols: number): void {
  if (!isList(cells))
    failTable(name, `is ${describe(cells)}; it must be an array of cells, as row 0 is`, { row });
  if (cells.length === cols) return;
  const fault = cells.length < cols ? `column ${cells.length} is missing` : `column ${cols} is extra`;
  failTable(name, `has length ${cells.length}, but row 0 has ${cols}; ${fault}`, { row });
}

export function rowSource(name: string, rows: readonly ArrayLike<unknown>[]): Source {
  const cols = rows[0].length;
  if (cols === 0) failTable(name, 'is empty; a row needs at least one column', { row: 0 });
  for (let row = 0; row < rows.length; row++) checkRow(name, rows[row], row, cols);
  return {
    name,
    rows: rows.length,
    cols,
    cell: (row, column) => rows[row][column],
    copyNumbers(to, onNonNumber) {
      for (let row = 0; row < rows.length; row++) copyCells(rows[row], to, row * cols, cols, onNonNumber);
    },
  };
}
