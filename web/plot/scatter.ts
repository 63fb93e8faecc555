// The one way to draw rows as marks. Every row is drawn, and a lone one stays large in any crowd.

import { Bitmap, MARK_REACH, type Stamp } from './bitmap.js';
import type { Box, Frame } from './frame.js';
import { drawMark, markSize } from './marks.js';
import { channelsOf, classColour } from './palette.js';
import type { Places } from './places.js';
import type { Pen } from './surface.js';

export interface Scatter {
  places: Places;
  /** Each row's class index, which gives its colour and shape. A row with −1, or none, is a small grey dot. */
  classOf?: ArrayLike<number>;
  /** `#rrggbb` colours for `classOf` to index in place of the classes', as for a number. Marks are then round. */
  shades?: readonly string[];
  /** Leaves out the rows that fail it. They still count as a crowd, so that the others keep their size. */
  isDrawn?(row: number): boolean;
  alpha?: number;
}

/** The rows inside a frame, and their pixels. */
interface InView {
  count: number;
  rows: Int32Array;
  xs: Float32Array;
  ys: Float32Array;
}

/** How the rows of one class or shade are drawn. `scale` multiplies a mark's size. */
interface MarkStyle {
  colour: string;
  shape: number;
  scale: number;
}

/** A style made ready for a bitmap: its colour as a pixel, and a stamp for each of `SIZES_IN_A_CROWD`. */
interface StampSet {
  pixel: number;
  stamps: Stamp[];
}

/** Up to this many rows get a path each, placed to a fraction of a pixel and edged in the paper's colour. */
const MOST_PATHS = 1200;
/** In a crowd, a mark's size follows the number of rows in its square of this side. */
const PATCH = 12;
const SIZES_IN_A_CROWD = [
  { upTo: 2, size: 2.9 },
  { upTo: 7, size: 2.3 },
  { upTo: 24, size: 1.7 },
  { upTo: Infinity, size: 1.2 },
];
/** A row with no class differs by more than its colour. */
const UNCLASSED_SCALE = 0.8;
/** A prime larger than any table, so that its multiples visit every row once. */
const STRIDE = 15_485_863;

export function drawScatter(pen: Pen, frame: Frame, scatter: Scatter): void {
  const inView = rowsInView(frame, scatter.places);
  if (inView.count <= MOST_PATHS) drawPaths(pen, markSize(frame, inView.count), inView, scatter);
  else drawCrowd(pen, frame.box, inView, scatter);
}

function rowsInView({ box, extent, scale }: Frame, { rows: total, cols, data }: Places): InView {
  const rows = new Int32Array(total);
  const xs = new Float32Array(total);
  const ys = new Float32Array(total);
  // Shuffling keeps a crowd that is sorted by class from hiding its first class under its last.
  const stride = total > MOST_PATHS ? STRIDE % total : 1;
  let count = 0;
  let row = 0;
  for (let step = 0; step < total; step++) {
    const x = (data[row * cols] - extent.x[0]) * scale[0];
    const y = (extent.y[1] - data[row * cols + 1]) * scale[1];
    const isInView =
      x > -MARK_REACH && x < box.width + MARK_REACH && y > -MARK_REACH && y < box.height + MARK_REACH;
    if (isInView) {
      rows[count] = row;
      xs[count] = box.left + x;
      ys[count] = box.top + y;
      count++;
    }
    row = (row + stride) % total;
  }
  return { count, rows, xs, ys };
}

function styleOf({ palette }: Pen, index: number, shades?: readonly string[]): MarkStyle {
  return {
    colour: shades?.[index] ?? classColour(palette, index),
    shape: shades ? 0 : Math.max(0, index),
    scale: index < 0 ? UNCLASSED_SCALE : 1,
  };
}

function drawPaths(pen: Pen, size: number, { count, rows, xs, ys }: InView, scatter: Scatter): void {
  const { classOf, shades, isDrawn, alpha = 1 } = scatter;
  for (let at = 0; at < count; at++) {
    if (isDrawn && !isDrawn(rows[at])) continue;
    const { colour, shape, scale } = styleOf(pen, classOf?.[rows[at]] ?? -1, shades);
    drawMark(pen, shape, [xs[at], ys[at]], scale * size, alpha, colour);
  }
}

/** For each row in view, its place in `SIZES_IN_A_CROWD`. */
function crowding(box: Box, { count, xs, ys }: InView): Uint8Array {
  const patchAlong = (offset: number): number => ((offset + MARK_REACH) / PATCH) | 0;
  const patchesOver = (length: number): number => Math.ceil((length + 2 * MARK_REACH) / PATCH) + 1;
  const across = patchesOver(box.width);
  const down = patchesOver(box.height);
  const patchOf = (at: number): number =>
    patchAlong(ys[at] - box.top) * across + patchAlong(xs[at] - box.left);
  const counts = new Int32Array(across * down);
  for (let at = 0; at < count; at++) counts[patchOf(at)] += 1;
  const levels = counts.map((inPatch) => SIZES_IN_A_CROWD.findIndex(({ upTo }) => inPatch <= upTo));
  return new Uint8Array(count).map((_, at) => levels[patchOf(at)]);
}

function drawCrowd(
  pen: Pen,
  box: Box,
  inView: InView,
  { classOf, shades, isDrawn, alpha = 1 }: Scatter,
): void {
  const { count, rows, xs, ys } = inView;
  const bitmap = new Bitmap(pen, box);
  const levels = crowding(box, inView);
  const stampSetOf = (classIndex: number): StampSet => {
    const { colour, shape, scale } = styleOf(pen, classIndex, shades);
    const [pixel] = new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer);
    return { pixel, stamps: SIZES_IN_A_CROWD.map(({ size }) => bitmap.stampOf(shape, scale * size)) };
  };
  // The first set is for the rows with no class, whose index is −1.
  const stampSets: StampSet[] = [];
  for (let at = 0; at < count; at++) {
    if (isDrawn && !isDrawn(rows[at])) continue;
    const classIndex = classOf?.[rows[at]] ?? -1;
    stampSets[classIndex + 1] ??= stampSetOf(classIndex);
    const { stamps, pixel } = stampSets[classIndex + 1];
    bitmap.press(stamps[levels[at]], xs[at], ys[at], pixel);
  }
  bitmap.draw(alpha);
}
