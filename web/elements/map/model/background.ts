// Works out the layer that lies behind the rows.

import { cross, maxIndex, range } from 'd3-array';
import type { Column, Gtm, Terrain } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { Point } from '../../../plot/frame.js';
import type { ClassColouring } from '../colour/colouring.js';
import { type NumberScale, numberScale } from '../colour/number-scale.js';
import type { RowCells } from '../table/row.js';
import { quantile } from '../table/summaries.js';
import { generateRows } from './generated-rows.js';
import { type Field, Grid } from './grid.js';
import { type MappedTable, modelInput } from './mapped-table.js';
import { onPlane, radiusOf } from './plane.js';
import { contoursOf, isLand, type Outline } from './terrain.js';

export type BackgroundRequest =
  | { layer: 'none' | 'density' | 'stretching' | 'generated' }
  | { layer: 'landscape'; column: Column }
  | { layer: 'classes'; column: Column; colouring: ClassColouring };

export interface BackgroundSubject {
  request: BackgroundRequest;
  terrain: Terrain;
}

/** A background that gives each cell of a grid a colour. It is drawn only inside `boundary`. */
interface Raster {
  grid: Grid;
  boundary: Outline;
}

export interface NumberBackground extends Raster {
  layer: 'stretching' | 'landscape';
  /** The column of a landscape. */
  column?: Column;
  field: Field;
  scale: NumberScale;
}

export interface ClassBackground extends Raster {
  layer: 'classes';
  colouring: ClassColouring;
  /** For each cell, the colour of its likeliest class, and that class's probability. */
  colours: Int32Array;
  probabilities: Field;
}

export interface GeneratedBackground {
  layer: 'generated';
  /** The distance on the map between neighbouring places. */
  spacing: number;
  places: Point[];
  rows: RowCells[];
}

export type Background =
  | { layer: 'none' }
  | { layer: 'density'; contours: Outline[] }
  | NumberBackground
  | ClassBackground
  | GeneratedBackground;

/** A painted column is only drawn, so nothing is spent on finding how best to score it. */
const UNSCORED = { time: false, groups: false } as const;
const GENERATED_PER_SIDE = 14;
/** Times the grid's radius over the root of the number of nodes, this is a little more than half their spacing. */
const NODE_BANDWIDTH = 1.2;
const LATENT_SQUARE: Outline = [
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ],
];

export async function computeBackground(
  lab: WorkerLab,
  mapped: MappedTable,
  { request, terrain }: BackgroundSubject,
  signal: AbortSignal,
): Promise<Background> {
  switch (request.layer) {
    case 'none':
      return { layer: 'none' };
    case 'density':
      return { layer: 'density', contours: contoursOf(terrain) };
    case 'stretching':
      return stretching(lab, mapped, terrain, signal);
    case 'landscape':
      return landscape(lab, mapped, terrain, request.column, signal);
    case 'classes':
      return likeliestClasses(lab, mapped, terrain, request.colouring, signal);
    case 'generated':
      return generatedLattice(lab, mapped, terrain);
  }
}

/** A sheet that was laid over islands means nothing between them. A flat one holds over its whole square. */
function hasSea({ start }: Gtm): boolean {
  return start === 'neighbours';
}

function rasterOverLand({ model }: MappedTable, terrain: Terrain): Raster {
  return { grid: new Grid(radiusOf(model)), boundary: contoursOf(terrain)[0] };
}

/** Gives a function that turns a value at each node into a field, by a weighted kernel average. */
function nodeSmoother(
  grid: Grid,
  { latent }: Gtm,
  weights: ArrayLike<number>,
): (valueAt: (node: number) => number) => Field {
  const nodes = onPlane(latent);
  const bandwidth = (NODE_BANDWIDTH * grid.radius) / Math.sqrt(nodes.rows);
  const totalWeights = grid.kernelSum(nodes, bandwidth, (node) => weights[node]);
  return (valueAt) => {
    // A node with no weight may have no finite value.
    const weighted = (node: number): number => (weights[node] > 0 ? weights[node] * valueAt(node) : 0);
    return grid.kernelSum(nodes, bandwidth, weighted).map((total, index) => total / totalWeights[index]);
  };
}

