import { extent } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import { counted, decimal, sentence, tuple } from '../../ui/format.js';
import { className } from '../data/dataset.js';
import type { Subset } from '../data/subset.js';
import { tally } from '../mistakes.js';
import { hasLine } from './picture.js';
import type { PerceptronRun } from './runs.js';

export function describeRun(run: PerceptronRun, { rows, dataset, classes }: Subset): string {
  const [negative, positive] = classes.map((index) => className(dataset, index));
  const sentences = [
    `${counted(rows.length, 'point')} of ${negative} and ${positive}.`,
    hasLine(run) ? `The line has weights ${tuple(run.weights)}, bias last.` : 'There is no line.',
  ];
  if (run.updates > 0) sentences.push(`It has had ${counted(run.updates, 'update')}.`);
  else if (run.anchors.length > 0)
    sentences.push(`It runs midway between ${run.anchors.map(tuple).join(' and ')}.`);
  sentences.push(`It gets ${tally(run, rows.length)}.`);
  return sentences.join(' ');
}

/** What stands under a run's plot. */
export function runReadout(
  run: PerceptronRun,
  subset: Subset,
  isTraining: boolean,
  standardize: boolean,
): TemplateResult {
  const [w1, w2, bias] = run.weights;
  const weights = html`<p>weights <b>${tuple([w1, w2])}</b>, bias&nbsp;<b>${decimal(bias)}</b></p>`;
  const scaling =
    standardize && run.lastUpdate
      ? ['The point is added in standardised units, and shown here in the data’s.']
      : [];
  const notes = [...scaling, ...spreadNote(run), ...run.notices.map(sentence)].map(
    (note) => html`<p>${note}</p>`,
  );
  return html`${isTraining ? updateInNumbers(run, subset) : weights}${notes}`;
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
  { classOf, classes }: Subset,
): TemplateResult {
  const line = (name: string, values?: number[], kind?: string): TemplateResult => {
    const cells = weights.map((_, index) => html`<td>${values ? decimal(values[index]) : '·'}</td>`);
    return html`<tr class=${kind ?? nothing}><th scope="row">${name}</th>${cells}</tr>`;
  };
  const sign = lastUpdate && classOf[lastUpdate.row] === classes[0] ? -1 : 1;
  const point = lastUpdate?.before.map((old, index) => sign * (weights[index] - old));
  const heads = ['w₁', 'w₂', 'b'].map((name) => html`<th scope="col">${name}</th>`);
  const body = [
    line(lastUpdate ? 'before' : 'start', lastUpdate?.before ?? weights),
    line(lastUpdate ? `${sign > 0 ? '+' : '−'} point ${lastUpdate.row + 1}` : '± a point', point),
    line('after', lastUpdate && weights, 'total'),
  ];
  const status = converged
    ? html`<b>Finished after ${counted(updates, 'update')}</b>`
    : `${counted(updates, 'update')} so far`;
  return html`<table><thead><tr><td></td>${heads}</tr></thead><tbody>${body}</tbody></table>
    <p class="status">${status}</p>`;
}
