// How good a predictor is, where it goes wrong, and what it relies on.

import { html, type TemplateResult } from 'lit';
import { counted, percent, quoted } from '../../ui/format.js';
import { barChart } from '../ui/bars.js';
import { amount, finePercent } from '../ui/numbers.js';
import { confusionTable } from './confusion.js';
import type { Fit } from './fit.js';
import { groupColumn } from './groups.js';
import { predictedAgainstActual } from './scatter.js';

const MOST_COLUMNS_RANKED = 8;
/** A lead over guessing of fewer standard errors than this may be luck. */
const STANDARD_ERRORS_OF_A_LEAD = 2;

function isClearlyBetterThanGuessing({ model, validation: { error, baseline, rows } }: Fit): boolean {
  const deviation = model.task === 'classes' ? Math.sqrt(baseline * (1 - baseline)) : baseline / Math.SQRT2;
  return baseline - error > (STANDARD_ERRORS_OF_A_LEAD * deviation) / Math.sqrt(rows.length);
}

function card(title: string, content: unknown, caption: string): TemplateResult {
  return html`<div class="card"><h3>${title}</h3>${content}<p class="caption">${caption}</p></div>`;
}

function scoreCard({ model, validation, inputs }: Fit): TemplateResult {
  const isClasses = model.task === 'classes';
  const bars = [
    { name: 'The predictor', value: validation.error },
    { name: 'A linear model', value: validation.linear, isMuted: true },
    { name: 'Guessing', value: validation.baseline, isMuted: true },
  ];
  const group = groupColumn(inputs);
  const together = group ? `Rows with the same ${quoted(group.name)}` : 'Rows that are exact copies';
  const caption = [
    isClasses ? 'Shorter is better.' : 'Shorter is better. A typical miss is the root mean square error.',
    'A linear model is a trend line in all the columns at once.',
    'Each row was predicted without being learnt from.',
    `${together} were held aside together.`,
  ];
  const chart = barChart(bars, isClasses ? finePercent : amount);
  return card(isClasses ? 'Rows wrong' : 'Typical miss', chart, caption.join(' '));
}

function importanceCard({ importance }: Fit): TemplateResult {
  const bars = importance
    .slice(0, MOST_COLUMNS_RANKED)
    .map(({ column, share }) => ({ name: column, value: share }));
  const caption =
    'Each column’s share of what is lost when columns are shuffled, one at a time. It need not be a cause.';
  return card('Columns that matter', barChart(bars, percent), caption);
}

function mistakesCard({ model, validation, label }: Fit): TemplateResult {
  return model.task === 'classes'
    ? card(
        'What is taken for what',
        confusionTable(validation),
        'Counts of rows. Those on the diagonal are right.',
      )
    : card(
        'Predicted against actual',
        predictedAgainstActual(validation, label.name),
        'Each dot is a row. A perfect prediction lies on the line.',
      );
}

export function scoreView(fit: Fit): TemplateResult {
  const { error, baseline, rows } = fit.validation;
  const name = quoted(fit.label.name);
  const outcome =
    fit.model.task === 'classes'
      ? html`gets ${name} wrong in <b>${finePercent(error)}</b>, against ${finePercent(baseline)} for always guessing the commonest class`
      : html`misses ${name} by <b>${amount(error)}</b>, against ${amount(baseline)} for always guessing the average`;
  const isUseful = isClearlyBetterThanGuessing(fit);
  return html`<p class="conclusion" role="status">
      On ${counted(rows.length, 'row')} held aside, the predictor ${outcome}.
      ${isUseful ? '' : 'That is not clearly better than guessing.'}
    </p>
    <div class="cards">
      <div class="flow">${scoreCard(fit)}${isUseful ? importanceCard(fit) : ''}</div>
      ${mistakesCard(fit)}
    </div>`;
}
