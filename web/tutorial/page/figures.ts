import type { Figure } from '../../elements/figure.js';
import type { FigureElement } from '../../elements/types.js';

export type AnyFigure = FigureElement<unknown> & Pick<Figure<unknown, unknown>, 'handed'>;

/** These are plain elements until their chapter has loaded. */
export function figuresIn(parent: ParentNode): AnyFigure[] {
  return [...parent.querySelectorAll<AnyFigure>('figure > [id]')];
}

export function figureById(id: string): AnyFigure | undefined {
  return figuresIn(document).find((figure) => figure.id === id);
}

export function captionOf(figure: HTMLElement): HTMLElement {
  return figure.nextElementSibling as HTMLElement;
}

/** A figure's name in its caption, such as "Figure 3". */
export function nameOf(figure: HTMLElement): string {
  return captionOf(figure).querySelector('b')?.textContent ?? '';
}
