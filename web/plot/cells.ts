import { type Box, type Frame, type Rows, rangeOf, span } from './frame.js';
import { classColour, mix } from './palette.js';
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
  return mix(palette.paper, classColour(palette, probabilities.indexOf(highest)), 0.38 * highest ** 2);
}

/** From the paper's colour at 0 to the map's at 1. */
export function heatTint({ palette }: Pen, share: number): string {
  return mix(palette.paper, palette.model, 0.8 * share);
}

/** Draws a square picture whose pixels, row by row, run from 0 (clear) to `full` (ink). */
export function drawPicture(pen: Pen, box: Box, pixels: readonly number[], full: number, ink: string): void {
  const side = Math.sqrt(pixels.length);
  const picture = new OffscreenCanvas(side, side);
  const image = new ImageData(side, side);
  const channels = [1, 3, 5].map((at) => Number.parseInt(ink.slice(at, at + 2), 16));
  pixels.forEach((value, index) => {
    image.data.set([...channels, (255 * value) / full], 4 * index);
  });
  picture.getContext('2d')?.putImageData(image, 0, 0);
  pen.context.imageSmoothingQuality = 'high';
  pen.context.drawImage(picture, box.left, box.top, box.width, box.height);
}
