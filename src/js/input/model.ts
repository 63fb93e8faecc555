// What the checks of both kinds of model share. A model that passes cannot make the core read out of bounds.

import { type ErrorCode, InitlabError } from '../errors.js';
import type { Matrix, ModelBase } from '../types.js';
import {
  type Check,
  type Fields,
  flag,
  integer,
  listOf,
  numbers,
  optional,
  positive,
  shape,
  text,
} from './checks.js';
import { columns, seed } from './options.js';

export const baseFields: Fields<ModelBase> = {
  seed,
  columns: optional(columns),
  standardize: flag,
  notices: listOf(text),
};

export function checkSize(code: ErrorCode, name: string, actual: number | undefined, expected: number): void {
  if (actual !== undefined && actual !== expected) {
    throw new InitlabError(code, `${name} is ${actual}, but the rest of the model needs ${expected}`);
  }
}

export function checkShape(
  code: ErrorCode,
  name: string,
  actual: Matrix | undefined,
  rows: number,
  cols: number,
): void {
  checkSize(code, `${name}.rows`, actual?.rows, rows);
  checkSize(code, `${name}.cols`, actual?.cols, cols);
}

const matrixShape = shape<Matrix>({ rows: integer(1), cols: integer(1), data: numbers });

export const matrix: Check<Matrix> = (value, name, code) => {
  const copy = matrixShape(value, name, code);
  checkSize(code, `${name}.data.length`, copy.data.length, copy.rows * copy.cols);
  return copy;
};

export const scales: Check<Float64Array> = (value, name, code) =>
  Float64Array.from(listOf(positive)(value, name, code));

/** To spread into a model, which has `columns` only if there are any. */
export function named(names: readonly string[] | undefined): { columns?: string[] } {
  return names ? { columns: [...names] } : {};
}
