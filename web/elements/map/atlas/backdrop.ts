// What lies behind the rows.

import { cross, maxIndex, range } from 'd3-array';
import type { WorkerLab } from 'initlab/worker';
import type { Point } from '../../../plot/frame.js';
import { type ClassColouring, type NumberScale, numberScale } from '../colouring.js';
import { type Column, quantile } from '../table/column.js';
import type { Cells } from '../table/table.js';
import { type Atlas, inputOf, onPlane, reachOf, terrainOf } from './atlas.js';
import { Grid, type Outline } from './field.js';
import { generate } from './generate.js';

export type BackdropRequest =
  | { layer: 'none' | 'density' | 'stretching' | 'generated' }
  | { layer: 'landscape'; column: Column }
  | { layer: 'classes'; colouring: ClassColouring };

/** A field is drawn only inside its `coast`. */
export type Backdrop = { atlas: Atlas } & (
  | { layer: 'none' }
  | { layer: 'density'; contours: Outline[] }
  | {
      layer: 'stretching' | 'landscape';
      title: string;
      coast: Outline;
      field: Float64Array;
      scale: NumberScale;
    }
  | {
      layer: 'classes';
      colouring: ClassColouring;
      coast: Outline;
      classOf: Int32Array;
      sureness: Float64Array;
    }
  | { layer: 'generated'; step: number; places: Point[]; rows: Cells[] }
);

const GENERATED_SIDE = 14;

export async function surveyBackdrop(
  lab: WorkerLab,
  atlas: Atlas,
  request: BackdropRequest,
  signal: AbortSignal,
): Promise<Backdrop> {
  const { model, features, table } = atlas;
  const { contours } = terrainOf(atlas);
  const [coast] = contours;
  switch (request.layer) {
    case 'none':
      return { atlas, layer: 'none' };
    case 'density':
      return { atlas, layer: 'density', contours };
    case 'stretching':
      return stretching(atlas, await lab.magnification(model, undefined, { signal }));
    case 'generated':
      return gallery(lab, atlas);
    case 'landscape': {
      const { column } = request;
      const { values, mass } = await lab.landscape(model, inputOf(features, table.count), column.values, {
        signal,
      });
      const field = averager(atlas, mass)((node) => values[node]);
      return {
        atlas,
        layer: 'landscape',
        title: column.name,
        coast,
        field,
        scale: numberScale(column.values),
      };
    }
    case 'classes': {
      const { colouring } = request;
      const found = await lab.classMap(model, inputOf(features, table.count), colouring.classOf, { signal });
      const { cols, data } = found.probabilities;
      const average = averager(atlas, found.mass);
      const fields = range(cols).map((at) => average((node) => data[node * cols + at]));
      const best = Int32Array.from(fields[0], (_, cell) => maxIndex(fields, (field) => field[cell]));
      const sureness = Float64Array.from(best, (at, cell) => fields[at]?.[cell] ?? 0);
      return {
        atlas,
        layer: 'classes',
        colouring,
        coast,
        sureness,
        classOf: best.map((at) => found.classes[at]),
      };
    }
  }
}

/** Turns a value at each node into a field, which fills the space between nodes of any latent sample. */
function averager(
  { model }: Atlas,
  weights: ArrayLike<number>,
): (valueAt: (node: number) => number) => Float64Array {
  const grid = new Grid(reachOf(model));
  const nodes = onPlane(model.latent);
  const width = (1.2 * grid.reach) / Math.sqrt(nodes.rows);
  const total = grid.spread(nodes, width, (node) => weights[node]);
  return (valueAt) =>
    grid
      .spread(nodes, width, (node) => (weights[node] > 0 ? weights[node] * valueAt(node) : 0))
      .map((sum, cell) => sum / total[cell]);
}

/** A flat map has no sea: all of its sheet counts. */
function stretching(atlas: Atlas, areas: Float64Array): Backdrop {
  const { mixing } = atlas.model;
  const weights = areas.map((_, node) => Number(!mixing || mixing[node] > 0));
  const onLand = areas.filter((_, node) => weights[node] > 0).sort();
  const typical = Math.exp(quantile(onLand.map(Math.log), 0.5)) || 1;
  // Half as much and twice as much are equally far from the median.
  const logOf = (area: number): number => Math.log(area / typical);
  const scale = numberScale(onLand.map(logOf));
  const square: Outline = [
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ],
  ];
  return {
    atlas,
    layer: 'stretching',
    title: 'stretching (1 is the median)',
    coast: mixing ? terrainOf(atlas).contours[0] : square,
    field: averager(atlas, weights)((node) => logOf(areas[node] || Number.EPSILON)),
    scale: { ...scale, stops: scale.stops.map(Math.exp) },
  };
}

async function gallery(lab: WorkerLab, atlas: Atlas): Promise<Backdrop> {
  const step = 2 / (GENERATED_SIDE - 1);
  const ticks = range(GENERATED_SIDE).map((index) => index * step - 1);
  const places = cross(ticks, ticks).filter((place) => !atlas.model.mixing || terrainOf(atlas).isLand(place));
  return { atlas, layer: 'generated', step, places, rows: await generate(lab, atlas, places) };
}
