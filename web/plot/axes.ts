import { ticks } from 'd3-array';
import { type Box, type Extent, Frame, type Range } from './frame.js';
import { withMinusSign } from './numerals.js';
import { clipped, drawLine, drawText, fill, rectangle, type Stroke, stroke } from './strokes.js';
import type { Pen } from './surface.js';

export interface Axes {
  extent: Extent;
  /** Gives both axes one scale, so that right angles and circles look like themselves. */
  equalScales?: boolean;
  /** Without titles, the plot fills its canvas and the tick labels stand inside it. */
  titles?: readonly string[];
  /** Gives the tick labels a margin, where there are no titles. */
  ticksOutside?: boolean;
  /** Leaves out the grid, the ticks and their margins. */
  bare?: boolean;
}

export interface Size {
  width: number;
  height: number;
}

interface Labelling {
  ticks?: 'inside' | 'outside';
  titles?: readonly string[];
}

// All lengths are in CSS pixels.

/** A narrow canvas has less to spare: first the tick labels move inside the plot, and then all text goes. */
const LEAST_WIDTH_FOR_MARGINS = 240;
const LEAST_WIDTH_FOR_TEXT = 130;

const BORDER = 1;
const TICK_MARGINS = { left: 32, bottom: 20 };
const TITLE_MARGIN = 16;
const TICK_SPACING = 70;
/** An axis shorter than this asks for two ticks, and a longer one for at least three. */
const SHORT_AXIS = 100;
/** Tick labels inside the plot keep this far from its corner, where the two axes' would collide. */
const CORNER = 22;
export const TICK_FONT_SIZE = 11;

/** A tick label with more characters is written with an exponent, if that is shorter. */
const LONGEST_PLAIN_LABEL = 5;

function labellingFor({ width }: Size, { titles, bare, ticksOutside }: Axes): Labelling {
  if (bare || width < LEAST_WIDTH_FOR_TEXT) return {};
  const hasMargins = ticksOutside || (titles && width >= LEAST_WIDTH_FOR_MARGINS);
  return { ticks: hasMargins ? 'outside' : 'inside', titles };
}

export function frameFor(size: Size, axes: Axes): Frame {
  const labelling = labellingFor(size, axes);
  const margins = labelling.ticks === 'outside' ? TICK_MARGINS : { left: BORDER, bottom: BORDER };
  const titleMargin = labelling.titles ? TITLE_MARGIN : 0;
  const left = margins.left + titleMargin;
  const bottom = margins.bottom + titleMargin;
  const box = {
    left,
    top: BORDER,
    width: Math.max(1, size.width - left - BORDER),
    height: Math.max(1, size.height - bottom - BORDER),
  };
  return new Frame(box, axes.extent, axes.equalScales);
}

/** Draws the paper, the grid and the labels, then `contents` clipped to the plot. */
export function drawPlot(pen: Pen, axes: Axes, contents: (frame: Frame) => void): Frame {
  const frame = frameFor(pen, axes);
  onPaper(pen, frame.box, () => {
    if (!axes.bare) drawGrid(pen, frame);
    contents(frame);
  });
  const labelling = labellingFor(pen, axes);
  if (labelling.ticks) drawTickLabels(pen, frame, labelling.ticks === 'inside');
  if (labelling.titles) drawTitles(pen, frame.box, labelling.titles);
  return frame;
}

/** All of a canvas but the pixel that its border needs. */
export function wholeBox({ width, height }: Size): Box {
  return { left: BORDER, top: BORDER, width: width - 2 * BORDER, height: height - 2 * BORDER };
}

/** Fills a box with the paper's colour, draws `contents` clipped to it, and gives it a border. */
export function onPaper(pen: Pen, box: Box, contents: () => void): void {
  fill(pen, rectangle(box), pen.palette.paper);
  clipped(pen, box, contents);
  stroke(pen, rectangle(box), { colour: pen.palette.rule });
}

function tickLabel(value: number): string {
  const plain = String(value);
  const scientific = value.toExponential();
  const isLong = plain.length > LONGEST_PLAIN_LABEL && scientific.length < plain.length;
  return withMinusSign(isLong ? scientific : plain);
}

function ticksAlong([low, high]: Range, pixels: number): number[] {
  const fewest = pixels < SHORT_AXIS ? 2 : 3;
  return ticks(low, high, Math.max(fewest, pixels / TICK_SPACING));
}

function drawGrid(pen: Pen, frame: Frame): void {
  const { x, y } = frame.extent;
  const styleAt = (tick: number): Stroke => ({ colour: tick === 0 ? pen.palette.rule : pen.palette.grid });
  for (const tick of ticksAlong(x, frame.box.width)) {
    drawLine(pen, frame.toPixels(y.map((end) => [tick, end])), styleAt(tick));
  }
  for (const tick of ticksAlong(y, frame.box.height)) {
    drawLine(pen, frame.toPixels(x.map((end) => [end, tick])), styleAt(tick));
  }
}

/** Labels that the canvas's edge would cut are left out. */
function drawTickLabels(pen: Pen, frame: Frame, isInside: boolean): void {
  const { box, extent } = frame;
  const bottom = box.top + box.height;
  const corner = isInside ? CORNER : 0;
  for (const tick of ticksAlong(extent.x, box.width)) {
    const [x] = frame.toPixel([tick, 0]);
    if (x < corner || x > pen.width - 10) continue;
    drawText(pen, tickLabel(tick), [x, bottom + (isInside ? -9 : 11)], { size: TICK_FONT_SIZE });
  }
  for (const tick of ticksAlong(extent.y, box.height)) {
    const [, y] = frame.toPixel([0, tick]);
    if (y < 8 || y > bottom - corner) continue;
    drawText(pen, tickLabel(tick), [box.left + (isInside ? 5 : -5), y], {
      size: TICK_FONT_SIZE,
      align: isInside ? 'left' : 'right',
    });
  }
}

function drawTitles(pen: Pen, box: Box, [across, up]: readonly string[]): void {
  drawText(pen, across, [box.left + box.width / 2, pen.height - 8]);
  pen.context.save();
  pen.context.translate(7, box.top + box.height / 2);
  pen.context.rotate(-Math.PI / 2);
  drawText(pen, up, [0, 0]);
  pen.context.restore();
}
