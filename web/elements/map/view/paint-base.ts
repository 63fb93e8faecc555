// The costly canvas: the background and the rows.

import { range } from 'd3-array';
import { cellAt } from 'initlab';
import type { Frame } from '../../../plot/frame.js';
import { drawRing } from '../../../plot/marks.js';
import { type Places, placeOf } from '../../../plot/places.js';
import { drawScatter } from '../../../plot/scatter.js';
import type { Pen } from '../../../plot/surface.js';
import { findColumn } from '../../../table/columns.js';
import { rowShades } from '../colour/shades.js';
import type { MappedTable } from '../model/mapped-table.js';
import type { Scene } from '../state/scene.js';
import { paintBackground } from './paint-background.js';

/** More rings than this would hide the map. */
const MOST_RINGS = 300;
const FOUND_RING_RADIUS = 7;
const ADDED_RING_RADIUS = 8;
const ADDED_RING_WIDTH = 1.5;
const DIMMED_ALPHA = 0.22;

/** The parts of a scene that `paintBase` shows. */
const BASE_PARTS = [
  'places',
  'background',
  'colouring',
  'isShown',
  'isHighlighted',
  'foundRows',
  'mappedAdded',
  'drawRow',
] as const;

export function hasSameBase(scene: Scene, before: Scene | undefined): boolean {
  return BASE_PARTS.every((part) => scene[part] === before?.[part]);
}

export function paintBase(pen: Pen, frame: Frame, scene: Scene): void {
  const { places, background, foundRows, mappedAdded } = scene;
  if (!places) return;
  paintBackground(pen, frame, scene);
  if (background?.layer !== 'generated') paintRows(pen, frame, scene, places);
  if (foundRows.length <= MOST_RINGS) {
    for (const row of foundRows) drawRing(pen, frame.toPixel(placeOf(places, row)), FOUND_RING_RADIUS);
  }
  if (mappedAdded) paintAddedRows(pen, frame, scene, mappedAdded);
}

function shadesFor(pen: Pen, { colouring }: Scene): string[] | undefined {
  return colouring?.kind === 'numbers' ? rowShades(pen.palette) : undefined;
}

/** Rows are dimmed while others stand out: those highlighted, or else the added ones. */
function paintRows(pen: Pen, frame: Frame, scene: Scene, places: Places): void {
  const { colouring, isShown, isHighlighted, mappedAdded } = scene;
  const scatter = { places, shades: shadesFor(pen, scene), classOf: colouring?.colours };
  const isDimmed = (row: number): boolean =>
    isHighlighted ? !isHighlighted[row] : mappedAdded !== undefined;
  if (isHighlighted || mappedAdded) {
    drawScatter(pen, frame, {
      ...scatter,
      alpha: DIMMED_ALPHA,
      isDrawn: (row) => isShown(row) && isDimmed(row),
    });
  }
  drawScatter(pen, frame, { ...scatter, isDrawn: (row) => isShown(row) && !isDimmed(row) });
}

function paintAddedRows(pen: Pen, frame: Frame, scene: Scene, { table, places }: MappedTable): void {
  const { colouring } = scene;
  const rows = range(table.rows);
  const column = colouring && findColumn(table, colouring.column.name);
  const colours = column && rows.map((row) => colouring.colourOf(cellAt(column, row)));
  drawScatter(pen, frame, { places, shades: shadesFor(pen, scene), classOf: colours });
  if (rows.length > MOST_RINGS) return;
  for (const row of rows) {
    drawRing(pen, frame.toPixel(placeOf(places, row)), ADDED_RING_RADIUS, ADDED_RING_WIDTH);
  }
}
