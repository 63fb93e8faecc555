import { type Challenge, notYet } from '../challenge.js';
import type { Islands } from './clouds-figure.js';

/** The green island must be at least this many times as wide as the others. */
const WIDTH_TO_PASS = 1.5;

export const falseGiant: Challenge<Islands> = {
  figure: 'islands',
  judge: ({ inData, onMap }) => {
    if (inData.spread > 1) return notYet('The green cloud itself must stay as wide as the others.');
    return {
      isSolved: onMap.spread >= WIDTH_TO_PASS,
      remark: `The green island is ${onMap.spread.toFixed(1)} times as wide as the others.`,
    };
  },
};
