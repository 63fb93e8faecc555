// The islands that the package finds, with the outlines that the explorer draws around them.

import { blur2, max, range } from 'd3-array';
import type { Islands } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { Point } from '../../../plot/frame.js';
import { densityOf, isLand } from './density.js';
import { GRID_SIDE, type Outline } from './grid.js';
import { askForNamedIslands } from './island-names.js';
import type { MappedTable } from './mapped-table.js';

/** An island with this share of the rows has no rest to be compared with, so it is parted in more detail. */
const DOMINANT_SHARE = 0.75;
const DETAIL_IF_DOMINANT = 2.5;
/** The shore of an island that is sparse throughout is at this share of its own peak. */
const SPARSE_SHORE = 0.3;
/** A blur of this radius, in cells, rounds off the corners of an outline. */
const OUTLINE_BLUR = 0.8;

export class MapIslands {
  readonly found: Islands;
  /** The finest detail that it took to find them. */
  readonly detail: number;
  readonly #mapped: MappedTable;
  readonly #labels: Int32Array;
  readonly #outlines = new Map<number, Outline>();

  constructor(mapped: MappedTable, found: Islands, detail: number) {
    this.found = found;
    this.detail = detail;
    this.#mapped = mapped;
    this.#labels = found.labels;
  }

  /** A row at sea is on no island. */
  ofRow(row: number): number | undefined {
    return this.#labels[row] >= 0 ? this.#labels[row] : undefined;
  }

  /** A place on land is on the island of the nearest row. */
  at(place: Point): number | undefined {
    if (!isLand(densityOf(this.#mapped), place)) return undefined;
    const { rows, data } = this.#mapped.places;
    const [x, y] = place;
    let nearest = 0;
    let least = Infinity;
    for (let row = 0; row < rows; row++) {
      const distance = (data[2 * row] - x) ** 2 + (data[2 * row + 1] - y) ** 2;
      if (distance >= least) continue;
      least = distance;
      nearest = row;
    }
    return this.ofRow(nearest);
  }

  rowsOn(island: number): number[] {
    return range(this.#labels.length).filter((row) => this.#labels[row] === island);
  }

  outlineOf(island: number): Outline {
    const outline = this.#outlines.get(island) ?? this.#traceOutline(island);
    this.#outlines.set(island, outline);
    return outline;
  }

  /** An island's land is where its own rows make up most of the density. */
  #traceOutline(island: number): Outline {
    const { grid, field, bandwidth, seaLevel } = densityOf(this.#mapped);
    const own = grid.kernelSum(this.#mapped.places, bandwidth, (row) => Number(this.#labels[row] === island));
    const shore = Math.min(seaLevel, SPARSE_SHORE * (max(own) ?? 0));
    const isOnIsland = own.map((height, cell) => Number(field[cell] >= shore && 2 * height >= field[cell]));
    blur2({ data: isOnIsland, width: GRID_SIDE }, OUTLINE_BLUR);
    return grid.contour(isOnIsland, 0.5);
  }
}

export async function askForIslands(
  lab: WorkerLab,
  mapped: MappedTable,
  { drawsRows }: { drawsRows: boolean },
  signal: AbortSignal,
): Promise<MapIslands> {
  const whole = await askForNamedIslands(lab, mapped, { detail: 1, drawsRows }, signal);
  if ((whole.islands[0]?.size ?? 0) < DOMINANT_SHARE * whole.labels.length)
    return new MapIslands(mapped, whole, 1);
  const parts = await askForNamedIslands(lab, mapped, { detail: DETAIL_IF_DOMINANT, drawsRows }, signal);
  // The parts of the largest island are numbered after the whole ones.
  const partOf = (row: number): number =>
    parts.labels[row] < 0 ? -1 : whole.islands.length + parts.labels[row];
  const labels = whole.labels.map((island, row) => (island === 0 ? partOf(row) : island));
  return new MapIslands(
    mapped,
    { labels, islands: [...whole.islands, ...parts.islands] },
    DETAIL_IF_DOMINANT,
  );
}
