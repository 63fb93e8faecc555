import { GtmFigure } from '../../elements/gtm/element.js';
import type { Chapter } from '../chapter.js';
import { fewestBumps } from './challenge.js';

export const chapter: Chapter = {
  elements: { 'initlab-gtm': GtmFigure },
  challenge: fewestBumps,
};
