import { PerceptronFigure } from '../../elements/perceptron/element.js';
import type { Chapter } from '../chapter.js';
import { spoilWithOnePoint } from './challenge.js';

export const chapter: Chapter = {
  elements: { 'initlab-perceptron': PerceptronFigure },
  challenge: spoilWithOnePoint,
};
