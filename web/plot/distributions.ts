import { max, median, rollup } from 'd3-array';
import { onPaper, TICK_FONT_SIZE, wholeBox } from './axes.js';
import type { Box, Point } from './frame.js';
import { CHARACTER_WIDTH, drawLine, drawText, fill, rectangle } from './strokes.js';
import type { Pen } from './surface.js';

interface Group {
  name: string;
  values: readonly number[];
  /** It is marked with a dotted line. */
  limit?: number;
}

export interface Distributions {
  groups: readonly Group[];
  /** They ascend, and the first and last are the ends of the axis. */
  ticks: readonly number[];
  /** Spaces the axis by log(1 + value), which suits counts. */
  logarithmic?: boolean;
  format(value: number): string;
}

/** The axis that the histograms share. A share runs from 0 at its left end to 1 at its right. */
interface SharedAxis {
  /** The pixels between each end and the plot's side. */
  inset: number;
  shareOf(value: number): number;
  pixelAt(share: number): number;
  format(value: number): string;
}

const BINS = 31;

// All lengths are in CSS pixels.
const TICK_MARGIN = 19;
const SPACE_BETWEEN_LABELS = 4;
/** A histogram has its name above it and a space below. Both shrink in a band that is lower than this. */
const LOW_BAND = 60;
const LOW_LAYOUT = { above: 17, below: 4, fontSize: 12 };
const TALL_LAYOUT = { above: 30, below: 12, fontSize: 13 };

/** One histogram per group on a shared axis, each scaled to its tallest bar, with its median marked. */
export function drawDistributions(pen: Pen, distributions: Distributions): void {
  const { groups, ticks } = distributions;
  const box = wholeBox({ width: pen.width, height: pen.height - TICK_MARGIN });
  const axis = sharedAxis(box, distributions);
  const height = box.height / groups.length;
  onPaper(pen, box, () => {
    for (const tick of ticks)
      drawLine(pen, uprightAt(axis, tick, 0, pen.height), { colour: pen.palette.grid });
    for (const [index, group] of groups.entries()) {
      drawHistogram(pen, { ...box, top: box.top + index * height, height }, axis, group);
    }
  });
  drawTickLabels(pen, axis, ticks);
}

function sharedAxis(box: Box, { ticks, logarithmic, format }: Distributions): SharedAxis {
  const transform = logarithmic ? Math.log1p : Number;
  const low = transform(ticks[0]);
  const high = transform(ticks[ticks.length - 1]);
  const inset = Math.min(18, box.width / 14);
  const length = box.width - 2 * inset - 4;
  return {
    inset,
    shareOf: (value) => Math.min(1, (transform(value) - low) / (high - low)),
    pixelAt: (share) => box.left + inset + share * length,
    format,
  };
}

function uprightAt({ pixelAt, shareOf }: SharedAxis, value: number, ...ends: number[]): Point[] {
  return ends.map((y) => [pixelAt(shareOf(value)), y]);
}

function drawHistogram(pen: Pen, band: Box, axis: SharedAxis, { name, values, limit }: Group): void {
  const { model, rule, ink } = pen.palette;
  const { above, below, fontSize } = band.height < LOW_BAND ? LOW_LAYOUT : TALL_LAYOUT;
  const baseline = band.top + band.height - below;

  const binOf = (value: number): number => Math.round(axis.shareOf(value) * (BINS - 1));
  const counts = rollup(values, (inBin) => inBin.length, binOf);
  const tallest = max(counts.values()) ?? 1;
  const width = axis.pixelAt(1 / (BINS - 1)) - axis.pixelAt(0) - 1;
  for (const [bin, count] of counts) {
    const height = Math.max(1, ((band.height - below - above) * count) / tallest);
    const left = axis.pixelAt(bin / (BINS - 1)) - width / 2;
    fill(pen, rectangle({ left, top: baseline - height, width, height }), model, 0.7);
  }
  fill(pen, rectangle({ ...band, top: baseline, height: 1 }), rule);

  const middle = median(values) ?? 0;
  drawLine(pen, uprightAt(axis, middle, baseline - 7, baseline + below / 2), { colour: ink, width: 2.5 });
  if (limit !== undefined) {
    drawLine(pen, uprightAt(axis, limit, band.top + above, baseline), {
      colour: ink,
      width: 2,
      dash: [0.1, 4],
    });
  }

  const y = band.top + above / 2 + 1;
  const left = band.left + axis.inset / 2;
  const right = band.left + band.width - axis.inset / 2;
  drawText(pen, name, [left, y], { colour: ink, weight: 600, size: fontSize, align: 'left' });
  drawText(pen, `median ${axis.format(middle)}`, [right, y], { size: fontSize, align: 'right' });
}

/** A label that would touch the one before is left out. */
function drawTickLabels(pen: Pen, axis: SharedAxis, ticks: readonly number[]): void {
  let lastRight = -Infinity;
  for (const tick of ticks) {
    const text = axis.format(tick);
    const halfWidth = (CHARACTER_WIDTH * text.length) / 2;
    const centre = Math.min(axis.pixelAt(axis.shareOf(tick)), pen.width - halfWidth);
    if (centre - halfWidth < lastRight + SPACE_BETWEEN_LABELS) continue;
    drawText(pen, text, [centre, pen.height - 9], { size: TICK_FONT_SIZE });
    lastRight = centre + halfWidth;
  }
}
