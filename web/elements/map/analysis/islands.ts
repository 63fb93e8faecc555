// An island is a hill in the density of the rows, as a watershed finds it.

import { blur2, mode, range } from 'd3-array';
import type { Point } from '../../../plot/frame.js';
import { memoFor } from '../memo.js';
import type { Density } from '../model/density.js';
import { type Field, GRID_SIDE, type Outline } from '../model/grid.js';

export interface Islands {
  /** Gives the island that a place is on, or is offshore from. */
  at(place: Point): number;
  rowsOn(island: number): number[];
  outlineOf(island: number): Outline;
}

/** Two hills are one island if the saddle between them is this share of the lower one, or of the typical density. */
const JOINING_SADDLE = 0.4;
/** An island with this share of the rows has no rest to be compared with, so it is parted at higher saddles. */
const DOMINANT_SHARE = 0.75;
const JOINING_SADDLE_IF_DOMINANT = 0.7;
/** A blur of this radius, in cells, rounds off the corners of an outline. */
const OUTLINE_BLUR = 0.8;

export const findIslands = memoFor((density: Density): Islands => {
  const { grid, rowIndices } = density;
  const labels = labelCells(density);
  const outlines = new Map<number, Outline>();
  return {
    at: (place) => labels[grid.indexAt(place)],
    rowsOn: (island) => range(rowIndices.length).filter((row) => labels[rowIndices[row]] === island),
    outlineOf(island) {
      const outline = outlines.get(island) ?? traceOutline(density, labels, island);
      outlines.set(island, outline);
      return outline;
    },
  };
});

function traceOutline({ grid, field, seaLevel }: Density, labels: Int32Array, island: number): Outline {
  const isOnIsland = field.map((height, cell) => Number(labels[cell] === island && height >= seaLevel));
  blur2({ data: isOnIsland, width: GRID_SIDE }, OUTLINE_BLUR);
  return grid.contour(isOnIsland, 0.5);
}

function labelCells({ field, typical, rowIndices }: Density): Int32Array {
  const islands = watershed(field, (hill) => JOINING_SADDLE * Math.min(typical, hill));
  const largest = mode(rowIndices, (cell) => islands[cell]);
  const rowsOnLargest = rowIndices.filter((cell) => islands[cell] === largest).length;
  if (rowsOnLargest < DOMINANT_SHARE * rowIndices.length) return islands;
  const parts = watershed(field, (hill) => JOINING_SADDLE_IF_DOMINANT * hill);
  return islands.map((island, cell) => (island === largest ? parts[cell] : island));
}

/** Gives each cell the peak of its island, by lowering the sea from the highest cell down. */
function watershed(heights: Field, joiningSaddle: (lowerHill: number) => number): Int32Array {
  const above = new Int32Array(heights.length).fill(-1);
  const peakOf = (cell: number): number => {
    let peak = cell;
    while (above[peak] !== peak) peak = above[peak];
    return peak;
  };
  for (const cell of range(heights.length).sort((a, b) => heights[b] - heights[a])) {
    const beside = [cell % GRID_SIDE > 0 ? cell - 1 : -1, cell % GRID_SIDE < GRID_SIDE - 1 ? cell + 1 : -1];
    const risen = [...beside, cell - GRID_SIDE, cell + GRID_SIDE].filter((other) => above[other] >= 0);
    const peaks = risen.sort((a, b) => heights[b] - heights[a]).map(peakOf);
    above[cell] = peaks[0] ?? cell;
    for (const other of peaks.slice(1)) {
      const [low, high] = [peakOf(other), peakOf(cell)].sort((a, b) => heights[a] - heights[b]);
      if (heights[cell] >= joiningSaddle(heights[low])) above[low] = high;
    }
  }
  return above.map((_, cell) => peakOf(cell));
}
