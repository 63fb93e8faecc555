import { range } from 'd3-array';

/** A random sample has no grid of its own, so it is drawn with this many lines each way. */
export const SAMPLED_SIDE = 9;

/** This many points make a curve look smooth. */
export const CURVE_POINTS = 120;

/** Evenly spaced latent points from −reach to reach, in the order of a regular sample. */
export function lattice(side: number, dimensions: number, reach = 1): { grid: number[]; points: number[][] } {
  const steps = range(side).map((index) => reach * ((2 * index) / (side - 1) - 1));
  const points = dimensions === 1 ? steps.map((x) => [x]) : steps.flatMap((x) => steps.map((y) => [x, -y]));
  return { grid: Array(dimensions).fill(side), points };
}
