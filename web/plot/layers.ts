import { type Painter, Surface } from './surface.js';

/** A view's zoom and shift: the pixel p is shown at k·p + (x, y). */
export interface Zoom {
  k: number;
  x: number;
  y: number;
}

/** A base that takes longer than this to paint is slid during a gesture, and painted when the gesture rests. */
const QUICK_MILLISECONDS = 8;
const REST_MILLISECONDS = 140;

/** Two canvases, one over the other: a costly base that is kept, and a cheap overlay that follows the pointer. */
export class Layers {
  readonly #base: Surface;
  readonly #overlay: Surface;
  #paintedZoom: Zoom = { k: 1, x: 0, y: 0 };
  #paintMilliseconds = 0;
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #zoom: () => Zoom;

  constructor(base: HTMLCanvasElement, overlay: HTMLCanvasElement, zoom: () => Zoom) {
    this.#base = new Surface(base);
    this.#overlay = new Surface(overlay);
    this.#zoom = zoom;
    base.style.transformOrigin = '0 0';
  }

  showBase(painter: Painter): void {
    this.#base.show((pen) => {
      clearTimeout(this.#restTimer);
      const began = performance.now();
      this.#paintedZoom = this.#zoom();
      this.#base.canvas.style.transform = '';
      painter(pen);
      this.#paintMilliseconds = performance.now() - began;
    });
  }

  showOverlay(painter: Painter): void {
    this.#overlay.show(painter);
  }

  /** Brings the base into line with the zoom. */
  followZoom(): void {
    const now = this.#zoom();
    const painted = this.#paintedZoom;
    if (now.k === painted.k && now.x === painted.x && now.y === painted.y) return;
    if (this.#paintMilliseconds < QUICK_MILLISECONDS) {
      this.#base.paint();
      return;
    }
    const k = now.k / painted.k;
    this.#base.canvas.style.transform = `matrix(${k}, 0, 0, ${k}, ${now.x - k * painted.x}, ${now.y - k * painted.y})`;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#base.paint(), REST_MILLISECONDS);
  }
}
