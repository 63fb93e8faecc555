// The checks of a predictor's `cuts`.

import type { ErrorCode } from '../errors.js';
import { type Check, integer, numbers, shape } from '../input/checks.js';
import { checkSize } from '../input/model.js';
import type { Matrix } from '../types.js';

/** The unit, the input, the weight and the bias. */
const CUT_FIELDS = 4;

/** Unlike other matrices, it may be empty. */
export const cutsShape: Check<Matrix> = shape<Matrix>({ rows: integer(0), cols: integer(0), data: numbers });

/** Holds the cuts against the hidden layer. */
export function checkCuts({ rows, cols, data }: Matrix, hidden: Matrix, name: string, code: ErrorCode): void {
  if (rows > 0) checkSize(code, `${name}.cols`, cols, CUT_FIELDS);
  checkSize(code, `${name}.data.length`, data.length, rows * cols);
  // A model may have thousands, so a check and its name are built only for a refusal.
  const checkIndex = (at: number, least: number, most: number): void => {
    if (!Number.isInteger(data[at]) || data[at] < least || data[at] > most)
      integer(least, most)(data[at], `${name}.data[${at}]`, code);
  };
  for (let at = 0; at < data.length; at += CUT_FIELDS) {
    checkIndex(at, at > 0 ? data[at - CUT_FIELDS] : 0, hidden.rows - 1);
    checkIndex(at + 1, 0, hidden.cols - 2);
  }
}
