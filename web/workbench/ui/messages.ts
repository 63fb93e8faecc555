import { html, nothing, type TemplateResult } from 'lit';
import { sentence } from '../../ui/format.js';

const MOST_NOTICES_SHOWN = 5;

/** A live region that takes no room while it is empty, and folds a long list away. */
export function notices(texts: readonly string[], className = 'notices'): TemplateResult {
  const sentences = [...new Set(texts.map(sentence))];
  const shown = sentences.slice(0, MOST_NOTICES_SHOWN).join('\n') || nothing;
  const rest = sentences.slice(MOST_NOTICES_SHOWN);
  const folded = html`<details><summary>${rest.length.toLocaleString('en')} more</summary>${rest.join('\n')}</details>`;
  return html`<div class="message ${className}" role="status">${shown}${rest.length > 0 ? folded : nothing}</div>`;
}

/** Says that a result no longer matches its settings. `remedy` is a button that renews it. */
export function staleNote(isStale: boolean, remedy?: TemplateResult): TemplateResult {
  const note = html`<span>Out of date: this is for other columns or settings.</span>${remedy}`;
  return html`<div class="message stale-note" role="status">${isStale ? note : nothing}</div>`;
}
