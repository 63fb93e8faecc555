// What lies at a probe, and which probe a place on the map stands for.

import { range } from 'd3-array';
import { quadtree } from 'd3-quadtree';
import type { Point } from '../../../plot/frame.js';
import { type Places, placeOf } from '../../../plot/places.js';
import type { MapIslands } from '../model/islands.js';
import type { MappedRow, MappedTable } from '../model/mapped-table.js';
import type { MapProbe } from '../types.js';

export interface ProbeTarget {
  probe: MapProbe;
  place: Point;
  /** An empty place has no row. */
  mappedRow?: MappedRow;
}

/** Gives the row nearest to a place, if one is within `radius` of it. */
export type RowFinder = (place: Point, radius: number) => number | undefined;

export function isAddedRow(probe: MapProbe): boolean {
  return 'row' in probe && probe.isAdded === true;
}

/** A probe of a row that does not exist has no target. */
export function targetOf(
  probe: MapProbe | undefined,
  mapped: MappedTable | undefined,
  mappedAdded: MappedTable | undefined,
): ProbeTarget | undefined {
  if (!probe || !mapped) return undefined;
  if ('place' in probe) return { probe, place: probe.place };
  const owner = probe.isAdded ? mappedAdded : mapped;
  const { row } = probe;
  if (!owner || row >= owner.table.rows) return undefined;
  return { probe, place: placeOf(owner.places, row), mappedRow: { mapped: owner, row } };
}

export function rowFinder({ data, rows }: Places, isShown: (row: number) => boolean = () => true): RowFinder {
  // d3 takes an entry of 0 for no entry, so entries count from 1.
  const entries = range(rows)
    .filter(isShown)
    .map((row) => row + 1);
  const tree = quadtree(
    entries,
    (entry) => data[2 * (entry - 1)],
    (entry) => data[2 * (entry - 1) + 1],
  );
  return ([x, y], radius) => {
    const entry = tree.find(x, y, radius);
    return entry === undefined ? undefined : entry - 1;
  };
}

/** An added row, and a row or a place at sea, are on no island. */
export function islandUnder(islands: MapIslands, probe: MapProbe): number | undefined {
  if (isAddedRow(probe)) return undefined;
  return 'row' in probe ? islands.ofRow(probe.row) : islands.at(probe.place);
}
