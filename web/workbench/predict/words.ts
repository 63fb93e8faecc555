// How a predictor's inputs and answers are written on the page.

import type { Label } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { GROUPED_FROM, percent } from '../../ui/format.js';
import { amount } from '../ui/numbers.js';

/** Rounding must claim no certainty, either way. */
export function probabilityText(probability: number): string {
  if (probability > 0.99) return '>99%';
  return probability < 0.01 ? '<1%' : percent(probability);
}

export function thresholdText(threshold: number): string {
  return threshold.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}

export function labelText(label: Label): string {
  return typeof label === 'number' ? String(label).replace('-', '−') : String(label);
}

/** A year keeps its four digits together. */
export function numberText(value: number): string {
  return Math.abs(value) < GROUPED_FROM ? labelText(Number(value.toPrecision(5))) : amount(value);
}

export function card(title: string, content: unknown, caption: string): TemplateResult {
  return html`<div class="card"><h3>${title}</h3>${content}<p class="caption">${caption}</p></div>`;
}
