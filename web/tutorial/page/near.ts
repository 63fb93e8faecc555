/** About a screen and a half is far enough for a chapter to be drawn before the reader arrives. */
const MARGIN = '1200px 0px';

let release = (): void => {};
const released = new Promise<void>((resolve) => {
  release = resolve;
});

/** Holds slow work back until the reader is about to reach an element. */
export function whenNear(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const arrive = (): void => {
      observer.disconnect();
      resolve();
    };
    // With the default root, a frame from another origin would ignore the margin.
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) arrive();
      },
      { root: document, rootMargin: MARGIN },
    );
    observer.observe(element);
    released.then(arrive);
  });
}

/** On paper, the reader is near everything. */
export function bringAllNear(): void {
  release();
}
