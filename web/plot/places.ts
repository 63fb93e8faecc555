import type { Matrix } from 'initlab';
import { type Extent, type Point, type Range, type Rows, rangeOf } from './frame.js';

/** Where rows stand on a plane: the first two columns of a matrix. */
export type Places = Matrix;

export function placesOf(rows: Rows): Places {
  const data = new Float64Array(2 * rows.length);
  rows.forEach((row, index) => {
    data[2 * index] = row[0];
    data[2 * index + 1] = row[1];
  });
  return { rows: rows.length, cols: 2, data };
}

export function placeOf({ cols, data }: Places, row: number): Point {
  return [data[row * cols], data[row * cols + 1]];
}

export function extentAround({ rows, cols, data }: Places, padding = 0.07): Extent {
  const along = (axis: number): Range => {
    let low = Infinity;
    let high = -Infinity;
    for (let row = 0; row < rows; row++) {
      low = Math.min(low, data[row * cols + axis]);
      high = Math.max(high, data[row * cols + axis]);
    }
    return rangeOf(rows === 0 ? [] : [[low], [high]], 0, padding);
  };
  return { x: along(0), y: along(1) };
}
