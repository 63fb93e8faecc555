import type { NetworkRun } from '../../elements/network/runs.js';
import { type Challenge, notYet } from '../challenge.js';

/** The chapter's test tries every nudge on the slider. */
const LEAST_NUDGE = 0.05;

export const partTheTwins: Challenge<NetworkRun> = {
  figure: 'two-units',
  judge: ({ mistakes, model }, settings) => {
    if (settings.method !== 'constant') return notYet('Choose the Equal start.');
    if (mistakes.length > 0) return notYet(`After ${model.epoch} epochs it gets ${mistakes.length} wrong.`);
    if (Number(settings.nudge) > LEAST_NUDGE) return notYet('All are right, but a smaller nudge will do.');
    return { isSolved: true, remark: `A nudge of ${settings.nudge} is enough in ${model.epoch} epochs.` };
  },
};
