import type { Label, Perceptron } from 'initlab';
import { counted } from '../../elements/ui/format.js';
import type { PanelContent } from '../../elements/ui/panel.js';
import { drawPlot } from '../../plot/axes.js';
import { cornersOf, type Frame } from '../../plot/frame.js';
import { cut, drawRegions } from '../../plot/regions.js';
import { drawLine } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import type { ResultColumn } from '../table/write.js';
import { linesIn, type Plane } from './plane.js';
import { columnOf, drawScatter, extentAround } from './scatter.js';
import type { Classed } from './sheet.js';

/** A perceptron, and the class that it gives each row. */
export interface Verdict {
  model: Perceptron;
  given: Int32Array;
}

export function verdictOf(model: Perceptron, labels: readonly Label[]): Verdict {
  const places = new Map(model.classes.map((label, place) => [label, place]));
  const given = new Int32Array(labels.length);
  for (let row = 0; row < given.length; row++) given[row] = places.get(labels[row]) ?? -1;
  return { model, given };
}

/** The boundary between two classes ends where a third outscores both. */
function drawBoundaries(pen: Pen, frame: Frame, weights: number[][]): void {
  const lines = weights.length === 1 ? [[0, 0, 0], weights[0]] : weights;
  const lead = (own: number, rival: number): number[] =>
    lines[own].map((entry, at) => entry - lines[rival][at]);
  for (const own of lines.keys()) {
    const region = lines.reduce(
      (polygon, _, rival) => (rival === own ? polygon : cut(polygon, lead(own, rival)).kept),
      cornersOf({ x: widened(frame.extent.x), y: widened(frame.extent.y) }),
    );
    const outline = [...region, ...region.slice(0, 1)].map((corner) => frame.toPixel(corner));
    drawLine(pen, outline, { colour: pen.palette.ink, width: 1.5 });
  }
}

/** Puts a region's outer edges beyond the plot, where they are clipped. */
const widened = ([low, high]: readonly [number, number]): [number, number] => [
  2 * low - high,
  2 * high - low,
];

export interface SeparatorPicture {
  title: string;
  headline: string;
  plane: Plane;
  model: Perceptron;
  classed: Classed;
  isRinged?(row: number): boolean;
}

export function separatorPanel({
  title,
  headline,
  plane,
  model,
  classed,
  isRinged,
}: SeparatorPicture): PanelContent {
  const lines = linesIn(plane, model);
  const hasBoundary = lines.some(([a, b]) => a !== 0 || b !== 0);
  const axes = { extent: extentAround(plane.places), titles: plane.titles.map((name) => name.slice(0, 48)) };
  const absence = hasBoundary
    ? []
    : ['There is no boundary in this plane: the weights along it are all zero.'];
  return {
    title,
    headline,
    description: [
      `${counted(plane.places.rows, 'row')} and a perceptron for ${model.classes.length} classes,`,
      `with ${plane.titles[0]} across and ${plane.titles[1]} up. ${headline}.`,
      ...absence,
    ].join(' '),
    readout: absence,
    paint: (pen) =>
      drawPlot(pen, axes, (frame) => {
        if (hasBoundary) drawRegions(pen, frame, lines);
        drawScatter(pen, frame, plane.places, classed, isRinged);
        if (hasBoundary) drawBoundaries(pen, frame, lines);
      }),
  };
}

export function separatorColumns(
  { places, titles, dimensions }: Plane,
  { model, given }: Verdict,
): ResultColumn[] {
  const coordinates = titles
    .slice(0, dimensions)
    .map((name, axis) => ({ name, values: columnOf(places, axis) }));
  return [...coordinates, { name: 'predicted class', values: given, classes: model.classes }];
}
