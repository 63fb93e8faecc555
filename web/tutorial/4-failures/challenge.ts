import type { PerceptronResult } from '../../elements/index.js';
import { type Challenge, runOf } from '../challenge.js';

export const foolFisher: Challenge<PerceptronResult> = {
  figure: 'failures',
  judge: (result, { example }) => {
    if (example !== 'outlier') return { isSolved: false, remark: 'Choose the Outlier data.' };
    const { length } = runOf(result, 'fisher').mistakes;
    const isSolved = length >= 3;
    const moral = isSolved
      ? ' It is built from averages too, and one far point can move an average a long way.'
      : '';
    return { isSolved, remark: `Fisher’s start gets ${length} wrong.${moral}` };
  },
};
