import type { Box, Point } from './frame.js';
import type { Pen } from './surface.js';

export interface Stroke {
  colour: string;
  width?: number;
  alpha?: number;
  dash?: number[];
}

export interface TextStyle {
  colour?: string;
  size?: number;
  weight?: number;
  align?: CanvasTextAlign;
  /** Rings the letters in the paper's colour, to keep them legible over a drawing. */
  halo?: boolean;
}

/** A character of a label is about this many pixels wide, which is near enough to keep labels apart. */
export const CHARACTER_WIDTH = 6;

/** An arrow's head has sides of this many pixels, at this many radians from the shaft. */
const HEAD_LENGTH = 11;
const HEAD_ANGLE = 0.4;
/** The shaft stops this many pixels short of the tip, which it would blunt. */
const SHAFT_SETBACK = 6;

export function pathThrough(pixels: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const pixel of pixels) path.lineTo(...pixel);
  return path;
}

export function circle([x, y]: Point, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, 2 * Math.PI);
  return path;
}

export function rectangle({ left, top, width, height }: Box): Path2D {
  const path = new Path2D();
  path.rect(left, top, width, height);
  return path;
}

export function stroke({ context }: Pen, path: Path2D, style: Stroke): void {
  context.strokeStyle = style.colour;
  context.lineWidth = style.width ?? 1;
  context.globalAlpha = style.alpha ?? 1;
  context.setLineDash(style.dash ?? []);
  context.stroke(path);
  context.globalAlpha = 1;
}

export function fill({ context }: Pen, path: Path2D, colour: string, alpha = 1): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fill(path);
  context.globalAlpha = 1;
}

export function drawLine(pen: Pen, pixels: readonly Point[], style: Stroke): void {
  stroke(pen, pathThrough(pixels), style);
}

export function drawArrow(pen: Pen, from: Point, to: Point, style: Stroke): void {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const behind = (turn: number, length: number): Point => [
    to[0] - length * Math.cos(angle + turn),
    to[1] - length * Math.sin(angle + turn),
  ];
  drawLine(pen, [from, behind(0, SHAFT_SETBACK)], style);
  fill(
    pen,
    pathThrough([to, behind(HEAD_ANGLE, HEAD_LENGTH), behind(-HEAD_ANGLE, HEAD_LENGTH)]),
    style.colour,
    style.alpha,
  );
}

export function drawText(pen: Pen, text: string, [x, y]: Point, style: TextStyle = {}): void {
  const { context, palette } = pen;
  context.font = `${style.weight ?? 400} ${style.size ?? 12}px ${pen.fontFamily}`;
  context.textAlign = style.align ?? 'center';
  context.textBaseline = 'middle';
  if (style.halo) {
    context.setLineDash([]);
    context.strokeStyle = palette.paper;
    context.lineWidth = 4;
    context.strokeText(text, x, y);
  }
  context.fillStyle = style.colour ?? palette.muted;
  context.fillText(text, x, y);
}

export function clipped({ context }: Pen, box: Box, draw: () => void): void {
  context.save();
  context.clip(rectangle(box));
  draw();
  context.restore();
}
