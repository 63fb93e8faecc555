import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Size } from '../plot/axes.js';
import type { Point } from '../plot/frame.js';
import { type Painter, Surface } from '../plot/surface.js';

class Painted extends Directive {
  #surface: Surface | undefined;
  #painter: Painter | undefined;

  render(_painter: Painter): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [painter]: [Painter]): unknown {
    this.#surface ??= new Surface(element as HTMLCanvasElement);
    // The canvas has its size only once the whole template is on the page.
    if (painter !== this.#painter) queueMicrotask(() => this.#surface?.show(painter));
    this.#painter = painter;
    return noChange;
  }
}

/** Goes inside a `<canvas>` tag, and paints it whenever the painter is a new one. */
export const painted = directive(Painted);

export function sizeOf(canvas: HTMLCanvasElement): Size {
  return { width: canvas.clientWidth, height: canvas.clientHeight };
}

/** Where an event is on a canvas, in CSS pixels from its top left corner. */
export function pixelOf(canvas: HTMLCanvasElement, event: { clientX: number; clientY: number }): Point {
  const { left, top, width } = canvas.getBoundingClientRect();
  // Slide shows scale their pages with a transform.
  const zoom = canvas.clientWidth / width;
  return [(event.clientX - left) * zoom, (event.clientY - top) * zoom];
}

/** The inverse of `pixelOf`. */
export function toViewport(canvas: HTMLCanvasElement, [x, y]: Point): { x: number; y: number } {
  const { left, top, width } = canvas.getBoundingClientRect();
  const zoom = canvas.clientWidth / width;
  return { x: left + x / zoom, y: top + y / zoom };
}
