import { MapExplorer } from '../../elements/map/element.js';
import type { Chapter } from '../chapter.js';
import { falseGiant } from './challenge.js';
import { CloudsFigure } from './clouds-figure.js';
import { DigitsFigure } from './digits-figure.js';
import { RollFigure } from './roll-figure.js';

export const chapter: Chapter = {
  elements: {
    'initlab-map': MapExplorer,
    'tutorial-roll': RollFigure,
    'tutorial-digits': DigitsFigure,
    'tutorial-clouds': CloudsFigure,
  },
  challenge: falseGiant,
};
