import type { Gtm, Lab } from 'initlab';
import type { DrawOver } from '../../elements/map/types.js';
import { circle } from '../../plot/strokes.js';

/** On the map, the radius of a node that is wholly responsible. */
const FULL_RADIUS = 0.13;

/** A smaller responsibility would make a disc of about a pixel. */
const LEAST_DRAWN = 0.002;

/** A disc on each node, whose area is that node's responsibility for the row that is pointed at. */
export function responsibilityDiscs(lab: Lab, model: Gtm, rows: number[][]): DrawOver {
  return (context, toPixel, probe) => {
    if (!probe || !('row' in probe)) return;
    const full = toPixel([FULL_RADIUS, 0])[0] - toPixel([0, 0])[0];
    lab.responsibilities(model, [rows[probe.row]]).data.forEach((responsibility, node) => {
      if (responsibility < LEAST_DRAWN) return;
      const disc = circle(toPixel(model.latent.data.subarray(2 * node)), full * Math.sqrt(responsibility));
      context.globalAlpha = 0.3;
      context.fill(disc);
      context.globalAlpha = 0.9;
      context.stroke(disc);
    });
  };
}
