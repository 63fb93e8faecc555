import type { DataFigureElement } from '../../elements/types.js';
import type { AnyFigure } from '../page/figures.js';
import { differences, type Work } from '../page/work.js';

/** Keeps a map on whichever points the reader last chose or drew for the separators. */
export function sharePoints(work: Work, from: string, to: string): void {
  work.onEdit((figure, before) => {
    if (figure.id !== from) return;
    const { example, columns, classes, drawn } = figure.settings;
    if (differences({ example, columns, classes, drawn }, before).length === 0) return;
    const { shownClasses } = figure as AnyFigure & DataFigureElement<unknown>;
    work.put(to, { example, columns, drawn, classes: String(shownClasses) });
  });
}
