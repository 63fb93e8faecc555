import type { Chapter } from '../chapter.js';
import { rescueSigmoid } from './challenge.js';
import { SignalsElement } from './signals.js';
import { TrainingElement } from './training.js';

export const chapter: Chapter = {
  elements: { 'tutorial-signals': SignalsElement, 'tutorial-deep-training': TrainingElement },
  challenge: rescueSigmoid,
};
