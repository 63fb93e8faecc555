import { extent } from 'd3-array';
import { className } from '../data/dataset.js';
import type { Selection } from '../data/selection.js';
import { h } from '../ui/dom.js';
import { counted, decimal, sentence, tuple } from '../ui/format.js';
import { hasLine } from './picture.js';
import type { PerceptronRun, Separator } from './runs.js';

export function tally({ mistakes }: Separator, total: number): string {
  return `${mistakes.length} of ${total} wrong`;
}

export function describeRun(run: PerceptronRun, { rows, dataset, classes }: Selection): string {
  const [negative, positive] = classes.map((index) => className(dataset, index));
  return [
    `${counted(rows.length, 'point')} of ${negative} and ${positive}.`,
    hasLine(run) ? `The line has weights ${tuple(run.weights)}, bias last.` : 'There is no line.',
    run.anchors.length > 0 &&
      run.updates === 0 &&
      `It runs midway between ${run.anchors.map(tuple).join(' and ')}.`,
    run.updates > 0 && `It has had ${counted(run.updates, 'update')}.`,
    `It gets ${tally(run, rows.length)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function readRun(run: PerceptronRun, selection: Selection, isTraining: boolean): Node[] {
  const [w1, w2, bias] = run.weights;
  const weights = h('p', {}, 'weights ', h('b', {}, tuple([w1, w2])), ', bias ', h('b', {}, decimal(bias)));
  const notes = [...spreadNote(run), ...run.notices.map(sentence)].map((note) => h('p', {}, note));
  return [...(isTraining ? updateInNumbers(run, selection) : [weights]), ...notes];
}

function spreadNote({ spread }: PerceptronRun): string[] {
  const [fewest, most] = extent(spread, ({ mistakes }) => mistakes.length);
  if (fewest === undefined) return [];
  return [
    `${spread.length} more seeds: ${fewest === most ? `always ${most}` : `${fewest} to ${most}`} wrong`,
  ];
}

/** The latest update as a sum: the old weights, the misclassified point, and the new weights. */
function updateInNumbers(
  { weights, lastUpdate, updates, converged }: PerceptronRun,
  { classOf, classes }: Selection,
): Node[] {
  const line = (name: string, values?: number[], attributes = {}): HTMLElement => {
    const cells = weights.map((_, index) => h('td', {}, values ? decimal(values[index]) : '·'));
    return h('tr', attributes, h('th', { scope: 'row' }, name), ...cells);
  };
  const sign = lastUpdate && classOf[lastUpdate.row] === classes[0] ? -1 : 1;
  const point = lastUpdate?.before.map((old, index) => sign * (weights[index] - old));
  const head = h('tr', {}, h('td'), ...['w₁', 'w₂', 'b'].map((name) => h('th', { scope: 'col' }, name)));
  const body = [
    line(lastUpdate ? 'before' : 'start', lastUpdate?.before ?? weights),
    line(lastUpdate ? `${sign > 0 ? '+' : '−'} point ${lastUpdate.row + 1}` : '± a point', point),
    line('after', lastUpdate && weights, { class: 'total' }),
  ];
  const status = converged
    ? h('b', {}, `Finished after ${counted(updates, 'update')}`)
    : `${counted(updates, 'update')} so far`;
  return [h('table', {}, h('thead', {}, head), h('tbody', {}, ...body)), h('p', { class: 'status' }, status)];
}
