// Which start did best on rows held aside, and whether the seeds bear that out.

import { deviation, mean, sort } from 'd3-array';
import type { Comparison, ComparisonRun } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { listed } from '../../ui/lists.js';
import { finePercent } from '../ui/numbers.js';

/** One start's runs, with one for each seed. */
export type MethodRuns = Comparison['methods'][number];
export type Measure = (run: ComparisonRun) => number;

export const initialError: Measure = (run) => run.heldOut?.initialError ?? Number.NaN;
export const finalError: Measure = (run) => run.heldOut?.finalError ?? Number.NaN;

/** Two would do for one pair that was named beforehand, but the best of five is picked afterwards. */
const STANDARD_ERRORS = 3;
/** A lead too small to show in the table is no lead. */
const LEAST_LEAD = 0.001;

export function meanOf({ runs }: MethodRuns, measure: Measure): number {
  return mean(runs, measure) ?? 0;
}

export function nameOf({ method }: MethodRuns): string {
  return METHOD_NAMES[method];
}

/** A seed gives every start the same rows in the same order, so their runs are compared in pairs. */
function beats(winner: MethodRuns, rival: MethodRuns): boolean {
  const leads = rival.runs.map((run, seed) => finalError(run) - finalError(winner.runs[seed]));
  const standardError = (deviation(leads) ?? Infinity) / Math.sqrt(leads.length);
  return (mean(leads) ?? 0) > Math.max(LEAST_LEAD, STANDARD_ERRORS * standardError);
}

/** The fewest errors at the end come first, and then the fewest at the start. */
export function ranked(methods: readonly MethodRuns[]): MethodRuns[] {
  return sort(
    methods,
    (method) => meanOf(method, finalError),
    (method) => meanOf(method, initialError),
  );
}

/** This is worth saying because training often evens out starts that differ widely. */
export function describeInitialErrors(methods: readonly MethodRuns[]): string {
  const sorted = sort(methods, (method) => meanOf(method, initialError));
  const best = sorted[0];
  const worst = sorted[sorted.length - 1];
  const errorOf = (method: MethodRuns): string =>
    `${finePercent(meanOf(method, initialError))} (${nameOf(method)})`;
  return `Before training, they get from ${errorOf(best)} to ${errorOf(worst)} wrong.`;
}

export function describeOutcome(methods: readonly MethodRuns[]): string {
  const [winner, ...rivals] = ranked(methods);
  const errorOf = (method: MethodRuns): string => finePercent(meanOf(method, finalError));
  const tied = rivals.filter((rival) => !beats(winner, rival));
  const baseline = finePercent(meanOf(winner, (run) => run.heldOut?.baseline ?? 0));
  const guessing = `Always guessing the commonest class gets ${baseline} wrong.`;
  if (tied.length === rivals.length) {
    return (
      `The differences are within the seeds’ noise: after training, the starts get from ${errorOf(winner)} ` +
      `(${nameOf(winner)}) to ${errorOf(rivals[rivals.length - 1])} of the rows held aside wrong. ${guessing}`
    );
  }
  const others =
    tied.length === 0
      ? `against ${errorOf(rivals[0])} for the next, ${nameOf(rivals[0])}`
      : `though ${listed(tied.map(nameOf))} ${tied.length === 1 ? 'is' : 'are'} within the seeds’ noise of that`;
  return (
    `${nameOf(winner)} did best: after training it gets ${errorOf(winner)} of the rows held aside wrong, ` +
    `${others}. ${guessing}`
  );
}
