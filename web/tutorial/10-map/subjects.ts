import type { FitGtmOptions } from 'initlab';
import { examplePoints } from '../../elements/data/examples.js';
import type { DrawRow } from '../../elements/map/types.js';
import { preamble } from '../../elements/program.js';
import {
  DIGIT_COUNT,
  DIGITS_CREDIT,
  digitsProgram,
  drawDigit,
  type LabelledTable,
  loadDigits,
} from '../digits.js';

export interface Subject {
  noun: string;
  /** How many rows there are, known before they load. */
  size: number;
  /** What the labels are called. */
  labelName: string;
  credit?: string;
  options: FitGtmOptions;
  drawRow?: DrawRow;
  load(): Promise<LabelledTable>;
  /** The code that gives `x`, `options` and `lab`. */
  opening(rows: number[][]): string;
}

// Nothing that shapes a map is left to the package's defaults, because links must outlast them.
const TRAINING = { start: 'pca', reduce: false, width: 1, maxIterations: 40, tolerance: 0, seed: 1 } as const;

const PENGUINS = examplePoints('penguins');

const penguins: Subject = {
  noun: 'penguin',
  size: PENGUINS.rows.length,
  labelName: 'Species',
  credit: PENGUINS.dataset.credit,
  options: { latent: [20, 20], centres: [4, 4], prior: 3, standardize: true, ...TRAINING },
  load: async () => ({
    rows: PENGUINS.rows,
    columns: PENGUINS.dataset.table.columns.map(({ name }) => name),
    labels: PENGUINS.labels.map(String),
  }),
  opening: (x) => preamble('load', { x, options: penguins.options }),
};

const digits: Subject = {
  noun: 'digit',
  size: DIGIT_COUNT,
  labelName: 'Digit',
  credit: DIGITS_CREDIT,
  options: { latent: [24, 24], centres: [8, 8], prior: 0.01, standardize: false, ...TRAINING },
  drawRow: drawDigit,
  load: loadDigits,
  opening: () => digitsProgram(preamble('load', { options: digits.options })),
};

export const SUBJECTS = { penguins, digits };
