import { type AnyFigure, figureById } from './page-figures.js';

/** A cue is a phrase in the prose that sets a figure up to show what the sentence says. */
export function followCues(): void {
  for (const cue of document.querySelectorAll<HTMLElement>('.cue')) {
    const { figure: id = '', ...settings } = cue.dataset;
    const figure = figureById<AnyFigure>(id);
    cue.setAttribute('aria-controls', id);
    cue.addEventListener('click', () => {
      figure.settings = settings;
      const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
      figure.scrollIntoView({ block: 'nearest', behavior: isCalm ? 'instant' : 'smooth' });
    });
  }
}
