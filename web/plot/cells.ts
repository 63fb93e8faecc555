import { type Frame, type Rows, rangeOf, span } from './frame.js';
import { mix } from './palette.js';
import type { Pen } from './surface.js';

/** Cells overlap by this many pixels, which hides the seams that antialiasing leaves between them. */
const OVERLAP = 0.75;

/** The strongest tint stops short of the model's colour, so that marks show on it. */
const STRONGEST_TINT = 0.8;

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
    pen.context.fillRect(x - width / 2, y - height / 2, width + OVERLAP, height + OVERLAP);
  });
}

/** The colour runs from the paper's at 0 towards the model's at 1. */
export function heatTint({ palette }: Pen, share: number): string {
  return mix(palette.paper, palette.model, STRONGEST_TINT * share);
}
