import { examplePoints } from '../../elements/data/examples.js';
import { drawLineAndPoints, drawMissingLine, hasLine } from '../../elements/perceptron/picture.js';
import type { Separator } from '../../elements/perceptron/runs.js';
import type { Axes } from '../../plot/axes.js';
import type { Frame, Point } from '../../plot/frame.js';
import { drawRing } from '../../plot/marks.js';
import { drawRegions } from '../../plot/regions.js';
import { circle, drawArrow, drawText, fill, stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';

export const POINTS = examplePoints('blobs');
export const AXES: Axes = {
  extent: { x: [-4.4, 4.4], y: [-3.2, 3.2] },
  equalScales: true,
  titles: ['x₁', 'x₂'],
};

/** How far the arrow's tip may go along each axis, and still be in reach. */
export const TIP_LIMITS = [4, 2.8];

/** The disc at the arrow's tip has this radius in pixels. */
const TIP_RADIUS = 14;

/** A longer arrow is drawn at this share of its length. */
export function shrinkToFit(weights: number[]): number {
  return Math.min(1, ...TIP_LIMITS.map((limit, axis) => limit / Math.abs(weights[axis])));
}

export function drawLineByHand(pen: Pen, frame: Frame, separator: Separator, marked: number[]): void {
  const { model, paper } = pen.palette;
  if (hasLine(separator)) drawRegions(pen, frame, [separator.weights]);
  drawLineAndPoints(pen, frame, POINTS, separator);
  drawMissingLine(pen, frame, separator);
  drawRing(pen, frame.toPixel(marked), 13, 2, [3, 4]);
  const shrink = shrinkToFit(separator.weights);
  const tip = frame.toPixel(separator.weights.map((weight) => shrink * weight));
  fill(pen, circle(tip, TIP_RADIUS), paper, 0.7);
  fill(pen, circle(tip, TIP_RADIUS), model, 0.15);
  stroke(pen, circle(tip, TIP_RADIUS), { colour: model, width: 1.5 });
  drawArrow(pen, frame.toPixel([0, 0]), tip, { colour: model, width: 2.5 });
  drawArrowName(pen, frame, shrink < 1 ? 'w, shortened' : 'w', tip, separator.weights[1] < 0);
}

function drawArrowName(pen: Pen, frame: Frame, name: string, tip: Point, pointsDown: boolean): void {
  const isAtEdge = tip[0] + 22 + 9 * name.length > pen.width;
  // The name keeps to the side that the arrow does not come from, if there is room.
  const isBelow = pointsDown ? tip[1] < frame.box.height - 36 : tip[1] < 30;
  const place = [tip[0] + (isAtEdge ? -16 : 16), tip[1] + (isBelow ? 20 : -18)] as const;
  drawText(pen, name, place, {
    colour: pen.palette.model,
    size: 17,
    weight: 700,
    halo: true,
    align: isAtEdge ? 'right' : 'left',
  });
}
