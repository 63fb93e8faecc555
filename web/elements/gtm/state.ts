import type { Basis, LatentSample } from 'initlab';
import { type DataValues, dataFields } from '../data/values.js';
import { choice, choices, type Fields, flag, keysOf, layout, real, SEED, whole } from '../fields.js';

export const SAMPLE_NAMES: Record<LatentSample, string> = {
  regular: 'Regular',
  uniform: 'Uniform',
  gaussian: 'Gaussian',
};
export const BASIS_NAMES: Record<Basis, string> = {
  gaussian: 'Gaussian',
  tps: 'Thin plate',
  r4logr: 'r⁴ log r',
};
export const START_NAMES = { pca: 'PCA start', random: 'Random start' };

export type Start = keyof typeof START_NAMES;

/** The starts' names for a reader who has not met PCA. */
export const PLAIN_NAMES: Record<Start, string> = { pca: 'Straight start', random: 'Random start' };

/** The steps that build a start. The `stage` setting counts them from 1. */
export const STAGES = ['Latent points', 'Basis functions', 'Principal axis', 'Noise'];
export const STAGE = { latent: 1, basis: 2, axis: 3, noise: 4 };

const CONTROLS = [
  'data',
  'edit',
  'stage',
  'sample',
  'size',
  'basis',
  'width',
  'noise',
  'threads',
  'seed',
  'training',
] as const;

export const MOST_ITERATIONS = 100;
export const MOST_LATENT = 30;
export const MOST_CENTRES = 12;
export const WIDTH_RANGE = [0.1, 8] as const;

export interface GtmValues extends DataValues {
  controls: (typeof CONTROLS)[number][];
  /** Whether to draw the latent space beside the data. */
  inset: boolean;
  /** Whether to plot the fit against the iteration. */
  curve: boolean;
  /** Leaves out the numbers and terms that a newcomer has not met. */
  plain: boolean;
  starts: Start[];
  dimensions: number;
  sample: LatentSample;
  /** The numbers of latent points and of basis functions along each side. */
  latent: number;
  centres: number;
  basis: Basis;
  width: number;
  seed: number;
  stage: number;
  noise: boolean;
  /** Ties each point to the node most responsible for it. */
  threads: boolean;
  iterations: number;
  /** The angles of a 3-D view, in degrees. */
  turn: number;
  tilt: number;
}

export const GTM_FIELDS: Fields<GtmValues> = {
  ...dataFields(['penguins', 'iris', 'blobs', 'wave', 'saddle', 'blank']),
  controls: layout(choices(['data', 'edit', 'sample', 'seed', 'training'], CONTROLS)),
  inset: layout(flag(true)),
  curve: layout(flag(false)),
  plain: layout(flag(false)),
  starts: layout(choices(['pca'], keysOf(START_NAMES))),
  dimensions: whole(2, 1, 2),
  sample: choice('regular', keysOf(SAMPLE_NAMES)),
  latent: whole(8, 2, MOST_LATENT),
  centres: whole(4, 2, MOST_CENTRES),
  basis: choice('gaussian', keysOf(BASIS_NAMES)),
  width: real(1, ...WIDTH_RANGE),
  seed: SEED,
  stage: whole(STAGES.length, 1, STAGES.length),
  noise: flag(true),
  threads: flag(false),
  iterations: whole(0, 0, MOST_ITERATIONS),
  turn: real(-20, -180, 180),
  tilt: real(32, -90, 90),
};
