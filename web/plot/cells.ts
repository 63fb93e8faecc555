import { type Box, type Frame, type Rows, rangeOf, span } from './frame.js';
import { channelsOf, classColour, mix } from './palette.js';
import type { Pen } from './surface.js';

/** Paints one cell around each point of a regular latent grid of `[nx, ny]` points. */
export function drawCells(
  pen: Pen,
  frame: Frame,
  latent: Rows,
  grid: readonly number[],
  colourOf: (node: number) => string,
): void {
  const width = (frame.scale[0] * span(rangeOf(latent, 0))) / (grid[0] - 1);
  const height = (frame.scale[1] * span(rangeOf(latent, 1))) / (grid[1] - 1);
  latent.forEach((point, node) => {
    const [x, y] = frame.toPixel(point);
    pen.context.fillStyle = colourOf(node);
    // The overlap hides the seams that antialiasing leaves between cells.
    pen.context.fillRect(x - width / 2, y - height / 2, width + 0.75, height + 0.75);
  });
}

/** The likeliest class's colour, paler where that class is less sure. */
export function classTint({ palette }: Pen, probabilities: readonly number[]): string {
  const highest = Math.max(...probabilities);
  return mix(palette.paper, classColour(palette, probabilities.indexOf(highest)), 0.27 * highest ** 2);
}

/** From the paper's colour at 0 to the map's at 1. */
export function heatTint({ palette }: Pen, share: number): string {
  return mix(palette.paper, palette.model, 0.8 * share);
}

/** A picture is slow to make, and a map redraws hundreds for each move of the pointer. */
const pictures = new WeakMap<readonly number[], { ink: string; canvas: OffscreenCanvas }>();

/** Draws a square picture whose pixels, row by row, run from 0 (clear) to `full` (ink). */
export function drawPicture(pen: Pen, box: Box, pixels: readonly number[], full: number, ink: string): void {
  const kept = pictures.get(pixels);
  const canvas = kept?.ink === ink ? kept.canvas : inked(pixels, full, ink);
  pictures.set(pixels, { ink, canvas });
  // Enlarged far, square pixels look better than a blur.
  pen.context.imageSmoothingEnabled = box.width < 4 * canvas.width;
  pen.context.drawImage(canvas, box.left, box.top, box.width, box.height);
}

function inked(pixels: readonly number[], full: number, ink: string): OffscreenCanvas {
  const side = Math.sqrt(pixels.length);
  const [canvas, image] = [new OffscreenCanvas(side, side), new ImageData(side, side)];
  const channels = channelsOf(ink);
  pixels.forEach((value, index) => {
    image.data.set([...channels, (255 * value) / full], 4 * index);
  });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
