import { html, type TemplateResult } from 'lit';
import { type Binding, button, numberBox } from '../ui/controls.js';
import { SEED, SEED_COUNT } from './fields.js';

export function seedBox(seed: Binding<number>): TemplateResult {
  const next = button('Next seed', () => seed.set((seed.value + 1) % SEED_COUNT));
  return html`<div class="row seed">${numberBox('Seed', SEED, seed)}${next}</div>`;
}
