// The elements as the package declares them. Its users have not installed Lit, so nothing here may lead to it.

import type { FigureData } from './data/figure-data.js';
import type { Settings } from './fields.js';

export interface FigureElement<Result> extends HTMLElement {
  /** Everything that the reader can change. Setting some or all of it throws, changing nothing, if any is bad. */
  get settings(): Settings;
  set settings(settings: Record<string, unknown> | null | undefined);
  /** Sets the whole state: as the tag gives it, apart from these settings. Throws as `settings` does. */
  reset(settings?: Record<string, unknown>): void;
  /** Steps through the reader's changes, and those made by `settings` and `reset`. */
  undo(): void;
  redo(): void;
  /** Scrolls the panels into view. On a narrow screen it enlarges the one with this index. */
  reveal(panel?: number): Promise<void>;
  /** What the figure shows, in numbers; `undefined` if it cannot be drawn. */
  readonly result: Result | undefined;
  /** Resolves when the picture has caught up with the settings. */
  readonly ready: Promise<void>;
  /** A program that reproduces the figure as it stands; empty while there is no `result`. */
  readonly code: string;
}

export interface DataFigureElement<Result> extends FigureElement<Result> {
  /** The page's own table, which joins the examples. Setting a bad one throws, and changes nothing. */
  get data(): FigureData | undefined;
  set data(data: FigureData | null | undefined);
  /** The indices of the classes on show, whether chosen or by default. */
  readonly shownClasses: number[];
  /** Where a point of a flat plot is in the viewport, as for a pointer event's `clientX` and `clientY`. */
  locate(point: ArrayLike<number>, plot?: number): { x: number; y: number };
}

export type ElementClass<Instance> = { new (): Instance; prototype: Instance };
