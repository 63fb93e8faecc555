import { ticks } from 'd3-array';
import { type Box, type Extent, Frame, type Range } from './frame.js';
import { clipped, drawLine, drawText, fill, rectangle, stroke } from './strokes.js';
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

/** A small canvas has less to spare: first the tick labels move inside the plot, and then all lettering goes. */
const LEAST_FOR_MARGINS = 240;
const LEAST_FOR_LETTERING = 130;

function letteringFor(
  { width }: Size,
  { titles, bare, ticksOutside }: Axes,
): { ticks?: 'inside' | 'outside'; titles?: readonly string[] } {
  if (bare || width < LEAST_FOR_LETTERING) return {};
  return { ticks: ticksOutside || (titles && width >= LEAST_FOR_MARGINS) ? 'outside' : 'inside', titles };
}

export function frameFor({ width, height }: Size, axes: Axes): Frame {
  const { ticks: place, titles } = letteringFor({ width, height }, axes);
  const [left, bottom] = (place === 'outside' ? [32, 20] : [1, 1]).map(
    (margin) => margin + (titles ? 16 : 0),
  );
  const box = {
    left,
    top: 1,
    width: Math.max(1, width - left - 1),
    height: Math.max(1, height - bottom - 1),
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
  const lettering = letteringFor(pen, axes);
  if (lettering.ticks) drawTickLabels(pen, frame, lettering.ticks === 'inside');
  if (lettering.titles) drawTitles(pen, frame.box, lettering.titles);
  return frame;
}

/** All of a canvas but the pixel that its border needs. */
export function wholeBox({ width, height }: Size): Box {
  return { left: 1, top: 1, width: width - 2, height: height - 2 };
}

export function onPaper(pen: Pen, box: Box, contents: () => void): void {
  fill(pen, rectangle(box), pen.palette.paper);
  clipped(pen, box, contents);
  stroke(pen, rectangle(box), { colour: pen.palette.rule });
}

function tickLabel(value: number): string {
  const plain = String(value);
  const scientific = value.toExponential();
  const text = plain.length > 5 && scientific.length < plain.length ? scientific : plain;
  return text.replace('-', '−');
}

function ticksAlong(range: Range, pixels: number): number[] {
  return ticks(range[0], range[1], Math.max(pixels < 100 ? 2 : 3, pixels / 70));
}

function drawGrid(pen: Pen, frame: Frame): void {
  const { x, y } = frame.extent;
  const rule = (tick: number, ends: number[][]): void => {
    const pixels = ends.map((end) => frame.toPixel(end));
    drawLine(pen, pixels, { colour: tick === 0 ? pen.palette.rule : pen.palette.grid });
  };
  for (const tick of ticksAlong(x, frame.box.width)) {
    const ends = y.map((end) => [tick, end]);
    rule(tick, ends);
  }
  for (const tick of ticksAlong(y, frame.box.height)) {
    const ends = x.map((end) => [end, tick]);
    rule(tick, ends);
  }
}

function drawTickLabels(pen: Pen, frame: Frame, isInside: boolean): void {
  const { box, extent } = frame;
  const bottom = box.top + box.height;
  const corner = isInside ? 22 : 0;
  for (const tick of ticksAlong(extent.x, box.width)) {
    const [x] = frame.toPixel([tick, 0]);
    if (x < corner || x > pen.width - 10) continue;
    drawText(pen, tickLabel(tick), [x, bottom + (isInside ? -9 : 11)], { size: 11 });
  }
  for (const tick of ticksAlong(extent.y, box.height)) {
    const [, y] = frame.toPixel([0, tick]);
    if (y < 8 || y > bottom - corner) continue;
    drawText(pen, tickLabel(tick), [box.left + (isInside ? 5 : -5), y], {
      size: 11,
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
