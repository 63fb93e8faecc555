import type { Frame, Rows } from './frame.js';
import { markSize } from './marks.js';
import { placesOf } from './places.js';
import { drawScatter } from './scatter.js';
import { circle, stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** More rings than this are drawn faint, as at full strength they would blot out the points. */
const MOST_STRONG_RINGS = 40;

/** The points, with a ring around each one whose index is among the mistakes. */
export function drawMarked(
  pen: Pen,
  frame: Frame,
  { rows, classOf }: { rows: Rows; classOf: number[] },
  mistakes: number[],
): void {
  const radius = markSize(frame, rows.length) * 1.4 + Math.min(2, frame.box.width / 100);
  const style = { colour: pen.palette.ink, alpha: mistakes.length > MOST_STRONG_RINGS ? 0.3 : 0.75 };
  for (const row of mistakes) stroke(pen, circle(frame.toPixel(rows[row]), radius), style);
  drawScatter(pen, frame, { places: placesOf(rows), classOf });
}
