import type { PerceptronResult } from '../../elements/index.js';
import { type Challenge, runOf } from '../challenge.js';

export const luckyPair: Challenge<PerceptronResult> = {
  figure: 'guesses',
  judge: (result) => {
    const [pair, centroid] = (['pair', 'centroid'] as const).map(
      (method) => runOf(result, method).mistakes.length,
    );
    const isSolved = pair < centroid;
    const score = `The pair start gets ${pair} wrong, and the centroid start ${centroid}.`;
    return {
      isSolved,
      remark: isSolved ? `${score} Two points can be lucky; they just cannot be relied on.` : score,
    };
  },
};
