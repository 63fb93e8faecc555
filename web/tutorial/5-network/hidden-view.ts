import { toRows } from 'initlab';
import type { Subset } from '../../elements/data/subset.js';
import type { NetworkRun } from '../../elements/network/runs.js';
import { drawPlot } from '../../plot/axes.js';
import { drawMarked } from '../../plot/mistakes.js';
import { drawRegions, drawSeparator } from '../../plot/regions.js';
import type { PanelContent } from '../../ui/panel.js';

/** A tanh unit's output lies between −1 and 1. */
const SIDE = [-1.2, 1.2] as const;
const AXES = { extent: { x: SIDE, y: SIDE }, titles: ['Output of unit 1', 'Output of unit 2'] };

/** The points at the two hidden units' outputs, where the last unit is a plain separator. */
export function hiddenView(
  { rows, classOf }: Subset,
  { model, mistakes, distinct }: NetworkRun,
): PanelContent {
  const units = toRows(model.layers[0]);
  const [last] = toRows(model.layers[1]);
  const outputs = rows.map(([x, y]) => units.map(([w1, w2, bias]) => Math.tanh(w1 * x + w2 * y + bias)));
  const outcome = mistakes.length === 0 ? 'One line now sorts them all' : 'Its line does not sort them';
  const readout = distinct === 1 ? 'The two outputs are always equal' : outcome;
  return {
    title: 'What the last unit sees',
    headline: `${mistakes.length} wrong`,
    description: `The same ${rows.length} points, placed by the two hidden units’ outputs. ${readout}: ${mistakes.length} wrong.`,
    readout,
    paint: (pen) =>
      drawPlot(pen, AXES, (frame) => {
        drawRegions(pen, frame, [last]);
        drawSeparator(pen, frame, last);
        drawMarked(pen, frame, { rows: outputs, classOf }, mistakes);
      }),
  };
}
