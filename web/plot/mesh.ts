import { range } from 'd3-array';
import type { Frame, Point, Rows } from './frame.js';
import { latentColour } from './palette.js';
import { circle, drawLine, fill, stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** The points of a grid of `[n]` or `[nx, ny]`, with x as the slow index. */
export interface Mesh {
  grid: readonly number[];
  points: Rows;
  /** In a scene, the cells that touch a point which fails this are left out. */
  isDrawn?(index: number): boolean;
}

/** A map's sheet or curve in the data's space. */
export interface Sheet {
  mesh: Mesh;
  nodes: Rows;
  /** Each node's latent point, which gives it its colour. */
  latent: Rows;
}

/** The indices along each line of a grid. */
export function gridLines([across, down = 1]: readonly number[]): number[][] {
  const rows = range(down).map((row) => range(across).map((column) => column * down + row));
  const columns = range(across).map((column) => range(down).map((row) => column * down + row));
  return down === 1 ? rows : [...rows, ...columns];
}

export function drawMesh(pen: Pen, frame: Frame, { grid, points }: Mesh): void {
  const style = grid.length === 1 ? { width: 2.5, alpha: 0.9 } : { width: 1, alpha: 0.45 };
  for (const line of gridLines(grid)) {
    const pixels = frame.toPixels(line.map((index) => points[index]));
    drawLine(pen, pixels, { colour: pen.palette.model, ...style });
  }
}

export function drawNode(pen: Pen, pixel: Point, latentCoordinate: number, radius: number): void {
  fill(pen, circle(pixel, radius + radius / 3), pen.palette.paper, 0.9);
  fill(pen, circle(pixel, radius), latentColour(pen.palette, latentCoordinate));
}

/** The radius in pixels, which is less for many nodes and on a small canvas. */
function nodeRadius({ width, height }: Pen, count: number): number {
  const shrink = Math.min(1, 0.3 + Math.min(width, height) / 380);
  if (count > 200) return 1.8 * shrink;
  if (count > 50) return 2.6 * shrink;
  return 4.2 * shrink;
}

/** Each node takes its colour from its latent point. */
export function drawNodes(pen: Pen, frame: Frame, nodes: Rows, latent: Rows): void {
  const radius = nodeRadius(pen, nodes.length);
  nodes.forEach((node, index) => {
    drawNode(pen, frame.toPixel(node), latent[index][0], radius);
  });
}

/** `radii` is the noise's standard deviation along each axis, in the data's units. */
export function drawNoise(pen: Pen, frame: Frame, nodes: Rows, radii: ArrayLike<number>): void {
  for (const node of nodes) {
    const path = circle(frame.toPixel(node), radii[0] * frame.scale[0], radii[1] * frame.scale[1]);
    fill(pen, path, pen.palette.model, 0.045);
    stroke(pen, path, { colour: pen.palette.model, alpha: 0.25 });
  }
}
