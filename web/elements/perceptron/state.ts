import type { PerceptronMethod } from 'initlab';
import { type DataValues, dataFields } from '../data/values.js';
import { choices, type Fields, flag, keysOf, layout, real, SEED, whole } from '../fields.js';

export const METHOD_NAMES: Record<PerceptronMethod, string> = {
  random: 'Random',
  pair: 'Pair',
  centroid: 'Centroid',
  fisher: 'Fisher',
  zero: 'Zero',
};

const CONTROLS = ['data', 'edit', 'seed', 'spread', 'standardize', 'shift', 'training'] as const;

export const MOST_UPDATES = 5000;
export const MOST_SHIFT = 4;
export const SPREAD_SEEDS = 50;

export interface PerceptronValues extends DataValues {
  controls: (typeof CONTROLS)[number][];
  methods: PerceptronMethod[];
  seed: number;
  /** Whether to overlay the starts for the next seeds. */
  spread: boolean;
  standardize: boolean;
  /** It is added to both coordinates of every point. */
  shift: number;
  updates: number;
}

export const PERCEPTRON_FIELDS: Fields<PerceptronValues> = {
  ...dataFields(['blobs', 'thin', 'outlier', 'xor', 'penguins', 'iris', 'blank']),
  controls: layout(choices(['data', 'edit', 'seed', 'spread'], CONTROLS)),
  methods: layout(choices(['random', 'pair', 'centroid'], keysOf(METHOD_NAMES))),
  seed: SEED,
  spread: flag(false),
  standardize: flag(false),
  shift: real(0, 0, MOST_SHIFT),
  updates: whole(0, 0, MOST_UPDATES),
};
