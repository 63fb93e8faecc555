import { max } from 'd3-array';
import { type Gtm, type Lab, toRows } from 'initlab';
import { nodesOf } from '../../elements/gtm/sheet.js';
import { type Axes, drawPlot } from '../../plot/axes.js';
import { drawCells, heatTint } from '../../plot/cells.js';
import type { Rows } from '../../plot/frame.js';
import type { Sheet } from '../../plot/mesh.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import { drawLine } from '../../plot/strokes.js';
import type { Painter } from '../../plot/surface.js';

const MAP_AXES: Axes = { extent: { x: [-1.06, 1.06], y: [-1.06, 1.06] }, equalScales: true, bare: true };

interface Picture {
  places: Rows;
  classOf: ArrayLike<number>;
  /** Its nodes are tinted by their mixing weights, if it has them. */
  model?: Gtm;
  /** Makes that tint strong, and the rows faint. */
  stressesMixing?: boolean;
  /** Pairs of rows to join. */
  tears?: [number, number][];
}

export function mapPainter({ places, classOf, model, stressesMixing, tears = [] }: Picture): Painter {
  return (pen) =>
    drawPlot(pen, MAP_AXES, (frame) => {
      if (model?.mixing && model.grid) {
        const mixing = model.mixing;
        const gain = (stressesMixing ? 0.9 : 0.2) / (max(model.mixing) ?? 1);
        drawCells(pen, frame, toRows(model.latent), model.grid, (node) => heatTint(pen, gain * mixing[node]));
      }
      for (const pair of tears) {
        drawLine(pen, frame.toPixels(pair.map((row) => places[row])), {
          colour: pen.palette.ink,
          alpha: 0.2,
        });
      }
      drawScatter(pen, frame, { places: placesOf(places), classOf, alpha: stressesMixing ? 0.35 : 1 });
    });
}

/** The mesh between the nodes that have a mixing weight. Elsewhere the sheet has had no data to hold it. */
export function supportedSheet(lab: Lab, model: Gtm): Sheet {
  const { grid = [], mixing } = model;
  const isDrawn = (node: number): boolean => !mixing || mixing[node] > 0;
  return { mesh: { grid, points: nodesOf(lab, model), isDrawn }, nodes: [], latent: [] };
}
