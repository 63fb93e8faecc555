import { distance, type Frame, type Point } from '../../plot/frame.js';
import { drawAnchor, markSize } from '../../plot/marks.js';
import { drawMarked } from '../../plot/mistakes.js';
import { classColour } from '../../plot/palette.js';
import { crossesFrame, drawRegions, drawSeparator } from '../../plot/regions.js';
import { circle, drawArrow, drawLine, drawText, fill, stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import type { Subset } from '../data/subset.js';
import type { PerceptronRun, Separator } from './runs.js';

export const hasLine = ({ weights }: Separator): boolean => weights[0] !== 0 || weights[1] !== 0;

export function drawRun(pen: Pen, frame: Frame, subset: Subset, run: PerceptronRun): void {
  const { ink, muted } = pen.palette;
  if (hasLine(run)) drawRegions(pen, frame, [run.weights], subset.classes);
  for (const { weights } of run.spread) drawSeparator(pen, frame, weights, { colour: ink, alpha: 0.2 });
  if (run.lastUpdate)
    drawSeparator(pen, frame, run.lastUpdate.before, { colour: muted, dash: [4, 5], width: 1.2 });
  else if (run.method === 'centroid') drawSpokes(pen, frame, subset, run.anchors);
  drawVerdicts(pen, frame, subset, run);

  if (run.lastUpdate) drawCorrected(pen, frame, subset, run.lastUpdate.row);
  else if (run.method === 'random') drawDirection(pen, frame, run.weights);
  else if (run.anchors.length > 0) drawBisection(pen, frame, subset, run);

  drawMissingLine(pen, frame, run);
}

/** Says why, when there is no line to see. */
export function drawMissingLine(pen: Pen, frame: Frame, separator: Separator): void {
  if (!crossesFrame(frame, separator.weights)) {
    const [brief, full] = hasLine(separator)
      ? ['Out of view', 'The line is out of view']
      : ['No line', 'No line: both weights are zero'];
    const text = frame.box.width < 190 ? brief : full;
    const place: Point = [frame.box.left + frame.box.width / 2, frame.box.top + 16];
    drawText(pen, text, place, { colour: pen.palette.ink, size: 13, weight: 600, halo: true });
  }
}

/** The line and the points, with a ring around each one that is on the wrong side. */
export function drawVerdicts(pen: Pen, frame: Frame, subset: Subset, separator: Separator): void {
  drawSeparator(pen, frame, separator.weights);
  drawMarked(pen, frame, subset, separator.mistakes);
}

function drawCorrected(pen: Pen, frame: Frame, { rows }: Subset, row: number): void {
  const ring = circle(frame.toPixel(rows[row]), 2 * markSize(frame, rows.length) + 3);
  stroke(pen, ring, { colour: pen.palette.paper, width: 5 });
  stroke(pen, ring, { colour: pen.palette.model, width: 2.5 });
}

/** Every point pulls on its centroid. */
function drawSpokes(pen: Pen, frame: Frame, { rows, classOf, classes }: Subset, anchors: number[][]): void {
  rows.forEach((row, index) => {
    const ends = [row, anchors[classes.indexOf(classOf[index])]].map((end) => frame.toPixel(end));
    drawLine(pen, ends, {
      colour: classColour(pen.palette, classOf[index]),
      alpha: rows.length > 100 ? 0.12 : 0.25,
    });
  });
}

/** A random start looks at no point, so all there is to show is which way it faces from the origin. */
function drawDirection(pen: Pen, frame: Frame, weights: number[]): void {
  const origin = frame.toPixel([0, 0]);
  const tip = frame.toPixel(weights);
  const stretch = Math.min(36, frame.box.width / 5) / distance(origin, tip);
  const end: Point = [origin[0] + stretch * (tip[0] - origin[0]), origin[1] + stretch * (tip[1] - origin[1])];
  drawArrow(pen, origin, end, { colour: pen.palette.ink, width: 1.5 });
  fill(pen, circle(origin, 2.5), pen.palette.ink);
}

function drawBisection(
  pen: Pen,
  frame: Frame,
  { classes }: Subset,
  { anchors, weights }: PerceptronRun,
): void {
  const [from, to] = anchors.map((anchor) => frame.toPixel(anchor));
  const style = { colour: pen.palette.ink, width: 1.2 };
  drawLine(pen, [from, to], style);
  if (distance(from, to) > 36 && meetsSquarely(frame, weights, from, to))
    drawLine(pen, rightAngle(from, to), style);
  drawAnchor(pen, classes[0], from);
  drawAnchor(pen, classes[1], to);
}

/** Whether a line is at right angles to a segment on the screen, which scaling of either the axes or the data undoes. */
export function meetsSquarely({ scale }: Frame, weights: number[], from: Point, to: Point): boolean {
  const normal = Math.atan2(-weights[1] / scale[1], weights[0] / scale[0]);
  return Math.abs(Math.sin(normal - Math.atan2(to[1] - from[1], to[0] - from[0]))) < 1e-6;
}

function rightAngle(from: Point, to: Point): Point[] {
  const [x, y] = [0, 1].map((axis) => (from[axis] + to[axis]) / 2);
  const [dx, dy] = [0, 1].map((axis) => (8 * (to[axis] - from[axis])) / distance(from, to));
  return [
    [x + dx, y + dy],
    [x + dx + dy, y + dy - dx],
    [x + dy, y - dx],
  ];
}
