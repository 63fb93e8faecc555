import { type Challenge, notYet } from '../challenge.js';
import type { Reading } from './words.js';

const BODY_MASS_COLUMN = 3;
const GRAMS_TO_PASS = 5700;

export const heavyPenguin: Challenge<Reading> = {
  figure: 'penguins',
  judge: ({ generated }, _, changed) => {
    if (changed.every((name) => name === 'layer')) return notYet('Click or tap a place on the map.');
    const grams = Math.round(generated[BODY_MASS_COLUMN]);
    return {
      isSolved: grams > GRAMS_TO_PASS,
      remark: `The penguin generated here weighs ${grams.toLocaleString('en')} g.`,
    };
  },
};
