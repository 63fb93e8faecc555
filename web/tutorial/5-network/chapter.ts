import { NetworkFigure } from '../../elements/network/element.js';
import type { Chapter } from '../chapter.js';
import { partTheTwins } from './challenge.js';
import { SeedsElement } from './seeds.js';
import { TwoUnitsElement } from './two-units.js';

export const chapter: Chapter = {
  elements: {
    'tutorial-two-units': TwoUnitsElement,
    'initlab-network': NetworkFigure,
    'tutorial-network-seeds': SeedsElement,
  },
  challenge: partTheTwins,
};
