import { chapterSections } from './chapter.js';

const linkTo = (section: HTMLElement): HTMLElement =>
  document.querySelector(`.contents-bar ol ol a[href="#${section.id}"]`) as HTMLElement;

/** Marks the chapter that crosses a line a third of the way down the screen. */
export function followReader(): void {
  const title = document.querySelector('.contents-bar .place') as HTMLElement;
  const crossing = new Set<Element>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) crossing.add(target);
        else crossing.delete(target);
      }
      const current = chapterSections().findLast((section) => crossing.has(section));
      for (const section of chapterSections()) {
        linkTo(section).ariaCurrent = section === current ? 'location' : null;
      }
      title.textContent = current?.querySelector('h2')?.textContent ?? '';
    },
    { root: document, rootMargin: '-33% 0px -66%' },
  );
  for (const section of chapterSections()) observer.observe(section);
}

export function markSolved(section: HTMLElement, isSolved: boolean): void {
  for (const link of document.querySelectorAll(`nav a[href="#${section.id}"]`)) {
    link.classList.toggle('solved', isSolved);
    link.ariaDescription = isSolved ? 'Challenge solved' : null;
  }
}
