import { clamp } from '../../plot/frame.js';

const FLAG = 'alone';
/** At a smaller scale the labels could not be read. */
const LEAST_SCALE = 0.7;

/** Whether the address asks for its figure without the article, as for a slide or a frame. */
export const isAlone = new URLSearchParams(location.search).has(FLAG);

/** This page's address, with or without the article around the place that `hash` names. */
export function addressOf(hash: string, alone: boolean): string {
  return Object.assign(new URL(location.href), { search: alone ? FLAG : '', hash }).href;
}

/** Hides all but the figure that the address names, if it asks for that. With no figure, the article shows. */
export function showPlace(figure: HTMLElement | undefined): void {
  if (!isAlone) return;
  document.querySelector('figure.alone')?.classList.remove('alone');
  figure?.parentElement?.classList.add('alone');
}

/** A slide cannot scroll, so a figure that is alone shrinks to its height. */
export function fitToScreen(): void {
  if (!isAlone) return;
  const fit = (): void => {
    const figure = document.querySelector<HTMLElement>('figure.alone');
    if (!figure) return;
    const room = innerHeight - 2 * figure.offsetTop;
    figure.style.setProperty('--scale', String(clamp(room / figure.offsetHeight, [LEAST_SCALE, 1])));
    figure.style.setProperty('--height', `${figure.offsetHeight}px`);
  };
  const observer = new ResizeObserver(fit);
  for (const figure of document.querySelectorAll('figure')) observer.observe(figure);
  addEventListener('resize', fit);
}
