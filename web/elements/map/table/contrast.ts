// What sets some rows apart. Every kind of column gets one score: the largest difference between the share of
// those rows and the share of the rest that have a class, lie above a value, or are empty.

import { bisectLeft, maxIndex, mean, range, sum } from 'd3-array';
import type { Label } from 'initlab';
import { memoFor } from '../memo.js';
import { type Cell, type Column, namesRows, quantile, sortedValues } from './column.js';

/** Of the chosen rows, then of the rest. */
type Pair<Value> = [Value, Value];

export type Contrast = { column: Column; score: number } & (
  | { kind: 'share'; level: Label | null; shares: Pair<number> }
  | { kind: 'number'; measure: 'median' | 'mean'; centres: Pair<number>; quartiles: Pair<[number, number]> }
);

const BINS = 32;
/** A smaller difference in shares is not worth a line. */
const LEAST_SCORE = 0.15;

/** Each row's level, or its number's quantile. A gap has the last bin. */
const binned = memoFor((column: Column) => {
  const { values, levels } = column;
  const cuts = levels ? [] : range(1, BINS).map((cut) => quantile(sortedValues(column), cut / BINS));
  const gap = levels?.length ?? BINS;
  const bins = new (levels ? Int32Array : Uint8Array)(values.length);
  values.forEach((value, row) => {
    bins[row] = Number.isNaN(value) ? gap : levels ? value : bisectLeft(cuts, value);
  });
  return { bins, gap };
});

function sharesOf(column: Column, isChosen: Uint8Array): Pair<Float64Array> {
  const { bins, gap } = binned(column);
  const counts = [new Float64Array(gap + 1), new Float64Array(gap + 1)];
  for (let row = 0; row < bins.length; row++) counts[1 - isChosen[row]][bins[row]] += 1;
  return counts.map((tally) => {
    const total = sum(tally);
    return tally.map((count) => count / total);
  }) as Pair<Float64Array>;
}

/** The largest difference in the shares above a cut, discounted by the gaps, which say nothing of it. */
function shiftOf([chosen, rest]: Pair<Float64Array>): number {
  const known = [1 - chosen[BINS], 1 - rest[BINS]];
  let below = 0;
  let largest = 0;
  for (let bin = 0; bin < BINS; bin++) {
    below += chosen[bin] / known[0] - rest[bin] / known[1];
    largest = Math.max(largest, Math.abs(below));
  }
  return largest * Math.min(1, known[0] / known[1], known[1] / known[0]) || 0;
}

function numberContrast(column: Column, isChosen: Uint8Array, score: number): Contrast {
  const sides = [1, 0].map((side) =>
    column.values.filter((value, row) => isChosen[row] === side && Number.isFinite(value)).sort(),
  );
  const medians = sides.map((side) => quantile(side, 0.5));
  const measure = medians[0] === medians[1] ? 'mean' : 'median';
  const centres = (measure === 'mean' ? sides.map((side) => mean(side)) : medians) as Pair<number>;
  const quartiles = sides.map((side) => [quantile(side, 0.25), quantile(side, 0.75)]) as Pair<
    [number, number]
  >;
  return { kind: 'number', column, score, measure, centres, quartiles };
}

/** The `most` columns that best tell the chosen rows from the rest, best first. */
export function contrasts(columns: readonly Column[], isChosen: Uint8Array, most: number): Contrast[] {
  const scored = columns
    .filter((column) => !namesRows(column))
    .map((column) => {
      const shares = sharesOf(column, isChosen);
      const excess = shares[0].map((share, bin) => share - shares[1][bin]);
      const bin = column.levels ? maxIndex(excess) : BINS;
      const shift = column.levels ? 0 : shiftOf(shares);
      const difference = Math.abs(excess[bin]);
      return { column, shares, bin, isShift: shift > difference, score: Math.max(shift, difference) };
    });
  return scored
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ column, shares, bin, isShift, score }) =>
      isShift
        ? numberContrast(column, isChosen, score)
        : {
            kind: 'share',
            column,
            score,
            level: column.levels?.[bin] ?? null,
            shares: [shares[0][bin], shares[1][bin]],
          },
    );
}

/** The mean, or the commonest class, among the chosen rows (side 1) or the rest (side 0). */
export function averageCell(column: Column, isChosen: Uint8Array, side: number): Cell {
  const { values, levels } = column;
  if (levels) return levels[maxIndex(sharesOf(column, isChosen)[1 - side])] ?? null;
  let total = 0;
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (isChosen[row] !== side || Number.isNaN(values[row])) continue;
    total += values[row];
    count += 1;
  }
  return count > 0 ? total / count : null;
}
