import type { Pen } from '../../../plot/surface.js';
import type { DrawRow } from '../types.js';

/** A square on a canvas, in pixels. */
export interface Square {
  left: number;
  top: number;
  size: number;
}

/** Has the page draw a row, which is in the form that its data has. */
export function paintRow(pen: Pen, drawRow: DrawRow, row: object, { left, top, size }: Square): void {
  const { context, palette } = pen;
  context.save();
  context.translate(left, top);
  context.fillStyle = palette.ink;
  context.strokeStyle = palette.ink;
  drawRow(context, row, size);
  context.restore();
}
