import { max, median, rollup } from 'd3-array';
import { onPaper } from './axes.js';
import { drawLine, drawText, fill, rectangle } from './strokes.js';
import type { Pen } from './surface.js';

export interface Distributions {
  /** A group's `limit` is marked with a dotted line. */
  groups: readonly { name: string; values: readonly number[]; limit?: number }[];
  /** Rising; the first and last are the ends of the axis. */
  ticks: readonly number[];
  /** Spaces the axis by log(1 + value), which suits counts. */
  logarithmic?: boolean;
  format(value: number): string;
}

const BINS = 31;

/** One histogram per group on a shared axis, each scaled to its tallest bar, with its median marked. */
export function drawDistributions(pen: Pen, { groups, ticks, logarithmic, format }: Distributions): void {
  const { palette } = pen;
  const box = { left: 1, top: 1, width: pen.width - 2, height: pen.height - 21 };
  const warp = logarithmic ? Math.log1p : Number;
  const low = warp(ticks[0]);
  const high = warp(ticks[ticks.length - 1]);
  const shareOf = (value: number): number => Math.min(1, (warp(value) - low) / (high - low));
  const inset = Math.min(18, box.width / 14);
  const across = (share: number): number => box.left + inset + share * (box.width - 2 * inset - 4);
  const upright = (x: number, ...ends: number[]): [number, number][] => ends.map((y) => [x, y]);
  const band = box.height / groups.length;
  const barWidth = across(1 / (BINS - 1)) - across(0) - 1;

  const [head, foot, size] = band < 60 ? [17, 4, 12] : [30, 12, 13];

  onPaper(pen, box, () => {
    for (const tick of ticks)
      drawLine(pen, upright(across(shareOf(tick)), 0, pen.height), { colour: palette.grid });
    groups.forEach(({ name, values, limit }, index) => {
      const top = box.top + index * band;
      const base = box.top + (index + 1) * band - foot;
      const counts = rollup(
        values,
        (inBin) => inBin.length,
        (value) => Math.round(shareOf(value) * (BINS - 1)),
      );
      const tallest = max(counts.values()) ?? 1;
      for (const [bin, count] of counts) {
        const height = Math.max(1, ((band - foot - head) * count) / tallest);
        const left = across(bin / (BINS - 1)) - barWidth / 2;
        fill(pen, rectangle({ left, top: base - height, width: barWidth, height }), palette.model, 0.7);
      }
      const centre = median(values) ?? 0;
      fill(pen, rectangle({ ...box, top: base, height: 1 }), palette.rule);
      drawLine(pen, upright(across(shareOf(centre)), base - 7, base + foot / 2), {
        colour: palette.ink,
        width: 2.5,
      });
      if (limit !== undefined)
        drawLine(pen, upright(across(shareOf(limit)), top + head, base), {
          colour: palette.ink,
          width: 2,
          dash: [0.1, 4],
        });
      const middle = top + head / 2 + 1;
      drawText(pen, name, [inset / 2 + 1, middle], { colour: palette.ink, weight: 600, size, align: 'left' });
      drawText(pen, `median ${format(centre)}`, [box.width - inset / 2 + 1, middle], {
        size,
        align: 'right',
      });
    });
  });
  // Labels that would touch the one before are left out.
  let taken = -Infinity;
  for (const tick of ticks) {
    const text = format(tick);
    const x = across(shareOf(tick));
    const half = 3 * text.length;
    const centre = Math.min(x, pen.width - half);
    if (centre - half < taken + 4) continue;
    drawText(pen, text, [centre, pen.height - 9], { size: 11 });
    taken = centre + half;
  }
}
