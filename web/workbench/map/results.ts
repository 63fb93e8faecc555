// What a map adds to a table.

import { range } from 'd3-array';
import type { Column, Projection } from 'initlab';
import { matrixColumn } from '../../table/columns.js';

const AXIS_NAMES = ['x', 'y', 'z'];

export function placeColumns({ positions, logDensity, typicality }: Projection): Column[] {
  const columns = range(positions.cols).map((axis) =>
    matrixColumn(`map ${AXIS_NAMES[axis] ?? axis + 1}`, positions, axis),
  );
  // Typicality says the same on a scale that anyone can read, but only a map with the default start has it.
  columns.push(
    typicality ? { name: 'typicality', values: typicality } : { name: 'log density', values: logDensity },
  );
  return columns;
}