/** The field is the logarithm of the magnification over its median, so that half and twice are equally far out. */
async function stretching(
  lab: WorkerLab,
  mapped: MappedTable,
  terrain: Terrain,
  signal: AbortSignal,
): Promise<NumberBackground> {
  const { model } = mapped;
  const magnifications = await lab.magnification(model, undefined, { signal });
  // A node at sea has no share of the density, and no rows to say how the sheet should stretch there.
  const weights = magnifications.map((_, node) => (model.mixing?.[node] === 0 ? 0 : 1));
  const counted = magnifications.filter((_, node) => weights[node] > 0).sort();
  const median = Math.exp(quantile(counted.map(Math.log), 0.5)) || 1;
  const logRatio = (magnification: number): number => Math.log(magnification / median);

  const { grid, boundary } = rasterOverLand(mapped, terrain);
  const smooth = nodeSmoother(grid, model, weights);
  const scale = numberScale(counted.map(logRatio));
  return {
    layer: 'stretching',
    grid,
    boundary: hasSea(model) ? boundary : LATENT_SQUARE,
    field: smooth((node) => logRatio(magnifications[node] || Number.EPSILON)),
    // The legend shows the ratios themselves.
    scale: { ...scale, stops: scale.stops.map(Math.exp) },
  };
}

async function landscape(
  lab: WorkerLab,
  mapped: MappedTable,
  terrain: Terrain,
  column: Column,
  signal: AbortSignal,
): Promise<NumberBackground> {
  const { x, columns } = modelInput(mapped);
  const { values, mass } = await lab.landscape(mapped.model, x, column.values, {
    ...UNSCORED,
    columns,
    signal,
  });
  const raster = rasterOverLand(mapped, terrain);
  const smooth = nodeSmoother(raster.grid, mapped.model, mass);
  const field = smooth((node) => values[node]);
  return { layer: 'landscape', ...raster, column, field, scale: numberScale(column.values) };
}

async function likeliestClasses(
  lab: WorkerLab,
  mapped: MappedTable,
  terrain: Terrain,
  colouring: ClassColouring,
  signal: AbortSignal,
): Promise<ClassBackground> {
  const { x, columns } = modelInput(mapped);
  const classMap = await lab.classMap(mapped.model, x, colouring.colours, { ...UNSCORED, columns, signal });
  const { cols: classCount, data } = classMap.probabilities;
  const raster = rasterOverLand(mapped, terrain);
  const smooth = nodeSmoother(raster.grid, mapped.model, classMap.mass);
  const fields = range(classCount).map((classIndex) =>
    smooth((node) => data[node * classCount + classIndex]),
  );
  const likeliest = Int32Array.from(fields[0], (_, index) => maxIndex(fields, (field) => field[index]));
  return {
    layer: 'classes',
    ...raster,
    colouring,
    colours: likeliest.map((classIndex) => classMap.classes[classIndex]),
    // Far from every node, no class is likeliest.
    probabilities: Float64Array.from(likeliest, (classIndex, index) => fields[classIndex]?.[index] ?? 0),
  };
}

async function generatedLattice(
  lab: WorkerLab,
  mapped: MappedTable,
  terrain: Terrain,
): Promise<GeneratedBackground> {
  const spacing = 2 / (GENERATED_PER_SIDE - 1);
  const ticks = range(GENERATED_PER_SIDE).map((index) => index * spacing - 1);
  const lattice = cross(ticks, ticks);
  const places = hasSea(mapped.model) ? lattice.filter((place) => isLand(terrain, place)) : lattice;
  return { layer: 'generated', spacing, places, rows: await generateRows(lab, mapped, places) };
}
