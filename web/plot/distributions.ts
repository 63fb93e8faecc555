import { max, median, rollup } from 'd3-array';
import { onPaper } from './axes.js';
import { drawLine, drawText, fill, rectangle } from './strokes.js';
import type { Pen } from './surface.js';

export interface Distributions {
  groups: readonly { name: string; values: readonly number[] }[];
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
  const [low, high] = [warp(ticks[0]), warp(ticks[ticks.length - 1])];
  const shareOf = (value: number): number => Math.min(1, (warp(value) - low) / (high - low));
  const across = (share: number): number => box.left + 18 + share * (box.width - 40);
  const upright = (x: number, ...ends: number[]): [number, number][] => ends.map((y) => [x, y]);
  const [band, barWidth] = [box.height / groups.length, across(1 / (BINS - 1)) - across(0) - 1];

  onPaper(pen, box, () => {
    for (const tick of ticks)
      drawLine(pen, upright(across(shareOf(tick)), 0, pen.height), { colour: palette.grid });
    groups.forEach(({ name, values }, index) => {
      const [top, base] = [box.top + index * band, box.top + (index + 1) * band - 12];
      const counts = rollup(
        values,
        (inBin) => inBin.length,
        (value) => Math.round(shareOf(value) * (BINS - 1)),
      );
      const tallest = max(counts.values()) ?? 1;
      for (const [bin, count] of counts) {
        const height = Math.max(1, ((band - 42) * count) / tallest);
        const left = across(bin / (BINS - 1)) - barWidth / 2;
        fill(pen, rectangle({ left, top: base - height, width: barWidth, height }), palette.model, 0.7);
      }
      const centre = median(values) ?? 0;
      fill(pen, rectangle({ ...box, top: base, height: 1 }), palette.rule);
      drawLine(pen, upright(across(shareOf(centre)), base - 7, base + 6), {
        colour: palette.ink,
        width: 2.5,
      });
      drawText(pen, name, [10, top + 15], { colour: palette.ink, weight: 600, size: 13, align: 'left' });
      drawText(pen, `median ${format(centre)}`, [box.width - 8, top + 15], { size: 13, align: 'right' });
    });
  });
  for (const tick of ticks)
    drawText(pen, format(tick), [across(shareOf(tick)), pen.height - 9], { size: 11 });
}
