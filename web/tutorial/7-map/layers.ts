import type { Axes } from '../../plot/axes.js';
import { classTint, drawCells, drawPicture, heatTint } from '../../plot/cells.js';
import type { Frame, Point } from '../../plot/frame.js';
import { drawAnchor, drawPoints } from '../../plot/marks.js';
import { circle, drawLine, fill, stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { type Atlas, SAMPLE_SIDE } from './atlas.js';
import { DIGIT_INK } from './subjects.js';

export const LAYER_NAMES = {
  generated: 'Generated digits',
  rows: 'Data only',
  classes: 'Class map',
  magnification: 'Magnification',
};

export type Layer = keyof typeof LAYER_NAMES;

export const MAP_AXES: Axes = {
  extent: { x: [-1.08, 1.08], y: [-1.08, 1.08] },
  equalScales: true,
  bare: true,
};

export function drawLayer(pen: Pen, frame: Frame, atlas: Atlas, layer: Layer): void {
  const { latent, model, classShares, magnification, places, dataset } = atlas;
  const shade = (colourOf: (node: number) => string): void =>
    drawCells(pen, frame, latent, model.grid ?? [], colourOf);
  const [least, most] = [Math.min(...magnification), Math.max(...magnification)];
  if (layer === 'classes') shade((node) => classTint(pen, classShares[node]));
  if (layer === 'magnification')
    shade((node) => heatTint(pen, (magnification[node] - least) / (most - least)));
  if (layer === 'generated') drawSamples(pen, frame, atlas);
  else drawPoints(pen, frame, places, dataset.classOf);
}

function drawSamples(pen: Pen, frame: Frame, { samples }: Atlas): void {
  const size = (2 * frame.scale[0]) / (SAMPLE_SIDE - 1);
  samples.places.forEach((place, index) => {
    const [x, y] = frame.toPixel(place);
    const box = { left: x - size / 2, top: y - size / 2, width: size, height: size };
    drawPicture(pen, box, samples.rows[index], 0.85 * DIGIT_INK, pen.palette.ink);
  });
}

/** A disc on each node, whose area is that node's share of one row. */
export function drawResponsibilities(
  pen: Pen,
  frame: Frame,
  atlas: Atlas,
  row: number,
  shares: number[],
): void {
  shares.forEach((share, node) => {
    if (share < 0.002) return;
    const disc = circle(frame.toPixel(atlas.latent[node]), 0.13 * frame.scale[0] * Math.sqrt(share));
    fill(pen, disc, pen.palette.model, 0.4);
    stroke(pen, disc, { colour: pen.palette.model });
  });
  drawAnchor(pen, atlas.dataset.classOf[row], frame.toPixel(atlas.places[row]));
}

export function drawProbe(pen: Pen, [x, y]: Point): void {
  const { paper, model } = pen.palette;
  for (const style of [
    { colour: paper, width: 5 },
    { colour: model, width: 2 },
  ]) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      drawLine(
        pen,
        [11, 19].map((away): Point => [x + away * dx, y + away * dy]),
        style,
      );
    }
  }
}
