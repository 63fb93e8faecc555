import type { Point } from '../../plot/frame.js';
import type { Panel } from './panel.js';

export interface Gestures {
  /** What a drag from this pixel would do with each new position, if anything. It must change nothing itself. */
  grab(pixel: Point, reach: number): ((pixel: Point) => void) | undefined;
  /** A click or tap that was not the end of a drag. */
  tap?(pixel: Point, reach: number): void;
  /** The cursor where there is nothing to grab. */
  cursor?(): string | undefined;
  /** For a drag that can start anywhere: a finger that first moves up or down still scrolls. */
  letsScroll?: boolean;
}

const MOUSE_REACH = 12;
const FINGER_REACH = 22;

export function reachOf(event: PointerEvent): number {
  return event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
}

/** Gives a mouse, a pen and a finger the same drags and taps. A finger that grabs nothing scrolls the page. */
export function onGestures(panel: Panel, gestures: Gestures): void {
  const { canvas } = panel;
  let press: { from: Point; drag?: (pixel: Point) => void; hasMoved: boolean } | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const from = panel.pixelOf(event);
    press = { from, drag: gestures.grab(from, reachOf(event)), hasMoved: false };
    canvas.setPointerCapture(event.pointerId);
  });
  const holdPage = (event: TouchEvent): void => {
    if (press?.drag && !gestures.letsScroll) event.preventDefault();
  };
  canvas.addEventListener('touchstart', holdPage, { passive: false });
  canvas.addEventListener('pointermove', (event) => {
    if (!event.isPrimary) return;
    const pixel = panel.pixelOf(event);
    if (!press) {
      const cursor = gestures.grab(pixel, MOUSE_REACH) ? 'grab' : gestures.cursor?.();
      if (cursor) canvas.dataset.cursor = cursor;
      return;
    }
    press.hasMoved ||= Math.hypot(pixel[0] - press.from[0], pixel[1] - press.from[1]) > reachOf(event) / 4;
    if (press.hasMoved) press.drag?.(pixel);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (!event.isPrimary) return;
    if (press && !press.hasMoved) gestures.tap?.(press.from, reachOf(event));
    press = undefined;
  });
  canvas.addEventListener('pointercancel', () => {
    press = undefined;
  });
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The direction of an arrow key, with y upwards; five times as long with Shift. */
export function arrowOf({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const [arrow, length] = [ARROWS[key], shiftKey ? 5 : 1];
  return arrow && [arrow[0] * length, arrow[1] * length];
}

/** Where N (next) and P (previous) lead in a list, by ten with Shift. */
export function stepThrough(
  { key, shiftKey }: KeyboardEvent,
  index: number,
  count: number,
): number | undefined {
  const direction = { n: 1, p: -1 }[key.toLowerCase()];
  if (!direction || count === 0) return undefined;
  if (index < 0) return direction > 0 ? 0 : count - 1;
  return (index + direction * (shiftKey ? 10 : 1) + 10 * count) % count;
}
