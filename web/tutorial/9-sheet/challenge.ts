import type { GtmResult } from '../../elements/gtm/runs.js';
import { decimal } from '../../ui/format.js';
import { type Challenge, changedOnly, notYet } from '../challenge.js';

const FAIR_ITERATIONS = 100;
/** Two fits that are closer than this count as level. */
const TIE = 0.05;

export const levelTheStarts: Challenge<GtmResult> = {
  figure: 'sheet',
  judge: ({ runs, iterations }, _settings, changed) => {
    if (!changedOnly(changed, 'centres', 'iterations', 'turn', 'tilt'))
      return notYet('Change only the number of basis functions. Reset puts the rest back.');
    if (iterations < FAIR_ITERATIONS) return notYet(`Train both for all ${FAIR_ITERATIONS} iterations.`);
    const [pca, random] = runs.map((run) => run.fit);
    return {
      isSolved: Math.abs(pca - random) < TIE,
      remark: `The PCA start’s fit is ${decimal(pca)}, and the random one’s ${decimal(random)}.`,
    };
  },
};
