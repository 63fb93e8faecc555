import { clamp, type Frame, type Point } from './frame.js';
import { classColour } from './palette.js';
import { circle, fill, pathThrough, stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** A regular polygon, or a star if it has an `inner` radius. Radii are multiples of a mark's size. */
interface Shape {
  corners: number;
  /** It is turned clockwise by this share of the angle between two corners. */
  turn: number;
  outer: number;
  inner?: number;
}

/** The radii give the shapes about equal areas. The first stands for a circle. */
const SHAPES: readonly Shape[] = [
  { corners: 24, turn: 0, outer: 1 },
  { corners: 3, turn: 0, outer: 1.4 },
  { corners: 4, turn: 0.5, outer: 1.25 },
  { corners: 4, turn: 0, outer: 1.3 },
  { corners: 3, turn: 0.5, outer: 1.4 },
  { corners: 5, turn: 0, outer: 1.5, inner: 0.7 },
  { corners: 4, turn: 0, outer: 1.6, inner: 0.6 },
  { corners: 3, turn: 0.25, outer: 1.4 },
  { corners: 4, turn: 0.5, outer: 1.6, inner: 0.6 },
  { corners: 3, turn: 0.75, outer: 1.4 },
];

/** A mark's size is its radius in pixels. Only a tiny plot goes below the smallest. */
const LARGEST_MARK = 4.5;
const SMALLEST_MARK = 2.2;

/** The outline of a class's mark. */
export function markOutline(classIndex: number, [x, y]: Point, size: number): Point[] {
  const place = Math.max(0, classIndex);
  // When the colours come round again, each takes another shape.
  const { corners, turn, outer, inner } = SHAPES[(place + Math.floor(place / SHAPES.length)) % SHAPES.length];
  const count = inner ? 2 * corners : corners;
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (index / count + turn / corners);
    const radius = size * (inner && index % 2 ? inner : outer);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

function markPath(classIndex: number, pixel: Point, size: number): Path2D {
  if (classIndex <= 0) return circle(pixel, size);
  const path = pathThrough(markOutline(classIndex, pixel, size));
  path.closePath();
  return path;
}

/** Draws the shape of a class, with an edge in the paper's colour that parts it from the marks under it. */
export function drawMark(
  pen: Pen,
  classIndex: number,
  pixel: Point,
  size: number,
  alpha = 1,
  colour = classColour(pen.palette, classIndex),
): void {
  const path = markPath(classIndex, pixel, size);
  stroke(pen, path, { colour: pen.palette.paper, width: size / 2.5, alpha: 0.8 * alpha });
  fill(pen, path, colour, alpha);
}

/** A larger mark with a dark edge, for a point that a construction uses. */
export function drawAnchor(pen: Pen, classIndex: number, pixel: Point): void {
  const size = Math.min(6.5, 2 + pen.width / 50);
  const path = markPath(classIndex, pixel, size);
  stroke(pen, path, { colour: pen.palette.paper, width: size + 0.5 });
  fill(pen, path, classColour(pen.palette, classIndex));
  stroke(pen, path, { colour: pen.palette.ink, width: size / 3.25 });
}

export function drawRing(pen: Pen, pixel: Point, radius: number, width = 1, dash?: number[]): void {
  stroke(pen, circle(pixel, radius), { colour: pen.palette.ink, width, dash });
}

/** Marks shrink with the spacing that so many would have on an even grid. */
export function markSize({ box }: Frame, count: number): number {
  const smallest = Math.min(SMALLEST_MARK, box.width / 70);
  const bySpacing = box.width / (7 * Math.sqrt(count) + 25);
  return clamp(bySpacing, [smallest, LARGEST_MARK]);
}
