// Everything on show at one moment, which the canvases and the panels both draw from.

import { range } from 'd3-array';
import { quadtree } from 'd3-quadtree';
import type { Point } from '../../plot/frame.js';
import { type Places, placeOf } from '../../plot/places.js';
import { type Atlas, terrainOf } from './atlas/atlas.js';
import type { Backdrop } from './atlas/backdrop.js';
import { rowsLike } from './atlas/likeness.js';
import { type UnusualRow, unusualRows } from './atlas/unusual.js';
import type { Colouring } from './colouring.js';
import { memo } from './memo.js';
import type { Reader } from './reader.js';
import type { Settings } from './settings.js';
import { search } from './table/search.js';
import type { Cells, Table } from './table/table.js';
import type { DrawOver, DrawRow, MapElement, MapProbe } from './types.js';

export interface Spot {
  probe: MapProbe;
  place: Point;
  /** The row there, and the atlas that it belongs to. */
  at?: { atlas: Atlas; row: number };
  alike: number[];
}

export interface Inputs extends Settings {
  reader: Reader;
  atlas?: Atlas;
  /** Where the rows are drawn, which lags behind the atlas while they move. */
  places?: Places;
  shown?: Backdrop;
  addedAtlas?: Atlas;
  generated?: Cells;

  drawRow?: DrawRow;
  drawOver?: DrawOver;
  act(patch: Partial<Reader>): void;
  /** Probes a row that was chosen away from the map, which may be off the screen. */
  showRow(probe: MapProbe): void;
  /** Adds the rows of a text as a spreadsheet copies or saves it. */
  addText(text: string): void;
  choose(patch: Partial<Pick<MapElement, 'color' | 'layer' | 'layerColumn' | 'added'>>): void;
}

export interface Scene extends Inputs {
  isShown(row: number): boolean;
  /** 1 for each selected row. */
  isSelected: Uint8Array;
  matches: number[];
  /** The rows that stand out, if any do: those found, or else those selected. */
  isLit?: Uint8Array;
  spot?: Spot;
  /** The least typical rows, old or new, while a panel lists them. */
  ranked?: { atlas: Atlas; rows: UnusualRow[] };
  /** The shown row, or added row, nearest to a place, if one is within reach. */
  probeAt(place: Point, reach: number): MapProbe;
}

const ALIKE = 5;

function flagsOf(table: Table | undefined, rows: readonly number[]): Uint8Array {
  const flags = new Uint8Array(table?.count ?? 0);
  for (const row of rows) flags[row] = 1;
  return flags;
}

function finderOf({ data, rows }: Places, isShown: (row: number) => boolean) {
  // d3 takes an entry of 0 for no entry, so rows count from 1 here.
  const entries = range(rows)
    .filter(isShown)
    .map((row) => row + 1);
  const tree = quadtree(
    entries,
    (entry) => data[2 * entry - 2],
    (entry) => data[2 * entry - 1],
  );
  return ([x, y]: Point, reach: number): number => (tree.find(x, y, reach) ?? 0) - 1;
}

function spotOf(probe?: MapProbe, atlas?: Atlas, added?: Atlas): Spot | undefined {
  if (!probe || !atlas) return undefined;
  if ('place' in probe) return { probe, place: probe.place, alike: [] };
  const own = probe.isAdded ? added : atlas;
  const { row } = probe;
  if (!own || !(row in own.projection.logDensity)) return undefined;
  return {
    probe,
    place: placeOf(own.places, row),
    at: { atlas: own, row },
    alike: rowsLike(atlas, own, row, ALIKE),
  };
}

/** Gives a function that completes scenes, working out again only what has changed. */
export function sceneMaker(): (inputs: Inputs) => Scene {
  const shownTest = memo(
    (colouring: Colouring | undefined, hidden: readonly number[]) => (row: number) =>
      !colouring || !hidden.includes(colouring.classOf[row]),
  );
  const found = memo((table: Table | undefined, query: string, isShown: Scene['isShown']) =>
    table ? search(table, query).filter(isShown) : [],
  );
  const selectedFlags = memo(flagsOf);
  const foundFlags = memo(flagsOf);
  const spot = memo(spotOf);
  const finder = memo(finderOf);
  const addedFinder = memo((places: Places) => finderOf(places, () => true));

  const ranking = memo((atlas: Atlas, own: Atlas) => ({ atlas: own, rows: unusualRows(atlas, own) }));

  return (inputs) => {
    const { table, atlas, addedAtlas, reader } = inputs;
    const isShown = shownTest(inputs.colouring, reader.hidden);
    const matches = found(table, reader.query, isShown);
    const isSelected = selectedFlags(table, reader.selection);
    const isLit = reader.query.trim()
      ? foundFlags(table, matches)
      : reader.selection.length > 0
        ? isSelected
        : undefined;
    const probeAt = (place: Point, reach: number): MapProbe => {
      const added = addedAtlas ? addedFinder(addedAtlas.places)(place, reach) : -1;
      if (added >= 0) return { row: added, isAdded: true };
      const row =
        atlas && inputs.shown?.layer !== 'generated' ? finder(atlas.places, isShown)(place, reach) : -1;
      return row < 0 ? { place } : { row };
    };
    const listed = reader.panel === 'unusual' ? atlas : reader.panel === 'add' ? addedAtlas : undefined;
    return {
      ...inputs,
      ranked: atlas && listed && ranking(atlas, listed),
      isShown,
      isSelected,
      matches,
      isLit,
      probeAt,
      spot: spot(reader.hover ?? reader.kept, atlas, addedAtlas),
    };
  };
}

/** The island that a probe is on. A row offshore belongs to the nearest one, and empty sea to none. */
export function islandUnder({ atlas }: Scene, probe: MapProbe): number | undefined {
  if (!atlas || ('row' in probe && probe.isAdded)) return undefined;
  const terrain = terrainOf(atlas);
  if ('row' in probe) return terrain.islandAt(placeOf(atlas.places, probe.row));
  return terrain.isLand(probe.place) ? terrain.islandAt(probe.place) : undefined;
}
