import { InitlabError } from './errors.js';
import { integer, isList, satisfying, shape } from './input/checks.js';
import type { MatrixLike } from './types.js';

const matrixLike = shape<MatrixLike>({
  rows: integer(0),
  cols: integer(1),
  data: satisfying('an array of numbers', isList),
});

/** A matrix as an array of rows. */
export function toRows(matrix: MatrixLike): number[][] {
  const { rows, cols, data } = matrixLike(matrix, 'matrix', 'invalid-table');
  if (data.length !== rows * cols) {
    throw new InitlabError('invalid-table', `matrix.data has ${data.length} numbers, not ${rows} × ${cols}`);
  }
  return Array.from({ length: rows }, (_, row) => {
    const cells = new Array<number>(cols);
    for (let column = 0; column < cols; column++) cells[column] = data[row * cols + column];
    return cells;
  });
}
