import { examplePoints } from '../../elements/data/examples.js';
import type { PerceptronResult } from '../../elements/perceptron/runs.js';
import { type Challenge, changedOnly, notYet } from '../challenge.js';
import { displacedRows, wrongBy } from '../moved-point.js';

/** The reader must make a start get this many points wrong. */
const WRONG_TO_PASS = 3;

export const foolFisher: Challenge<PerceptronResult> = {
  figure: 'failures',
  judge: (result, settings, changed) => {
    if (settings.example !== 'outlier' || !changedOnly(changed, 'example', 'drawn'))
      return notYet('Choose the Outlier data.');
    const original = examplePoints('outlier');
    const outlier = original.rows.length - 1;
    if (displacedRows(result, original).some((row) => row !== outlier))
      return notYet('Move only the outlier, and add or erase no point.');
    const wrong = wrongBy(result, 'fisher');
    return { isSolved: wrong >= WRONG_TO_PASS, remark: `Fisher’s start gets ${wrong} wrong.` };
  },
};
