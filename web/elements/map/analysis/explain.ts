// What sets some rows apart. Every kind of column gets one score: the largest difference between the share of
// those rows and the share of the rest that have a class, lie above a value, or are empty.

import { bisectLeft, maxIndex, mean, range, sum } from 'd3-array';
import type { Column, Label } from 'initlab';
import { memoFor } from '../memo.js';
import { isIdentifier, quantile, sortedValues } from '../table/summaries.js';

/** The first is of the selected rows, and the second of the rest. */
type Pair<Value> = [Value, Value];

export type Contrast = { column: Column; score: number } & (
  | { kind: 'share'; level: Label | null; shares: Pair<number> }
  | { kind: 'number'; measure: 'median' | 'mean'; centres: Pair<number>; quartiles: Pair<[number, number]> }
);

/** Numbers are compared at the cuts between this many quantile bins. */
const BINS = 32;
/** A smaller difference in shares is not worth a line. */
const LEAST_SCORE = 0.15;

/** Each row's level, or its number's quantile. A gap has the last bin. */
const binned = memoFor((column: Column) => {
  const { values, levels } = column;
  const cuts = levels ? [] : range(1, BINS).map((cut) => quantile(sortedValues(column), cut / BINS));
  const gapBin = levels?.length ?? BINS;
  const bins = new (levels ? Int32Array : Uint8Array)(values.length);
  values.forEach((value, row) => {
    bins[row] = Number.isNaN(value) ? gapBin : levels ? value : bisectLeft(cuts, value);
  });
  return { bins, gapBin };
});

function sharesOf(column: Column, isSelected: Uint8Array): Pair<Float64Array> {
  const { bins, gapBin } = binned(column);
  const counts = [new Float64Array(gapBin + 1), new Float64Array(gapBin + 1)];
  for (let row = 0; row < bins.length; row++) counts[1 - isSelected[row]][bins[row]] += 1;
  return counts.map((tally) => {
    const total = sum(tally);
    return tally.map((count) => count / total);
  }) as Pair<Float64Array>;
}

/** The largest difference in the shares above a cut, discounted by the gaps, which say nothing of it. */
function shiftOf([selected, rest]: Pair<Float64Array>): number {
  const known = [1 - selected[BINS], 1 - rest[BINS]];
  let below = 0;
  let largest = 0;
  for (let bin = 0; bin < BINS; bin++) {
    below += selected[bin] / known[0] - rest[bin] / known[1];
    largest = Math.max(largest, Math.abs(below));
  }
  return largest * Math.min(1, known[0] / known[1], known[1] / known[0]) || 0;
}

function numberContrast(column: Column, isSelected: Uint8Array, score: number): Contrast {
  const sides = [1, 0].map((side) =>
    column.values.filter((value, row) => isSelected[row] === side && Number.isFinite(value)).sort(),
  );
  const medians = sides.map((side) => quantile(side, 0.5));
  const measure = medians[0] === medians[1] ? 'mean' : 'median';
  const centres = (measure === 'mean' ? sides.map((side) => mean(side)) : medians) as Pair<number>;
  const quartiles = sides.map((side) => [quantile(side, 0.25), quantile(side, 0.75)]) as Pair<
    [number, number]
  >;
  return { kind: 'number', column, score, measure, centres, quartiles };
}

/** Gives the `most` columns that best tell the selected rows from the rest, best first. */
export function explainSelection(
  columns: readonly Column[],
  isSelected: Uint8Array,
  most: number,
): Contrast[] {
  const scored = columns
    .filter((column) => !isIdentifier(column))
    .map((column) => {
      const shares = sharesOf(column, isSelected);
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
        ? numberContrast(column, isSelected, score)
        : {
            kind: 'share',
            column,
            score,
            level: column.levels?.[bin] ?? null,
            shares: [shares[0][bin], shares[1][bin]],
          },
    );
}
