import type { Figure } from '../elements/figure.js';

export type AnyFigure = Figure<object, unknown>;

export function figuresIn(parent: ParentNode): AnyFigure[] {
  return [...parent.querySelectorAll<AnyFigure>('figure > [id]')];
}

export function figureById<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function captionOf(figure: HTMLElement): HTMLElement {
  return figure.nextElementSibling as HTMLElement;
}

/** Such as "Figure 3". */
export function nameOf(figure: HTMLElement): string {
  return captionOf(figure).querySelector('b')?.textContent ?? '';
}

/** Holds a slow figure back while the page opens, unless the reader is about to reach it. */
export function whenNear(figure: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const onChange = (entries: IntersectionObserverEntry[]): void => {
      if (entries.some((entry) => entry.isIntersecting)) resolve();
    };
    new IntersectionObserver(onChange, { rootMargin: '1500px' }).observe(figure);
    setTimeout(resolve, 4000);
  });
}
