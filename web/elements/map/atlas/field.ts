// Smooth quantities over the map, kept on a square grid whose rows run from the top.

import { blur2 } from 'd3-array';
import { contours } from 'd3-contour';
import { clamp, type Point } from '../../../plot/frame.js';
import type { Places } from '../../../plot/places.js';

export const SIDE = 176;

/** Closed rings of places on the map. */
export type Outline = Point[][];

/** A coast can lie a little beyond the square on show. */
const OVERHANG = 1.15;

/** A grid over the square from −`reach` to `reach`. */
export class Grid {
  readonly reach: number;
  readonly #step: number;

  constructor(shownReach: number) {
    this.reach = OVERHANG * shownReach;
    this.#step = (2 * this.reach) / SIDE;
  }

  cellAt([x, y]: Point): number {
    const index = (offset: number): number => clamp(Math.floor(offset / this.#step), [0, SIDE - 1]);
    return index(this.reach - y) * SIDE + index(this.reach + x);
  }

  /** The weights of some places, each spread over a bell of deviation `width`. */
  spread({ rows, cols, data }: Places, width: number, weightOf: (row: number) => number): Float64Array {
    const field = new Float64Array(SIDE * SIDE);
    for (let row = 0; row < rows; row++) {
      const weight = weightOf(row);
      const x = clamp((this.reach + data[row * cols]) / this.#step - 0.5, [0, SIDE - 1.001]);
      const y = clamp((this.reach - data[row * cols + 1]) / this.#step - 0.5, [0, SIDE - 1.001]);
      const at = Math.floor(y) * SIDE + Math.floor(x);
      const right = x % 1;
      const down = y % 1;
      field[at] += weight * (1 - right) * (1 - down);
      field[at + 1] += weight * right * (1 - down);
      field[at + SIDE] += weight * (1 - right) * down;
      field[at + SIDE + 1] += weight * right * down;
    }
    // Three box blurs of radius r have a variance of r (r + 1).
    blur2({ data: field, width: SIDE }, Math.sqrt((width / this.#step) ** 2 + 0.25) - 0.5);
    return field;
  }

  /** Around the cells that reach `level`. */
  outline(field: Float64Array, level: number): Outline {
    const { coordinates } = contours()
      .size([SIDE, SIDE])
      .contour(field as unknown as number[], level);
    return coordinates
      .flat()
      .map((ring) => ring.map(([x, y]): Point => [x * this.#step - this.reach, this.reach - y * this.#step]));
  }
}
