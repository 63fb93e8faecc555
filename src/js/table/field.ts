// A Source put together from separate columns.

import type { TableFault } from '../errors.js';
import type { Column } from '../types.js';
import { type Heading, numberOrNaN, type Source } from './source.js';

/** One column of single cells, read where it lies. */
export interface Field extends Heading, Pick<Column, 'isDate' | 'isText'> {
  cell(row: number): unknown;
  /** All the cells, if they are a typed array of numbers. */
  numbers?: ArrayLike<number>;
  /** What keeps a column of vectors from being read. */
  fault?: TableFault;
}

/** The columns of rows or a matrix. One that has no name is called by its number. */
export function fieldsOf(source: Source): Field[] {
  return Array.from({ length: source.cols }, (_, column) => ({
    name: source.headings?.[column].name ?? String(column),
    cell: (row) => source.cell(row, column),
  }));
}

/** Columns are copied a block of rows at a time, so that the cells being written stay in the cache. */
const BLOCK_ROWS = 256;

export function fieldSource({ name, rows }: Pick<Source, 'name' | 'rows'>, fields: readonly Field[]): Source {
  const cols = fields.length;
  return {
    name,
    rows,
    cols,
    headings: fields,
    cell: (row, column) => fields[column].cell(row),
    copyNumbers(to, onNonNumber) {
      for (let start = 0; start < rows; start += BLOCK_ROWS) {
        const end = Math.min(start + BLOCK_ROWS, rows);
        fields.forEach(({ cell, numbers }, column) => {
          for (let row = start; row < end; row++) {
            const value = numbers ? numbers[row] : cell(row);
            if (typeof value === 'number') to[row * cols + column] = value;
            else to[row * cols + column] = numberOrNaN(value, row, column, onNonNumber);
          }
        });
      }
    },
  };
}
