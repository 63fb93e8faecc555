import { greatestIndex, range } from 'd3-array';
import { type Gtm, type Lab, toRows } from 'initlab';
import { type Axes, drawPlot } from '../../plot/axes.js';
import { drawCells, heatTint } from '../../plot/cells.js';
import { clamp, distance, type Frame, type Point, rangeOf, span } from '../../plot/frame.js';
import { drawMesh, drawNodes } from '../../plot/mesh.js';
import { withMinusSign } from '../../plot/numerals.js';
import { latentColour } from '../../plot/palette.js';
import { drawLine, drawText, fill, pathThrough } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { CURVE_POINTS, lattice, SAMPLED_SIDE } from './lattice.js';
import { STAGE } from './state.js';

/** In the picture of a latent line, basis functions run from height 0 to 1, over the line and its labels. */
const HEIGHTS = { top: 1.35, line: -0.2, labels: -0.36, bottom: -0.62 };
/** A lower canvas, in pixels, has no room for the labels. */
const LEAST_HEIGHT_FOR_LABELS = 100;

/** In a latent square, the basis function nearest to this point is shaded. Off the centre, there is no tie. */
const SHADED_NEAR: Point = [-0.3, 0.3];
const SHADING_CELLS = 72;

/** The map before it meets any data: its latent points and its basis functions. */
export function latentView(lab: Lab, model: Gtm, stage: number): PanelContent {
  const isLine = model.latent.cols === 1;
  const hasBasis = stage >= STAGE.basis;
  const points = counted(model.latent.rows, 'latent point');
  const functions = counted(model.centres.rows, 'basis function');
  const reach = Math.max(1, ...model.latent.data.map(Math.abs));
  const basisNote = isLine ? `; ${functions}` : `; ${functions} (×), one shaded`;
  return {
    title: isLine ? 'Latent line' : 'Latent square',
    description: `A ${model.sample} sample of ${points}${hasBasis ? `, with ${functions}` : ''}.`,
    readout: [points + (hasBasis ? basisNote : '')],
    paint: (isLine ? paintLine : paintSquare)(lab, model, reach, hasBasis),
  };
}

function paintLine(lab: Lab, model: Gtm, reach: number, hasBasis: boolean): Painter {
  const { points } = lattice(CURVE_POINTS, 1, 1.12 * reach);
  const activations = toRows(lab.basis(model, points)).map((row) => row.slice(0, model.centres.rows));
  const low = Math.min(0, ...activations.flat());
  const high = Math.max(...activations.flat());
  const latent = toRows(model.latent);
  const onLine = latent.map(([z]) => [z, HEIGHTS.line]);
  const extent = { x: rangeOf(points, 0), y: [HEIGHTS.bottom, HEIGHTS.top] as const };

  function drawBasisFunction(pen: Pen, frame: Frame, index: number): void {
    const curve = points.map(([z], at) => frame.toPixel([z, (activations[at][index] - low) / (high - low)]));
    const feet = [extent.x[1], extent.x[0]].map((z) => frame.toPixel([z, -low / (high - low)]));
    const colour = latentColour(pen.palette, model.centres.data[index]);
    fill(pen, pathThrough([...curve, ...feet]), colour, 0.06);
    drawLine(pen, curve, { colour, width: 1.5, alpha: 0.85 });
  }

  return (pen) =>
    drawPlot(pen, { extent, bare: true }, (frame) => {
      if (hasBasis) for (const index of range(model.centres.rows)) drawBasisFunction(pen, frame, index);
      drawMesh(pen, frame, { grid: [2], points: rangeOf(latent, 0).map((z) => [z, HEIGHTS.line]) });
      drawNodes(pen, frame, onLine, latent);
      if (pen.height < LEAST_HEIGHT_FOR_LABELS) return;
      for (const z of [-1, 0, 1]) {
        drawText(pen, z === 0 ? 'z = 0' : withMinusSign(z), frame.toPixel([z, HEIGHTS.labels]));
      }
    });
}

function paintSquare(lab: Lab, model: Gtm, reach: number, hasBasis: boolean): Painter {
  const latent = toRows(model.latent);
  const centres = toRows(model.centres);
  const shaded = greatestIndex(centres, ([x, y]) => -distance([x, y], SHADED_NEAR)) as number;
  const edge = 1.14 * reach;
  const axes: Axes = { extent: { x: [-edge, edge], y: [-edge, edge] }, equalScales: true, bare: true };
  // The shading is wider than the square, to fill a panel of 4 by 3.
  const cells = lattice(SHADING_CELLS, 2, 1.4 * edge);
  const activations = toRows(lab.basis(model, cells.points)).map((row) => [row[shaded]]);
  const inSquare = activations.filter((_, cell) => cells.points[cell].every((z) => Math.abs(z) <= edge));
  const levels = rangeOf(inSquare, 0);
  const strengthOf = (cell: number): number =>
    (0.4 * (clamp(activations[cell][0], levels) - levels[0])) / span(levels);

  return (pen) =>
    drawPlot(pen, axes, (frame) => {
      if (hasBasis)
        drawCells(pen, frame, cells.points, cells.grid, (cell) => heatTint(pen, strengthOf(cell)));
      drawMesh(pen, frame, model.grid ? { grid: model.grid, points: latent } : lattice(SAMPLED_SIDE, 2));
      drawNodes(pen, frame, latent, latent);
      if (hasBasis) for (const centre of frame.toPixels(centres)) drawCross(pen, centre);
    });
}

function drawCross(pen: Pen, [x, y]: Point): void {
  const arm = Math.min(4, Math.min(pen.width, pen.height) / 36);
  for (const slope of [-1, 1]) {
    const ends = [-arm, arm].map((offset): Point => [x + offset, y + slope * offset]);
    drawLine(pen, ends, { colour: pen.palette.ink, width: 0.5 + arm / 4 });
  }
}
