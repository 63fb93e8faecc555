import { distance, type Frame, type Point } from '../../plot/frame.js';
import { drawAnchor, markSize } from '../../plot/marks.js';
import { drawMarked } from '../../plot/mistakes.js';
import { classColour } from '../../plot/palette.js';
import { crossesFrame, drawRegions, drawSeparator } from '../../plot/regions.js';
import { circle, drawArrow, drawLine, drawText, fill, stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import type { Subset } from '../data/subset.js';
import type { PerceptronRun, Separator } from './runs.js';

// All lengths are in CSS pixels.
/** A narrower plot gets the short form of a note. */
const LEAST_WIDTH_FOR_NOTE = 190;
const LONGEST_ARROW = 36;
/** The sign for a right angle has this side, and is left off a segment too short to hold it. */
const RIGHT_ANGLE_SIDE = 8;
const SHORTEST_MARKED_SEGMENT = 36;

/** Directions that differ by less than this many radians differ only by rounding. */
const SAME_DIRECTION = 1e-6;

export const hasLine = ({ weights }: Separator): boolean => weights[0] !== 0 || weights[1] !== 0;

export function drawRun(pen: Pen, frame: Frame, subset: Subset, run: PerceptronRun): void {
  const { ink, muted } = pen.palette;
  if (hasLine(run)) drawRegions(pen, frame, [run.weights], subset.classes);
  for (const { weights } of run.spread) drawSeparator(pen, frame, weights, { colour: ink, alpha: 0.2 });
  if (run.lastUpdate)
    drawSeparator(pen, frame, run.lastUpdate.before, { colour: muted, dash: [4, 5], width: 1.2 });
  else if (run.method === 'centroid') drawSpokes(pen, frame, subset, run.anchors);
  drawLineAndPoints(pen, frame, subset, run);

  if (run.lastUpdate) drawCorrected(pen, frame, subset, run.lastUpdate.row);
  else if (run.method === 'random') drawDirection(pen, frame, run.weights);
  else if (run.anchors.length > 0) drawBisection(pen, frame, subset, run);

  drawMissingLine(pen, frame, run);
}

/** Says why, when there is no line to see. */
export function drawMissingLine(pen: Pen, frame: Frame, separator: Separator): void {
  if (crossesFrame(frame, separator.weights)) return;
  const note = hasLine(separator)
    ? { short: 'Out of view', long: 'The line is out of view' }
    : { short: 'No line', long: 'No line: both weights are zero' };
  const text = frame.box.width < LEAST_WIDTH_FOR_NOTE ? note.short : note.long;
  const place: Point = [frame.box.left + frame.box.width / 2, frame.box.top + 16];
  drawText(pen, text, place, { colour: pen.palette.ink, size: 13, weight: 600, halo: true });
}

/** The line and the points, with a ring around each one that is on the wrong side. */
export function drawLineAndPoints(pen: Pen, frame: Frame, subset: Subset, separator: Separator): void {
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
    const ends = frame.toPixels([row, anchors[classes.indexOf(classOf[index])]]);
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
  const stretch = Math.min(LONGEST_ARROW, frame.box.width / 5) / distance(origin, tip);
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
  const [from, to] = frame.toPixels(anchors);
  const style = { colour: pen.palette.ink, width: 1.2 };
  drawLine(pen, [from, to], style);
  if (distance(from, to) > SHORTEST_MARKED_SEGMENT && meetsSquarely(frame, weights, from, to))
    drawLine(pen, rightAngle(from, to), style);
  drawAnchor(pen, classes[0], from);
  drawAnchor(pen, classes[1], to);
}

/** Whether a line is at right angles to a segment on the screen, which scaling of either the axes or the data undoes. */
export function meetsSquarely({ scale }: Frame, weights: number[], from: Point, to: Point): boolean {
  const normal = Math.atan2(-weights[1] / scale[1], weights[0] / scale[0]);
  const segment = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return Math.abs(Math.sin(normal - segment)) < SAME_DIRECTION;
}

/** The sign for a right angle, at the middle of a segment. */
function rightAngle(from: Point, to: Point): Point[] {
  const x = (from[0] + to[0]) / 2;
  const y = (from[1] + to[1]) / 2;
  const dx = (RIGHT_ANGLE_SIDE * (to[0] - from[0])) / distance(from, to);
  const dy = (RIGHT_ANGLE_SIDE * (to[1] - from[1])) / distance(from, to);
  return [
    [x + dx, y + dy],
    [x + dx + dy, y + dy - dx],
    [x + dy, y - dx],
  ];
}
