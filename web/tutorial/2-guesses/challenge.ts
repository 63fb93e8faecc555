import { examplePoints } from '../../elements/data/examples.js';
import type { PerceptronResult } from '../../elements/perceptron/runs.js';
import { type Challenge, changedOnly, notYet } from '../challenge.js';
import { displacedRows, wrongBy } from '../moved-point.js';

/** The reader must make a start get this many points wrong. */
const WRONG_TO_PASS = 15;

export const spoilWithOnePoint: Challenge<PerceptronResult> = {
  figure: 'guesses',
  judge: (result, _settings, changed) => {
    if (!changedOnly(changed, 'drawn', 'spread'))
      return notYet('Use the blobs with seed 1, and Standardise off.');
    const { length } = displacedRows(result, examplePoints('blobs'));
    if (length === 0) return notYet('Move a point.');
    if (length > 1)
      return notYet('Move just one point, and add or erase none. Pressing “the blobs” puts them all back.');
    const pair = wrongBy(result, 'pair');
    const centroid = wrongBy(result, 'centroid');
    return {
      isSolved: Math.max(pair, centroid) >= WRONG_TO_PASS,
      remark: `The pair start gets ${pair} wrong, and the centroid start ${centroid}.`,
    };
  },
};
