import { PerceptronFigure } from '../../elements/perceptron/element.js';
import type { Chapter } from '../chapter.js';
import { keepHeadStart } from './challenge.js';
import { RaceElement } from './element.js';

export const chapter: Chapter = {
  elements: { 'initlab-perceptron': PerceptronFigure, 'tutorial-race': RaceElement },
  challenge: keepHeadStart,
};
