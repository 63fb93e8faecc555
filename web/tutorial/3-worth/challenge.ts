import type { PerceptronResult } from '../../elements/index.js';
import { type Challenge, runOf } from '../challenge.js';

export const luckyRandom: Challenge<PerceptronResult> = {
  figure: 'training',
  judge: (result) => {
    const [random, centroid] = [runOf(result, 'random'), runOf(result, 'centroid')];
    if (!random.converged) return { isSolved: false, remark: 'The random start has not finished.' };
    const isSolved = !centroid.converged || random.updates <= centroid.updates;
    const remark = isSolved
      ? 'One run can mislead, which is why the race takes hundreds.'
      : `The random start took ${random.updates} updates, and the centroid start ${centroid.updates}.`;
    return { isSolved, remark };
  },
};
