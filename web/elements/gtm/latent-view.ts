import { greatestIndex, range } from 'd3-array';
import { type Gtm, type Lab, toRows } from 'initlab';
import { drawPlot } from '../../plot/axes.js';
import { drawCells, heatTint } from '../../plot/cells.js';
import { clamp, type Frame, rangeOf, span } from '../../plot/frame.js';
import { drawMesh, drawNodes } from '../../plot/mesh.js';
import { latentColour } from '../../plot/palette.js';
import { drawLine, drawText, fill, pathThrough } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { lattice, SAMPLED_SIDE } from './lattice.js';
import { STAGE } from './state.js';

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
  const { points } = lattice(120, 1, 1.12 * reach);
  const heights = toRows(lab.basis(model, points)).map((row) => row.slice(0, model.centres.rows));
  const low = Math.min(0, ...heights.flat());
  const high = Math.max(...heights.flat());
  const latent = toRows(model.latent);
  const onLine = latent.map(([z]) => [z, -0.2]);
  const extent = { x: rangeOf(points, 0), y: [-0.62, 1.35] as const };

  function drawBump(pen: Pen, frame: Frame, index: number): void {
    const curve = points.map(([z], at) => frame.toPixel([z, (heights[at][index] - low) / (high - low)]));
    const feet = [extent.x[1], extent.x[0]].map((z) => frame.toPixel([z, -low / (high - low)]));
    const colour = latentColour(pen.palette, model.centres.data[index]);
    fill(pen, pathThrough([...curve, ...feet]), colour, 0.06);
    drawLine(pen, curve, { colour, width: 1.5, alpha: 0.85 });
  }

  return (pen) =>
    drawPlot(pen, { extent, bare: true }, (frame) => {
      if (hasBasis) for (const index of range(model.centres.rows)) drawBump(pen, frame, index);
      drawMesh(pen, frame, { grid: [2], points: rangeOf(latent, 0).map((z) => [z, -0.2]) });
      drawNodes(pen, frame, onLine, latent);
      for (const z of pen.height < 100 ? [] : [-1, 0, 1])
        drawText(pen, `${z || 'z = 0'}`.replace('-', '−'), frame.toPixel([z, -0.36]));
    });
}

function paintSquare(lab: Lab, model: Gtm, reach: number, hasBasis: boolean): Painter {
  const latent = toRows(model.latent);
  const centres = toRows(model.centres);
  const shaded = greatestIndex(centres, ([x, y]) => -Math.hypot(x + 0.3, y - 0.3)) as number;
  const edge = 1.14 * reach;
  // Wider than the square, to fill a panel of 4 by 3.
  const cells = lattice(72, 2, 1.4 * edge);
  const heights = toRows(lab.basis(model, cells.points)).map((row) => [row[shaded]]);
  const levels = rangeOf(
    heights.filter((_, cell) => cells.points[cell].every((z) => Math.abs(z) <= edge)),
    0,
  );

  return (pen) =>
    drawPlot(
      pen,
      { extent: { x: [-edge, edge], y: [-edge, edge] }, equalScales: true, bare: true },
      (frame) => {
        const shade = (cell: number): string =>
          heatTint(pen, (0.4 * (clamp(heights[cell][0], levels) - levels[0])) / span(levels));
        if (hasBasis) drawCells(pen, frame, cells.points, cells.grid, shade);
        drawMesh(pen, frame, model.grid ? { grid: model.grid, points: latent } : lattice(SAMPLED_SIDE, 2));
        drawNodes(pen, frame, latent, latent);
        const arm = Math.min(4, Math.min(pen.width, pen.height) / 36);
        for (const [x, y] of hasBasis ? centres.map((centre) => frame.toPixel(centre)) : []) {
          for (const slope of [-1, 1]) {
            const ends = [-arm, arm].map((offset): [number, number] => [x + offset, y + slope * offset]);
            drawLine(pen, ends, { colour: pen.palette.ink, width: 0.5 + arm / 4 });
          }
        }
      },
    );
}
