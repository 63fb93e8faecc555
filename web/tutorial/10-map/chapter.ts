import { MapExplorer } from '../../elements/map/element.js';
import type { Chapter } from '../chapter.js';
import { heavyPenguin } from './challenge.js';
import { ProbedMap } from './element.js';

export const chapter: Chapter = {
  elements: { 'initlab-map': MapExplorer, 'tutorial-map': ProbedMap },
  challenge: heavyPenguin,
};
