export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

const FRAME_MILLISECONDS = 16;

/** Waits as long as an animation frame. A hidden tab has no real ones, and `ready` must still resolve there. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
}
