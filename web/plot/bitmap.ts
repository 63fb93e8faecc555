// A crowd's marks are stamped into one bitmap: a path for each of 100,000 rows would take seconds.

import { range } from 'd3-array';
import type { Box } from './frame.js';
import { markOutline } from './marks.js';
import { pathThrough } from './strokes.js';
import type { Pen } from './surface.js';

/** The pixels that a mark covers, as offsets from its centre, and how much of each, from 0 to 256. */
export interface Stamp {
  offsets: Int32Array;
  coverages: Uint16Array;
}

/** No mark reaches further than this from its centre, so a margin this wide spares a test for each pixel. */
export const MARK_REACH = 8;

/** A mark lets a little of those under it show. */
const OPACITY = 0.9;

/** A stamp leaves out the pixels that are fainter than this, out of 255, as they cost time and cannot be seen. */
const FAINTEST_ALPHA = 16;

/** The red and blue bytes of a pixel, or the green and alpha bytes once it is shifted. */
const ALTERNATE_BYTES = 0x00ff00ff;

const stencils = new Map<string, Uint8ClampedArray>();

/** The pixels of a mark in the middle of a square. Reading a canvas is slow, so each is made once. */
function stencilOf(shape: number, size: number, side: number): Uint8ClampedArray {
  const key = `${shape} ${size} ${side}`;
  if (!stencils.has(key)) {
    const context = new OffscreenCanvas(side, side).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fill(pathThrough(markOutline(shape, [side / 2, side / 2], size)));
    stencils.set(key, context.getImageData(0, 0, side, side).data);
  }
  return stencils.get(key) as Uint8ClampedArray;
}

export class Bitmap {
  readonly #pen: Pen;
  readonly #box: Box;
  /** How many of the bitmap's pixels make one CSS pixel. */
  readonly #density: number;
  readonly #image: ImageData;
  readonly #pixels: Uint32Array;

  constructor(pen: Pen, { left, top, width, height }: Box) {
    const margin = 2 * MARK_REACH;
    this.#pen = pen;
    this.#box = {
      left: left - margin,
      top: top - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    };
    this.#density = pen.context.getTransform().a;
    this.#image = new ImageData(
      Math.ceil(this.#box.width * this.#density),
      Math.ceil(this.#box.height * this.#density),
    );
    this.#pixels = new Uint32Array(this.#image.data.buffer);
  }

  stampOf(shape: number, size: number): Stamp {
    const reach = Math.floor(MARK_REACH * this.#density) - 1;
    const side = 2 * reach + 1;
    const stencil = stencilOf(shape, size * this.#density, side);
    const alphaOf = (pixel: number): number => stencil[4 * pixel + 3];
    const offsetOf = (pixel: number): number =>
      (Math.floor(pixel / side) - reach) * this.#image.width + (pixel % side) - reach;
    const covered = range(side * side).filter((pixel) => alphaOf(pixel) > FAINTEST_ALPHA);
    return {
      offsets: Int32Array.from(covered, offsetOf),
      coverages: Uint16Array.from(covered, (pixel) => OPACITY * (alphaOf(pixel) + 1)),
    };
  }

  /** Blends a mark in. `colour` is an opaque pixel. The bitmap holds premultiplied colours until it is drawn. */
  press({ offsets, coverages }: Stamp, x: number, y: number, colour: number): void {
    const pixels = this.#pixels;
    const column = ((x - this.#box.left) * this.#density) | 0;
    const row = ((y - this.#box.top) * this.#density) | 0;
    const centre = row * this.#image.width + column;
    // Alternate channels share a word, so that one product blends two of them.
    const redBlue = colour & ALTERNATE_BYTES;
    const greenAlpha = (colour >>> 8) & ALTERNATE_BYTES;
    for (let index = 0; index < offsets.length; index++) {
      const pixel = centre + offsets[index];
      const coverage = coverages[index];
      const under = pixels[pixel];
      const low = Math.imul(redBlue, coverage) + Math.imul(under & ALTERNATE_BYTES, 256 - coverage);
      const high =
        Math.imul(greenAlpha, coverage) + Math.imul((under >>> 8) & ALTERNATE_BYTES, 256 - coverage);
      pixels[pixel] = ((low >>> 8) & ALTERNATE_BYTES) | (high & ~ALTERNATE_BYTES);
    }
  }

  draw(alpha: number): void {
    const { data, width, height } = this.#image;
    // A canvas takes colours that are not premultiplied.
    for (let red = 0; red < data.length; red += 4) {
      const pixelAlpha = data[red + 3];
      if (pixelAlpha === 0) continue;
      const gain = 255 / pixelAlpha;
      for (let channel = red; channel < red + 3; channel++) data[channel] *= gain;
    }
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.putImageData(this.#image, 0, 0);
    const { left, top } = this.#box;
    const { context } = this.#pen;
    context.globalAlpha = alpha;
    context.drawImage(canvas, left, top, width / this.#density, height / this.#density);
    context.globalAlpha = 1;
  }
}
