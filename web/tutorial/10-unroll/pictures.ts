import { max } from 'd3-array';
import { type Gtm, toRows } from 'initlab';
import { type Axes, drawPlot } from '../../plot/axes.js';
import { drawCells, heatTint } from '../../plot/cells.js';
import type { Rows } from '../../plot/frame.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import type { Scene } from '../../plot/scene.js';
import { drawLine } from '../../plot/strokes.js';
import type { Painter } from '../../plot/surface.js';

const MAP_AXES: Axes = { extent: { x: [-1.06, 1.06], y: [-1.06, 1.06] }, equalScales: true, bare: true };

interface Picture {
  places: Rows;
  classOf: ArrayLike<number>;
  /** Its nodes' shares are drawn, if it has them. */
  model?: Gtm;
  /** Puts the shares forward, and the rows back. */
  showsShares?: boolean;
  /** Pairs of rows to join. */
  tears?: [number, number][];
}

export function mapPainter({ places, classOf, model, showsShares, tears = [] }: Picture): Painter {
  return (pen) =>
    drawPlot(pen, MAP_AXES, (frame) => {
      if (model?.mixing && model.grid) {
        const mixing = model.mixing;
        const gain = (showsShares ? 0.9 : 0.2) / (max(model.mixing) ?? 1);
        drawCells(pen, frame, toRows(model.latent), model.grid, (node) => heatTint(pen, gain * mixing[node]));
      }
      for (const pair of tears)
        drawLine(
          pen,
          pair.map((row) => frame.toPixel(places[row])),
          { colour: pen.palette.ink, alpha: 0.2 },
        );
      drawScatter(pen, frame, { places: placesOf(places), classOf, alpha: showsShares ? 0.35 : 1 });
    });
}

/** Only the land: over the sea, the sheet has had nothing to hold it. */
export function sheetOf({ grid = [], nodes, mixing }: Gtm): Scene['sheet'] {
  const isDrawn = (node: number): boolean => !mixing || mixing[node] > 0;
  return { mesh: { grid, points: toRows(nodes), isDrawn }, nodes: [], latent: [] };
}
