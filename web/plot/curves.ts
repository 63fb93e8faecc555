import { clamp, type Frame, type Point, type Rows } from './frame.js';
import type { Palette } from './palette.js';
import { circle, drawLine, drawText, fill, type Stroke } from './strokes.js';
import type { Pen } from './surface.js';

export interface Curve {
  points: Rows;
  style(palette: Palette): Stroke;
  /** A curve with a name has it written by its last point, which gets a dot. */
  name?: string;
}

interface EndLabel {
  name: string;
  colour: string;
  end: Point;
}

// All lengths are in CSS pixels.
const LINE_HEIGHT = 15;
const LEAST_WIDTH_FOR_NAMES = 140;
const ROOM_FOR_NAME = 50;
const ROOM_FOR_DOT = 4;

/** The pixels to leave free on the right of a plot of this width. */
export function roomForNames(width: number): number {
  return width < LEAST_WIDTH_FOR_NAMES ? ROOM_FOR_DOT : ROOM_FOR_NAME;
}

export function drawCurves(pen: Pen, frame: Frame, curves: readonly Curve[]): void {
  const labels: EndLabel[] = [];
  for (const { points, style, name } of curves) {
    const pixels = frame.toPixels(points);
    const stroke = style(pen.palette);
    drawLine(pen, pixels, stroke);
    if (!name) continue;
    const end = pixels[pixels.length - 1];
    fill(pen, circle(end, 3), stroke.colour);
    labels.push({ name, colour: stroke.colour, end });
  }
  if (pen.width >= LEAST_WIDTH_FOR_NAMES) drawNames(pen, frame, labels);
}

/** Each name stands level with its curve's end, or as near as the others let it. */
function drawNames(pen: Pen, { box }: Frame, labels: EndLabel[]): void {
  const fromBottom = labels.toSorted((a, b) => b.end[1] - a.end[1]);
  let lowest = box.top + box.height - 9;
  for (const [index, { name, colour, end }] of fromBottom.entries()) {
    const namesAbove = labels.length - 1 - index;
    const highest = box.top + 10 + namesAbove * LINE_HEIGHT;
    const y = clamp(end[1], [highest, lowest]);
    drawText(pen, name, [end[0] + 7, y], { colour, weight: 600, size: 13, halo: true, align: 'left' });
    lowest = y - LINE_HEIGHT;
  }
}
