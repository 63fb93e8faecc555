import { contours } from 'd3-contour';
import type { Frame, Point } from './frame.js';
import { tintRegion } from './regions.js';
import { pathThrough, rectangle, stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** The score is taken at the centres of square cells with this side, in pixels. */
const CELL = 5;
/** The grid overhangs the frame by this many cells, so that the outline of a region closes out of sight. */
const OVERHANG = 2;

/** Tints two classes' regions, the second where the score is positive, and gives the curve between them to draw later. */
export function drawCurvedRegions(
  pen: Pen,
  frame: Frame,
  scoresAt: (points: Point[]) => ArrayLike<number>,
  classes: readonly number[],
): () => void {
  const { left, top, width, height } = frame.box;
  const across = Math.ceil(width / CELL) + 2 * OVERHANG;
  const down = Math.ceil(height / CELL) + 2 * OVERHANG;
  const pixelOf = ([column, row]: number[]): Point => [
    left + (column - OVERHANG) * CELL,
    top + (row - OVERHANG) * CELL,
  ];
  const centres = Array.from({ length: across * down }, (_, cell) =>
    frame.toData(pixelOf([(cell % across) + 0.5, Math.floor(cell / across) + 0.5])),
  );
  const { coordinates } = contours()
    .size([across, down])
    .contour(Array.from(scoresAt(centres)), Number.MIN_VALUE);
  const positive = new Path2D();
  for (const ring of coordinates.flat()) positive.addPath(pathThrough(ring.map(pixelOf)));
  // Outer rings wind against the frame's, and so cut holes in it.
  const negative = rectangle(frame.box);
  negative.addPath(positive);
  tintRegion(pen, negative, classes[0]);
  tintRegion(pen, positive, classes[1]);
  return () => stroke(pen, positive, { colour: pen.palette.ink, width: 2 });
}
