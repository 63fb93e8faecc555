// Which start did best on rows held aside, and whether the seeds bear that out.

import { deviation, mean, sort } from 'd3-array';
import type { Comparison, ComparisonRun } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { listed } from '../table/words.js';
import { share } from '../ui/pieces.js';

export type Entrant = Comparison['methods'][number];
export type Measure = (run: ComparisonRun) => number;

export const atStart: Measure = (run) => run.heldOut?.initialError ?? Number.NaN;
export const atEnd: Measure = (run) => run.heldOut?.finalError ?? Number.NaN;

// Two would do for one pair that was named beforehand, but the best of five is picked afterwards.
const STANDARD_ERRORS = 3;
// A lead too small to show in the table is no lead.
const LEAST_LEAD = 0.001;

const meanOf = ({ runs }: Entrant, measure: Measure): number => mean(runs, measure) ?? 0;
const nameOf = ({ method }: Entrant): string => METHOD_NAMES[method];

/** A seed gives every start the same rows in the same order, so their runs are compared in pairs. */
function beats(winner: Entrant, rival: Entrant, measure: Measure): boolean {
  const leads = rival.runs.map((run, seed) => measure(run) - measure(winner.runs[seed]));
  const standardError = (deviation(leads) ?? Infinity) / Math.sqrt(leads.length);
  return (mean(leads) ?? 0) > Math.max(LEAST_LEAD, STANDARD_ERRORS * standardError);
}

/** The fewest errors at the end come first, and then the fewest at the start. */
export function ranked(entrants: readonly Entrant[]): Entrant[] {
  return sort(
    entrants,
    (each) => meanOf(each, atEnd),
    (each) => meanOf(each, atStart),
  );
}

/** Training often evens out starts that differ widely. */
export function describeStart(entrants: readonly Entrant[]): string {
  const sorted = sort(entrants, (each) => meanOf(each, atStart));
  const best = sorted[0];
  const worst = sorted[sorted.length - 1];
  const errors = (entrant: Entrant): string => `${share(meanOf(entrant, atStart))} (${nameOf(entrant)})`;
  return `Before training, they get from ${errors(best)} to ${errors(worst)} wrong.`;
}

export function describeOutcome(entrants: readonly Entrant[]): string {
  const [winner, ...rivals] = ranked(entrants);
  const errors = (entrant: Entrant): string => share(meanOf(entrant, atEnd));
  const level = rivals.filter((rival) => !beats(winner, rival, atEnd));
  const baseline = share(meanOf(winner, (run) => run.heldOut?.baseline ?? 0));
  const guessing = `Always guessing the commonest class gets ${baseline} wrong.`;
  if (level.length === rivals.length) {
    return (
      `The differences are within the seeds’ noise: after training, the starts get from ${errors(winner)} ` +
      `(${nameOf(winner)}) to ${errors(rivals[rivals.length - 1])} of the rows held aside wrong. ${guessing}`
    );
  }
  const others =
    level.length === 0
      ? `against ${errors(rivals[0])} for the next, ${nameOf(rivals[0])}`
      : `though ${listed(level.map(nameOf))} ${level.length === 1 ? 'is' : 'are'} within the seeds’ noise of that`;
  return `${nameOf(winner)} did best: after training it gets ${errors(winner)} of the rows held aside wrong, ${others}. ${guessing}`;
}
