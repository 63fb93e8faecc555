import type { Point } from '../../plot/frame.js';
import { type Painter, Surface } from '../../plot/surface.js';
import { h, setText, uniqueId } from './dom.js';

export interface PanelContent {
  title: string;
  /** Stands opposite the title. */
  headline?: string;
  /** What the canvas shows, in words. */
  description: string;
  readout?: (Node | string)[];
  paint: Painter;
}

/** A canvas with a title, a readout and a live description for screen readers. */
export class Panel {
  readonly node: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly #surface: Surface;
  readonly #title = h('b');
  readonly #headline = h('span', { class: 'headline' });
  readonly #readout = h('div', { class: 'readout' });
  readonly #description = h('p', { class: 'unseen description', id: uniqueId(), 'aria-live': 'polite' });
  readonly #keys = h('p', { class: 'keys', id: uniqueId() });

  /** On a narrow screen a `tall` canvas stays square; a `wide` one is 4 by 3 everywhere. */
  constructor(shape: 'square' | 'tall' | 'wide' = 'square') {
    this.canvas = h('canvas', {
      role: 'img',
      'aria-describedby': `${this.#description.id} ${this.#keys.id}`,
    });
    this.#surface = new Surface(this.canvas);
    const heading = h('div', { class: 'panel-title' }, this.#title, this.#headline);
    const parts = [heading, this.canvas, this.#readout, this.#description, this.#keys];
    this.node = h('div', { class: `panel ${shape}` }, ...parts);
  }

  get size(): { width: number; height: number } {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  show({ title, headline = '', description, readout = [], paint }: PanelContent): void {
    setText(this.#title, title);
    setText(this.#headline, headline);
    setText(this.#description, description);
    this.canvas.setAttribute('aria-label', title);
    this.#readout.replaceChildren(...readout);
    this.#surface.show(paint);
  }

  /** Puts the canvas in the tab order. `handle` says whether it used the key. */
  onKey(help: string, handle: (event: KeyboardEvent) => boolean): void {
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute('role', 'application');
    this.#keys.textContent = help;
    this.canvas.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) event.preventDefault();
    });
  }

  pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    // Slide shows scale their pages with a transform.
    const zoom = this.canvas.clientWidth / width;
    return [(clientX - left) * zoom, (clientY - top) * zoom];
  }

  toViewport([x, y]: Point): { x: number; y: number } {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const zoom = this.canvas.clientWidth / width;
    return { x: left + x / zoom, y: top + y / zoom };
  }
}
