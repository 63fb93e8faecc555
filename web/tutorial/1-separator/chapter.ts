import type { Chapter } from '../chapter.js';
import { separateByHand } from './challenge.js';
import { SeparatorElement } from './element.js';

export const chapter: Chapter = {
  elements: { 'tutorial-separator': SeparatorElement },
  challenge: separateByHand,
};
