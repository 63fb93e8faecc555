import { html, type TemplateResult } from 'lit';
import { clipped } from './tables.js';

/** The longest bar leaves the rest of its row for its number. */
const LONGEST_BAR_PERCENT = 80;

export interface Bar {
  name: string;
  value: number;
  /** A bar that is only there for comparison is grey. */
  isMuted?: boolean;
}

export function barChart(bars: readonly Bar[], format: (value: number) => string): TemplateResult {
  const longest = Math.max(...bars.map(({ value }) => value)) || 1;
  const rowOf = ({ name, value, isMuted }: Bar): TemplateResult => {
    const style = `width: ${(LONGEST_BAR_PERCENT * value) / longest}%`;
    return html`<dt>${clipped(name)}</dt><dd class="bar ${isMuted ? '' : 'own'}"><i .style=${style}></i>${format(value)}</dd>`;
  };
  return html`<dl class="bars">${bars.map(rowOf)}</dl>`;
}
