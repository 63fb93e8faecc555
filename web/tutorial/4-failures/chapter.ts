import { PerceptronFigure } from '../../elements/perceptron/element.js';
import type { Chapter } from '../chapter.js';
import { foolFisher } from './challenge.js';

export const chapter: Chapter = {
  elements: { 'initlab-perceptron': PerceptronFigure },
  challenge: foolFisher,
};
