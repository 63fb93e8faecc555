import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Size } from '../plot/axes.js';
import type { Point } from '../plot/frame.js';
import { pixelOf, sizeOf } from './canvas.js';

/** Where a pointer is on a canvas of this size, and how far off it may be from what it aims at. */
export interface Spot {
  pixel: Point;
  reach: number;
  size: Size;
}

export type Drag = (pixel: Point) => void;

export interface Gestures {
  /** What a drag from this spot would do with each new position, if anything. It must change nothing itself. */
  grab?(spot: Spot): Drag | undefined;
  /** A click or tap that was not the end of a drag. */
  tap?(spot: Spot): void;
  /** A mouse or pen moves over the canvas, or leaves it. */
  hover?(spot: Spot | undefined): void;
  /** The cursor where there is nothing to grab. */
  cursor?(): string | undefined;
  blur?(): void;
  /** A finger has rested on something, and may now drag it any way. Without this, only a sideways move starts a drag. */
  hold?(spot: Spot): void;
}

// Distances are in CSS pixels.
const MOUSE_REACH = 12;
const FINGER_REACH = 22;
/** A finger wobbles this far before it is going anywhere. */
export const FINGER_SLACK = 10;
/** A pointer that has the drag starts it after this share of its reach, so that a shaky click is still a tap. */
const DRAG_SLACK = 1 / 4;
/** A finger that rests this long has the drag. It is just short of a browser's own long press. */
const HOLD_MILLISECONDS = 450;

export function reachOf(event: PointerEvent): number {
  return event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
}

interface Press {
  from: Spot;
  drag?: Drag;
  /** A mouse has the drag at once. A finger may be scrolling the page, so it must first go sideways or rest. */
  hasDrag: boolean;
  hasMoved: boolean;
}

class Gestured extends Directive {
  #gestures: Gestures | undefined;
  #press: Press | undefined;

  render(_gestures?: Gestures): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [gestures = {}]: [Gestures?]): unknown {
    if (!this.#gestures) this.#listen(element as HTMLCanvasElement);
    this.#gestures = gestures;
    return noChange;
  }

  #listen(canvas: HTMLCanvasElement): void {
    const on = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      handle: (spot: Spot, event: PointerEvent) => void,
    ): void =>
      canvas.addEventListener(type, (event) => {
        const spot = { pixel: pixelOf(canvas, event), reach: reachOf(event), size: sizeOf(canvas) };
        // A second finger means a pinch.
        if (event.isPrimary) handle(spot, event);
        else this.#press = undefined;
      });
    on('pointerdown', (from, event) => {
      if (event.button !== 0) return;
      this.#begin(from, event.pointerType !== 'mouse');
      canvas.setPointerCapture(event.pointerId);
    });
    on('pointermove', (spot, event) => {
      if (this.#press) this.#move(this.#press, spot.pixel);
      else if (event.pointerType !== 'touch') this.#hover(canvas, spot);
    });
    on('pointerup', () => {
      if (this.#press && !this.#press.hasMoved) this.#gestures?.tap?.(this.#press.from);
      this.#press = undefined;
    });
    on('pointercancel', () => {
      this.#press = undefined;
    });
    canvas.addEventListener('pointerleave', () => this.#gestures?.hover?.(undefined));
    canvas.addEventListener('blur', () => this.#gestures?.blur?.());
    const keepForDrag = (event: Event): void => {
      if (this.#press?.drag && this.#press.hasDrag && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener('touchmove', keepForDrag, { passive: false });
    canvas.addEventListener('contextmenu', keepForDrag);
  }

  #begin(from: Spot, canScroll: boolean): void {
    const press = { from, drag: this.#gestures?.grab?.(from), hasDrag: !canScroll, hasMoved: false };
    this.#press = press;
    if (!canScroll || !press.drag || !this.#gestures?.hold) return;
    setTimeout(() => {
      if (this.#press !== press || press.hasMoved) return;
      press.hasDrag = true;
      this.#gestures?.hold?.(from);
    }, HOLD_MILLISECONDS);
  }

  #move(press: Press, pixel: Point): void {
    const across = Math.abs(pixel[0] - press.from.pixel[0]);
    const down = Math.abs(pixel[1] - press.from.pixel[1]);
    const slack = press.hasDrag ? DRAG_SLACK * press.from.reach : FINGER_SLACK;
    press.hasMoved ||= Math.hypot(across, down) > slack;
    press.hasDrag ||= across > Math.max(FINGER_SLACK, down);
    if (press.hasMoved && press.hasDrag) press.drag?.(pixel);
  }

  #hover(canvas: HTMLCanvasElement, spot: Spot): void {
    canvas.dataset.cursor = this.#gestures?.grab?.(spot) ? 'grab' : (this.#gestures?.cursor?.() ?? 'default');
    this.#gestures?.hover?.(spot);
  }
}

/** Goes inside a `<canvas>` tag, and gives a mouse, a pen and a finger the same drags and taps. */
export const gestured = directive(Gestured);

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Shift makes a move this many times as long, and a step through a list this many items. */
const SHIFT_MOVE = 5;
const SHIFT_STEP = 10;

/** The move that an arrow key asks for, with y upwards. */
export function arrowOf({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[key];
  const length = shiftKey ? SHIFT_MOVE : 1;
  return arrow && [arrow[0] * length, arrow[1] * length];
}

/** Where N (next) and P (previous) lead in a list, round and round. An index of −1 stands for no item. */
export function stepThrough(
  { key, shiftKey }: KeyboardEvent,
  index: number,
  count: number,
): number | undefined {
  const direction = { n: 1, p: -1 }[key.toLowerCase()];
  if (!direction || count === 0) return undefined;
  if (index < 0) return direction > 0 ? 0 : count - 1;
  return (index + direction * (shiftKey ? SHIFT_STEP : 1) + SHIFT_STEP * count) % count;
}
