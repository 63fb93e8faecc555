import type { Validation } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { counted, quoted } from '../../ui/format.js';
import { amount, finePercent } from '../ui/numbers.js';

/** The longer bar leaves the rest of its row for its number. */
const LONGEST_BAR_PERCENT = 85;

/** Shows the error on rows held aside, beside that of always guessing, as a sentence and as two bars. */
export function scoreView(
  { error, baseline, rows }: Validation,
  name: string,
  isClasses: boolean,
): TemplateResult {
  const format = isClasses ? finePercent : amount;
  const guess = isClasses ? 'the commonest class' : 'the mean';
  const outcome = isClasses
    ? html`gets ${quoted(name)} wrong in <b>${format(error)}</b>`
    : html`misses ${quoted(name)} by <b>${format(error)}</b>`;
  const longest = Math.max(error, baseline) || 1;
  const bar = (title: string, value: number, className: string): TemplateResult => {
    const style = `width: ${(LONGEST_BAR_PERCENT * value) / longest}%`;
    return html`<span>${title}</span><span class="bar ${className}"><i .style=${style}></i>${format(value)}</span>`;
  };
  return html`<p class="conclusion" role="status">
      On ${counted(rows, 'row')} held aside, the map ${outcome}, against ${format(baseline)} for always guessing ${guess}.
      ${error >= baseline ? 'That is no better than guessing.' : ''}
    </p>
    <div class="bars" aria-hidden="true">${bar('The map', error, 'own')}${bar('Guessing', baseline, '')}</div>
    <p class="caption">
      ${isClasses ? '' : 'These are root mean square errors, in the column’s units.'} Rows are held aside one at a
      time, and each is predicted from the rows near it on the map. The map itself never saw this column.
    </p>`;
}
