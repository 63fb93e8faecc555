import type { GtmResult } from '../../elements/gtm/runs.js';
import { decimal } from '../../ui/format.js';
import { type Challenge, changedOnly, notYet } from '../challenge.js';

/** The reader must pass this fit, with as few basis functions as can. */
const PASS_MARK = -2.1;
const FEWEST_BASIS_FUNCTIONS = 4;

export const fewestBumps: Challenge<GtmResult> = {
  figure: 'curve',
  judge: ({ runs: [{ fit, model }] }, _settings, changed) => {
    if (!changedOnly(changed, 'centres', 'latent', 'iterations', 'stage', 'threads'))
      return notYet('Choose the Wave data.');
    const count = model.centres.rows;
    if (fit <= PASS_MARK) return notYet(`With ${count}, the fit is now ${decimal(fit)}.`);
    if (count > FEWEST_BASIS_FUNCTIONS) return notYet(`${count} are enough. Can fewer do it?`);
    return { isSolved: true, remark: `${count} are enough, with a fit of ${decimal(fit)}.` };
  },
};
