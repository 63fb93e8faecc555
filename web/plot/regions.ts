import { cornersOf, type Frame, type Point, type Rows } from './frame.js';
import { classColour } from './palette.js';
import { drawLine, fill, pathThrough, type Stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** The line a·x + b·y + c = 0, as [a, b, c]. */
export type Line = ArrayLike<number>;

/** Cuts a convex polygon along a line: the part on its positive side, and the ends of the cut. */
export function cut(polygon: readonly Point[], line: Line): { kept: Point[]; edge: Point[] } {
  const scores = polygon.map(([x, y]) => line[0] * x + line[1] * y + line[2]);
  const kept: Point[] = [];
  const edge: Point[] = [];
  polygon.forEach((from, index) => {
    const next = (index + 1) % polygon.length;
    const isKept = scores[index] > 0;
    const isNextKept = scores[next] > 0;
    if (isKept) kept.push(from);
    if (isKept === isNextKept) return;
    const to = polygon[next];
    const share = scores[index] / (scores[index] - scores[next]);
    const crossing: Point = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    kept.push(crossing);
    edge.push(crossing);
  });
  return { kept, edge };
}

export function crossesFrame(frame: Frame, line: Line): boolean {
  return cut(cornersOf(frame.extent), line).edge.length > 0;
}

export function drawSeparator(pen: Pen, frame: Frame, line: Line, style?: Stroke): void {
  const { edge } = cut(cornersOf(frame.extent), line);
  drawLine(pen, frame.toPixels(edge), style ?? { colour: pen.palette.ink, width: 2 });
}

/** One line for each class: of two, the first scores zero everywhere. */
export function perClass(weights: Rows): Rows {
  return weights.length === 1 ? [[0, 0, 0], weights[0]] : weights;
}

/** For each class, the part of a convex polygon where its line scores highest. */
export function regionsOf(weights: Rows, polygon: Point[]): Point[][] {
  return perClass(weights).map((own, index, lines) =>
    lines
      .filter((_, rival) => rival !== index)
      .map((rival) => [0, 1, 2].map((entry) => own[entry] - rival[entry]))
      .reduce((region, line) => cut(region, line).kept, polygon),
  );
}

export function tintRegion(pen: Pen, region: Path2D, classIndex: number): void {
  // A tint needs more strength to show on dark paper.
  fill(pen, region, classColour(pen.palette, classIndex), pen.palette.dark ? 0.14 : 0.1);
}

/**
 * Tints each class's region. `weights` has one line for two classes, or one per class, of which the highest
 * wins. `classes` gives the class index whose colour each region takes.
 */
export function drawRegions(pen: Pen, frame: Frame, weights: Rows, classes?: readonly number[]): void {
  regionsOf(weights, cornersOf(frame.extent)).forEach((region, index) => {
    tintRegion(pen, pathThrough(frame.toPixels(region)), classes?.[index] ?? index);
  });
}
