import type { Settings } from '../../elements/fields.js';
import { formatLink } from '../link.js';
import { showPlace } from './alone.js';
import { type AnyFigure, figureById } from './figures.js';
import { isLink, openLink } from './open-link.js';
import { recall, remember } from './store.js';
import type { Work } from './work.js';

/** Safari throws after 100 changes of address in 30 seconds. */
const PAUSE_MILLISECONDS = 350;

// A visit begins when the page or a link is opened, and marks each history entry made during it. The mark tells a
// reload or a step back, where the reader's work is newer than the address, from a link that is to be opened.
export const visitOfEntry = (): string | undefined => history.state?.visit;
const newVisit = (): string => Math.random().toString(36).slice(2);

/** Chromium sometimes loses an entry's mark in a reload just after an edit. The visit is then the tab's last one. */
export function recoverVisit(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload' || visitOfEntry()) return;
  history.replaceState({ visit: recall('sessionStorage', 'visit') }, '');
}

/** What the reader had done before reloading the page, or leaving it and coming back. */
export function earlierWork(): Record<string, Settings> | undefined {
  return recall('sessionStorage', `work-${visitOfEntry()}`);
}

export function hashOf(figure: AnyFigure): string {
  return formatLink({ figure: figure.id, settings: figure.settings });
}

/** Keeps the address on the figure last changed, as it now stands, and opens the links that arrive in it. */
export class Address {
  readonly #work: Work;
  #visit = visitOfEntry() ?? newVisit();
  /** The figure that the address will point at once the pause is over. */
  #due: AnyFigure | undefined;
  #isPausing = false;

  constructor(work: Work) {
    this.#work = work;
  }

  follow(): void {
    this.#work.onEdit((figure) => {
      remember('sessionStorage', `work-${this.#visit}`, this.#work);
      this.#pointSoonAt(figure);
    });
    addEventListener('popstate', () => this.#arrive(visitOfEntry() === this.#visit));
    this.#arrive(earlierWork() !== undefined);
  }

  pointAt(figure: AnyFigure): void {
    history.replaceState({ visit: this.#visit }, '', hashOf(figure));
  }

  #pointSoonAt(figure: AnyFigure): void {
    this.#due = this.#isPausing ? figure : undefined;
    if (this.#isPausing) return;
    this.pointAt(figure);
    this.#isPausing = true;
    setTimeout(() => {
      this.#isPausing = false;
      if (this.#due) this.#pointSoonAt(this.#due);
    }, PAUSE_MILLISECONDS);
  }

  async #arrive(isReturn: boolean): Promise<void> {
    this.#due = undefined;
    const { hash } = location;
    if (isLink(hash) && !isReturn) this.#visit = visitOfEntry() ?? newVisit();
    history.replaceState({ visit: this.#visit }, '');
    remember('sessionStorage', 'visit', this.#visit);
    showPlace(figureById(hash.slice(1)));
    const figure = await openLink(hash, { keepsWork: isReturn });
    if (figure && isReturn && location.hash === hash) this.pointAt(figure);
  }
}
