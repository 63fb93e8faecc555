// The comparison in numbers: a table of medians, and the spread over seeds.

import { max, median } from 'd3-array';
import type { ComparisonRun } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { counted } from '../../elements/ui/format.js';
import type { PanelContent } from '../../elements/ui/panel.js';
import { type Distributions, drawDistributions } from '../../plot/distributions.js';
import { dataTable, share } from '../ui/parts.js';
import type { Entrant } from './compare.js';

type Measure = keyof Pick<ComparisonRun, 'initialError' | 'updates' | 'finalError'>;

const whole = (value: number): string => Math.round(value).toLocaleString('en');

export function scoreTable(entrants: readonly Entrant[]): HTMLTableElement {
  const rows = entrants.map(({ method, runs }) => {
    const middle = (measure: Measure): number => median(runs, (run) => run[measure]) ?? 0;
    return [
      METHOD_NAMES[method],
      share(middle('initialError')),
      whole(middle('updates')),
      share(middle('finalError')),
      `${runs.filter((run) => run.converged).length} of ${runs.length}`,
    ];
  });
  const table = dataTable(
    ['Start', 'Wrong at the start', 'Updates', 'Wrong at the end', 'Runs converged'],
    rows,
  );
  table
    .createCaption()
    .append(
      `Medians over ${counted(entrants[0].runs.length, 'seed')}, counted on the rows that were trained on. ` +
        'A run converges only if straight boundaries separate the classes.',
    );
  return table;
}

function spreadPanel(
  title: string,
  entrants: readonly Entrant[],
  measure: Measure,
  axis: Omit<Distributions, 'groups'>,
): PanelContent {
  const groups = entrants.map(({ method, runs }) => ({
    name: METHOD_NAMES[method],
    values: runs.map((run) => run[measure]),
  }));
  const ranges = groups.map(
    ({ name, values }) =>
      `${name}: from ${axis.format(Math.min(...values))} to ${axis.format(Math.max(...values))}.`,
  );
  return {
    title,
    headline: axis.logarithmic ? 'logarithmic scale' : '',
    description: `One histogram for each start, over all seeds. ${ranges.join(' ')}`,
    paint: (pen) => drawDistributions(pen, { groups, ...axis }),
  };
}

export function spreadPanels(entrants: readonly Entrant[]): PanelContent[] {
  const most =
    max(
      entrants.flatMap(({ runs }) => runs),
      (run) => run.updates,
    ) ?? 0;
  const digits = Math.max(1, Math.ceil(Math.log10(most + 1)));
  const powers = Array.from({ length: digits }, (_, index) => 10 ** (index + 1));
  // More than five labels would run into each other on a phone.
  const ticks = [0, ...powers.filter((_, index) => digits < 5 || (digits - index) % 2 === 1)];
  const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  const shares = { ticks: [0, 0.25, 0.5, 0.75, 1], format: share };
  return [
    spreadPanel('Wrong at the start', entrants, 'initialError', shares),
    spreadPanel('Updates', entrants, 'updates', {
      ticks,
      logarithmic: true,
      format: (value) => compact.format(Math.round(value)),
    }),
  ];
}
