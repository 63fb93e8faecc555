import type { Settings } from '../../elements/fields.js';
import type { AnyFigure } from './figures.js';

type EditListener = (figure: AnyFigure, before: Settings) => void;

/** The names of the settings in `a` that `b` has otherwise. */
export function differences(a: Settings, b: Settings): string[] {
  return Object.keys(a).filter((name) => a[name] !== b[name]);
}

/** What the reader has done to the figures, including those whose chapters have not loaded again yet. */
export class Work {
  readonly #settings: Map<string, Settings>;
  readonly #adopted = new Map<string, { figure: AnyFigure; initial: Settings }>();
  readonly #listeners: EditListener[] = [];

  constructor(earlier: Record<string, Settings> = {}) {
    this.#settings = new Map(Object.entries(earlier));
  }

  /** Takes charge of a figure that has just been defined, and gives it back its earlier settings. */
  adopt(figure: AnyFigure): void {
    this.#adopted.set(figure.id, { figure, initial: figure.settings });
    const earlier = this.#settings.get(figure.id);
    if (earlier) figure.reset(earlier);
    this.#settings.set(figure.id, figure.settings);
    figure.addEventListener('initlab-change', () => this.#note(figure));
  }

  onEdit(listener: EditListener): void {
    this.#listeners.push(listener);
  }

  /** Changes a figure on the page's own account, which is not an edit of the reader's. */
  put(id: string, patch: Settings): void {
    const figure = this.#adopted.get(id)?.figure;
    if (figure) figure.settings = patch;
    this.#settings.set(id, figure?.settings ?? { ...this.#settings.get(id), ...patch });
  }

  /** The names of the settings that are not as the article set them. */
  changedIn(figure: AnyFigure): string[] {
    return differences(figure.settings, this.#adopted.get(figure.id)?.initial ?? {});
  }

  toJSON(): Record<string, Settings> {
    return Object.fromEntries(this.#settings);
  }

  /** A figure also reports its first drawing and each redrawing, which change no setting. */
  #note(figure: AnyFigure): void {
    const before = this.#settings.get(figure.id) ?? {};
    const { settings } = figure;
    if (differences(settings, before).length === 0) return;
    this.#settings.set(figure.id, settings);
    for (const listener of this.#listeners) listener(figure, before);
  }
}
