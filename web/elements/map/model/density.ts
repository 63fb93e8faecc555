// The density of the rows on the map. Where it is too low for the first contour, the manual calls it sea.

import { median, range } from 'd3-array';
import { clamp, type Point } from '../../../plot/frame.js';
import { type Places, placeOf } from '../../../plot/places.js';
import { memoFor } from '../memo.js';
import { type Field, Grid, type Outline } from './grid.js';
import type { MappedTable } from './mapped-table.js';
import { radiusOf } from './plane.js';

export interface Density {
  grid: Grid;
  field: Field;
  /** The deviation of the kernel at each row. */
  bandwidth: number;
  /** The density at the outermost contour. */
  seaLevel: number;
  /** From the outermost inwards. */
  contours: Outline[];
}

/** These are multiples of the typical density, which is the median over the rows of that around them. */
const CONTOUR_LEVELS = [0.2, 0.55, 1, 1.6, 2.6];
// The bandwidth is a share of the grid's radius. It must bridge the chance spaces between rows, so it falls with the
// cube root of their number.
const BANDWIDTH_FACTOR = 0.3;
const BANDWIDTH_RANGE: Point = [0.015, 0.07];

function estimateDensity(places: Places, mapRadius: number): Density {
  const grid = new Grid(mapRadius);
  const bandwidth = grid.radius * clamp(BANDWIDTH_FACTOR / Math.cbrt(places.rows), BANDWIDTH_RANGE);
  const field = grid.kernelSum(places, bandwidth, () => 1);
  const typical = median(range(places.rows), (row) => field[grid.indexAt(placeOf(places, row))]) ?? 1;
  const contours = CONTOUR_LEVELS.map((level) => grid.contour(field, level * typical));
  return { grid, field, bandwidth, seaLevel: CONTOUR_LEVELS[0] * typical, contours };
}

export const densityOf = memoFor(({ model, places }: MappedTable) =>
  estimateDensity(places, radiusOf(model)),
);

export function isLand({ grid, field, seaLevel }: Density, place: Point): boolean {
  return field[grid.indexAt(place)] >= seaLevel;
}
