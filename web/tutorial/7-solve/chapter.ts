import type { Chapter } from '../chapter.js';
import { solveTheSpirals } from './challenge.js';
import { SolveDigitsElement } from './digits.js';
import { SolveElement } from './plane.js';

export const chapter: Chapter = {
  elements: { 'tutorial-solve': SolveElement, 'tutorial-solve-digits': SolveDigitsElement },
  challenge: solveTheSpirals,
};
