import { drawPlot } from '../../plot/axes.js';
import { cornersOf, type Frame, type Range, type Rows } from '../../plot/frame.js';
import { drawRing, markSize } from '../../plot/marks.js';
import { extentAround, type Places, placeOf } from '../../plot/places.js';
import { drawRegions, regionsOf } from '../../plot/regions.js';
import { drawScatter } from '../../plot/scatter.js';
import { drawLine } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Classification } from './classification.js';

/** Puts a region's outer edges beyond the plot, where they are clipped. */
const widened = ([low, high]: Range): Range => [2 * low - high, 2 * high - low];

/** Outlines each class's region, since a boundary between two ends where a third outscores both. */
function drawBoundaries(pen: Pen, frame: Frame, lines: Rows): void {
  const beyond = cornersOf({ x: widened(frame.extent.x), y: widened(frame.extent.y) });
  for (const region of regionsOf(lines, beyond)) {
    const outline = [...region, ...region.slice(0, 1)].map((corner) => frame.toPixel(corner));
    drawLine(pen, outline, { colour: pen.palette.ink, width: 1.5 });
  }
}

/** Rings that would all but coincide are drawn once, so that any number of rows takes a bounded time. */
function drawRings(pen: Pen, frame: Frame, places: Places, rows: readonly number[]): void {
  const radius = 1.4 * markSize(frame, places.rows) + 2;
  const pixels = rows.map((row) => frame.toPixel(placeOf(places, row)));
  const cellOf = ([x, y]: readonly number[]): number =>
    Math.round(x / radius) * pen.height + Math.round(y / radius);
  for (const pixel of new Map(pixels.map((each) => [cellOf(each), each])).values())
    drawRing(pen, pixel, radius);
}

export interface SeparatorPicture {
  title: string;
  classification: Classification;
  /** The class that each row's mark shows. */
  classOf: Int32Array;
  /** The rows to ring, and how many had a label to check. */
  check?: { wrong: number[]; labelled: number };
}

export function separatorPanel({
  title,
  classification: { model, plane, scores },
  classOf,
  check,
}: SeparatorPicture): PanelContent {
  const { places, lines, titles } = plane;
  const hasBoundary = scores.data.some((score) => score !== 0);
  const axes = { extent: extentAround(places), titles, bare: !titles, equalScales: !titles };
  const headline = check
    ? `${check.wrong.length.toLocaleString('en')} of ${check.labelled.toLocaleString('en')} wrong`
    : 'No labels to check against';
  return {
    title,
    headline,
    shape: 'tall',
    description: `${counted(places.rows, 'row')}, divided among ${model.classes.length} classes. ${headline}.`,
    readout: hasBoundary ? '' : 'No boundary: every score is zero.',
    paint: (pen) =>
      drawPlot(pen, axes, (frame) => {
        if (hasBoundary) drawRegions(pen, frame, lines);
        drawScatter(pen, frame, { places, classOf });
        drawRings(pen, frame, places, check?.wrong ?? []);
        if (hasBoundary) drawBoundaries(pen, frame, lines);
      }),
  };
}
