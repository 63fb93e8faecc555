// The comparison in numbers: a table of means, and the spread over seeds.

import { nice, ticks } from 'd3-array';
import type { TemplateResult } from 'lit';
import { drawDistributions } from '../../plot/distributions.js';
import type { PanelContent } from '../../ui/panel.js';
import { finePercent } from '../ui/numbers.js';
import { dataTable } from '../ui/tables.js';
import { finalError, initialError, type Measure, type MethodRuns, meanOf, nameOf } from './ranking.js';

const TICK_COUNT = 4;
/** The axis reaches this error even if no run made a mistake. */
const LEAST_AXIS_END = 0.01;

export function scoreTable(methods: readonly MethodRuns[]): TemplateResult {
  const rows = methods.map((method) => [
    nameOf(method),
    finePercent(meanOf(method, initialError)),
    finePercent(meanOf(method, finalError)),
    Math.round(meanOf(method, (run) => run.updates)).toLocaleString('en'),
    `${method.runs.filter((run) => run.converged).length} of ${method.runs.length}`,
  ]);
  return dataTable(['Start', 'Wrong at the start', 'Wrong at the end', 'Updates', 'Runs converged'], rows);
}

function shortPercent(share: number): string {
  return finePercent(share).replace('.0%', '%');
}

function histogramPanel(title: string, methods: readonly MethodRuns[], measure: Measure): PanelContent {
  const groups = methods.map((method) => ({ name: nameOf(method), values: method.runs.map(measure) }));
  const worst = Math.max(LEAST_AXIS_END, ...groups.flatMap(({ values }) => values));
  const axisTicks = ticks(...nice(0, worst, TICK_COUNT), TICK_COUNT);
  const ranges = groups.map(
    ({ name, values }) =>
      `${name}: from ${shortPercent(Math.min(...values))} to ${shortPercent(Math.max(...values))}.`,
  );
  return {
    title,
    shape: 'tall',
    description: `One histogram for each start, over all seeds. ${ranges.join(' ')}`,
    paint: (pen) => drawDistributions(pen, { groups, ticks: axisTicks, format: shortPercent }),
  };
}

export function histogramPanels(methods: readonly MethodRuns[]): PanelContent[] {
  return [
    histogramPanel('Wrong at the start', methods, initialError),
    histogramPanel('Wrong at the end', methods, finalError),
  ];
}
