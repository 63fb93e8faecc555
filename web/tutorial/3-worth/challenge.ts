import { median } from 'd3-array';
import { type Challenge, changedOnly, notYet } from '../challenge.js';
import type { MethodRuns } from './race.js';

/** The centroid start must finish in a median of at most this many updates. */
const PASS_MARK = 10;

export const keepHeadStart: Challenge<MethodRuns[]> = {
  figure: 'race',
  judge: (results, { shift }, changed) => {
    if (shift !== '4' || !changedOnly(changed, 'shift', 'rate', 'zero', 'seed'))
      return notYet('Use the close classes, shifted by 4, with Standardise off.');
    const updates = median(results.find(({ method }) => method === 'centroid')?.updates ?? []) as number;
    return { isSolved: updates <= PASS_MARK, remark: `The centroid start’s median is ${updates}.` };
  },
};
