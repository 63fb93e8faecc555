import { type DataRules, POINT_VALUES } from '../data/rules.js';
import { axesOf, shifted } from '../data/subset.js';
import { twoClassSubset } from '../data/two-classes.js';
import { changes } from '../state/reducer.js';
import type { PerceptronValues } from './state.js';

/** Training starts again when any of these changes. */
const START_VALUES = [...POINT_VALUES, 'seed', 'standardize', 'shift'] as const;

/** This many decimals keep a point's own digits, and drop the rounding error of taking the shift off it. */
const DRAWN_DECIMALS = 10;

/** One or two panels have room to be wider than they are tall. */
export function hasWidePanels({ methods }: PerceptronValues): boolean {
  return methods.length < 3;
}

export const PERCEPTRON_RULES: DataRules<PerceptronValues> = {
  subsetFor: (dataset, values) => {
    if (values.methods.length === 0) throw new Error('“methods” must name at least one method.');
    return shifted(twoClassSubset(dataset, values), values.shift);
  },
  axesFor: (subset, values) => axesOf(subset, hasWidePanels(values) ? 4 / 3 : 1),
  progress: 'updates',
  implied: (patch, current) => (changes(patch, current, START_VALUES) ? { updates: 0, ...patch } : patch),
  toDrawn: (points, { shift }) => {
    if (shift === 0) return points;
    const unshifted = (cell: number): number => Number((cell - shift).toFixed(DRAWN_DECIMALS));
    return points.map(([x, y, classIndex]) => [unshifted(x), unshifted(y), classIndex]);
  },
};
