import { type Palette, paletteOf } from './palette.js';

/** What a drawing function draws with. Lengths are in CSS pixels. */
export interface Pen {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  palette: Palette;
  fontFamily: string;
}

export type Painter = (pen: Pen) => void;

/** The surfaces that had a size when they were last painted. */
const onPage = new Set<Surface>();
let isWatchingMedia = false;

/** Keeps a canvas sharp and in the page's theme. CSS decides its size. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  #painter: Painter = () => {};
  #paintedSize = '';

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    new ResizeObserver(() => {
      if (this.#paintedSize !== `${canvas.clientWidth} ${canvas.clientHeight}`) this.paint();
    }).observe(canvas);
    // The figure styles give `color` a transition, so that a change of theme fires an event.
    canvas.addEventListener('transitionend', () => this.paint());
    document.fonts.ready.then(() => this.paint());
    if (!isWatchingMedia) watchMedia();
  }

  /** Paints now, and again whenever the size, the pixel density or the theme changes. */
  show(painter: Painter): void {
    this.#painter = painter;
    this.paint();
  }

  paint(): void {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.#paintedSize = `${width} ${height}`;
    if (width === 0 || height === 0) {
      onPage.delete(this);
      return;
    }
    onPage.add(this);
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(canvas.width / width, canvas.height / height);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    const { fontFamily } = getComputedStyle(canvas);
    this.#painter({ context, width, height, palette: paletteOf(canvas), fontFamily });
  }
}

function repaintAll(): void {
  for (const surface of onPage) surface.paint();
}

function watchMedia(): void {
  isWatchingMedia = true;
  matchMedia('print').addEventListener('change', repaintAll);
  watchDensity();
}

function watchDensity(): void {
  const onChange = (): void => {
    repaintAll();
    watchDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
}
