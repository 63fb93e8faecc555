import { type Gtm, type Lab, toRows } from 'initlab';
import { rangeOf, span } from '../../plot/frame.js';
import type { Mesh, Sheet } from '../../plot/mesh.js';
import { CURVE_POINTS, lattice, SAMPLED_SIDE } from './lattice.js';

/** Each latent point's image in the data's space. */
export function nodesOf(lab: Lab, model: Gtm): number[][] {
  return toRows(lab.reconstruct(model, model.latent));
}

/** A map's nodes, and the lines of its latent space carried into the data's. */
export function sheetOf(lab: Lab, model: Gtm): Sheet {
  const latent = toRows(model.latent);
  const nodes = nodesOf(lab, model);
  if (model.latent.cols === 2 && model.grid)
    return { mesh: { grid: model.grid, points: nodes }, nodes, latent };
  const { grid, points } = model.latent.cols === 1 ? lineThrough(latent) : lattice(SAMPLED_SIDE, 2);
  return { mesh: { grid, points: toRows(lab.reconstruct(model, points)) }, nodes, latent };
}

/** Evenly spaced points from the lowest latent point to the highest. */
function lineThrough(latent: number[][]): Mesh {
  const range = rangeOf(latent, 0);
  const { grid, points } = lattice(CURVE_POINTS, 1);
  return { grid, points: points.map(([z]) => [range[0] + ((z + 1) / 2) * span(range)]) };
}
