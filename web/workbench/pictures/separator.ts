import { drawPlot } from '../../plot/axes.js';
import { cornersOf, type Frame, type Point, type Range, type Rows } from '../../plot/frame.js';
import { drawRing, markSize } from '../../plot/marks.js';
import { extentAround, type Places, placeOf } from '../../plot/places.js';
import { drawRegions, regionsOf } from '../../plot/regions.js';
import { drawScatter } from '../../plot/scatter.js';
import { drawLine } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Classification } from './classification.js';
import type { Plane } from './plane.js';

/** A ring's radius is this many times its mark's size, and this many pixels more. */
const RING_SCALE = 1.4;
const RING_CLEARANCE = 2;

/** Puts a region's outer edges beyond the plot, where they are clipped. */
function widened([low, high]: Range): Range {
  const span = high - low;
  return [low - span, high + span];
}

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
  const radius = RING_SCALE * markSize(frame, places.rows) + RING_CLEARANCE;
  const pixelBySquare = new Map<number, Point>();
  for (const row of rows) {
    const [x, y] = frame.toPixel(placeOf(places, row));
    const square = Math.round(x / radius) * pen.height + Math.round(y / radius);
    pixelBySquare.set(square, [x, y]);
  }
  for (const pixel of pixelBySquare.values()) drawRing(pen, pixel, radius);
}

/** The rows whose label differs from their predicted class, and how many rows had a label. */
export interface LabelCheck {
  wrongRows: number[];
  labelled: number;
}

export interface SeparatorPicture {
  title: string;
  classification: Classification;
  plane: Plane;
  /** The class that each row's mark shows. */
  classOf: Int32Array;
  check?: LabelCheck;
}

export function separatorPanel({
  title,
  classification,
  plane,
  classOf,
  check,
}: SeparatorPicture): PanelContent {
  const { model, scores } = classification;
  const { places, lines, titles } = plane;
  const hasBoundary = scores.data.some((score) => score !== 0);
  const axes = { extent: extentAround(places), titles, bare: !titles, equalScales: !titles };
  const headline = check
    ? `${check.wrongRows.length.toLocaleString('en')} of ${check.labelled.toLocaleString('en')} wrong`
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
        drawRings(pen, frame, places, check?.wrongRows ?? []);
        if (hasBoundary) drawBoundaries(pen, frame, lines);
      }),
  };
}
