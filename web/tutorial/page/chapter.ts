import { html, render } from 'lit';
import type { Chapter } from '../chapter.js';
import { type AnyFigure, captionOf, figuresIn } from './figures.js';

const CHAPTER_LOADERS = import.meta.glob<Chapter>('../*/chapter.ts', { import: 'chapter' });

const loading = new Map<HTMLElement, Promise<Chapter | undefined>>();

export function chapterSections(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.chapter')];
}

/** Fetches a chapter's code, once, and defines its figures. If that fails, they say so. */
export function loadChapter(section: HTMLElement): Promise<Chapter | undefined> {
  const chapter =
    loading.get(section) ??
    CHAPTER_LOADERS[`../${section.dataset.folder}/chapter.ts`]().then(defineElements, () =>
      reportFailure(section),
    );
  loading.set(section, chapter);
  return chapter;
}

/** Loads a figure's chapter, and says whether the figure is now defined. */
export async function loadFigure(figure: AnyFigure): Promise<boolean> {
  const section = figure.closest<HTMLElement>('.chapter');
  if (section) await loadChapter(section);
  return figure.matches(':defined');
}

function defineElements(chapter: Chapter): Chapter {
  for (const [tag, element] of Object.entries(chapter.elements)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
  return chapter;
}

/** Browsers remember a failed import, so only a reload can try again. */
function reportFailure(section: HTMLElement): undefined {
  for (const figure of figuresIn(section)) {
    render(
      html`<p class="message" role="alert">
        This chapter could not be downloaded. Check the connection and reload the page: your work is kept.
      </p>`,
      captionOf(figure).appendChild(document.createElement('div')),
    );
  }
}
