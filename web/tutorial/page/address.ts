import type { Settings } from '../../elements/fields.js';
import { formatLink, type Link } from '../link.js';
import { isAlone, showPlace } from './alone.js';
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

/**
 * Goes on with the tab's last visit where an entry has no mark but asks for nothing new. The header's links lead to the
 * bare address, and Chromium sometimes loses the mark in a reload just after an edit.
 */
export function recoverVisit(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isBare = location.hash === '' && !isAlone;
  const visit = recall('sessionStorage', 'visit');
  if (visit && !visitOfEntry() && (isBare || navigation?.type === 'reload'))
    history.replaceState({ visit }, '');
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
    // In a `srcdoc` frame, a bare hash would be resolved against the host page's address.
    history.replaceState({ visit: this.#visit }, '', new URL(hashOf(figure), location.href));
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
    const isNewEntry = !visitOfEntry();
    if (isLink(hash) && !isReturn) this.#visit = visitOfEntry() ?? newVisit();
    history.replaceState({ visit: this.#visit }, '');
    remember('sessionStorage', 'visit', this.#visit);
    showPlace(figureById(hash.slice(1)));
    const figure = await openLink(hash, { keepsWork: isReturn });
    if (figure && isReturn && location.hash === hash) this.pointAt(figure);
    this.#handOver(figure && isNewEntry ? { figure: figure.id, settings: figure.settings } : undefined);
  }

  /** The address moves on with the reader's edits, so the link that began the visit is kept for Reset to return to. */
  #handOver(opened: Link | undefined): void {
    const key = `link-${this.#visit}`;
    if (opened) remember('sessionStorage', key, opened);
    const link = opened ?? recall<Link>('sessionStorage', key);
    const figure = link && figureById(link.figure);
    if (figure) figure.handed = link.settings;
  }
}
