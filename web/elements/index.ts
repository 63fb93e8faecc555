import { GtmElement } from './gtm/element.js';
import { PerceptronElement } from './perceptron/element.js';

export type { FigureData } from './data/dataset.js';
export type { Settings } from './fields.js';
export type { GtmResult, GtmRun } from './gtm/runs.js';
export type { PerceptronResult, PerceptronRun } from './perceptron/runs.js';
export { GtmElement, PerceptronElement };

declare global {
  interface HTMLElementTagNameMap {
    'initlab-perceptron': PerceptronElement;
    'initlab-gtm': GtmElement;
  }
}

// A server has no registry, and a page may load the package twice.
for (const [name, element] of Object.entries({
  'initlab-perceptron': PerceptronElement,
  'initlab-gtm': GtmElement,
})) {
  if (!globalThis.customElements?.get(name)) globalThis.customElements?.define(name, element);
}
