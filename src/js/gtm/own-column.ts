// Tells whether what is painted over a map is one of the map's own columns, under any name, unit or coding.
// The map has then been shaped by the answers, and no row can be held out from that.

import type { ModelAndRows } from '../schema/later-rows.js';
import { columnKeysOf } from './analysis/places.js';
import type { ColumnKey } from './analysis/types.js';
import type { Gtm } from './types.js';

/** Each distinct value of a column, with the target that goes with it. */
type Pairing = Map<number, number>;

/** If each row agreed half of the time, a column would match by chance in one call of 2 to this power. */
const BITS_OF_EVIDENCE = 8;
/** This many values settle the matter. */
const MOST_PAIRS = 2000;

/** Whether the targets only rise, or only fall, with the values. */
function isMonotonic(pairing: Pairing): boolean {
  const targets = [...pairing].sort(([a], [b]) => a - b).map(([, target]) => target);
  const rises = targets[1] > targets[0];
  return targets.every((target, i) => i === 0 || target > targets[i - 1] === rises);
}

/** `cellAt` and the targets have NaN for a gap. */
function givesTargets(
  cellAt: (row: number) => number,
  targets: Float64Array,
  areClasses: boolean,
  leastRows: number,
): boolean {
  const pairing: Pairing = new Map();
  const taken = new Set<number>();
  let rows = 0;
  for (let row = 0; row < targets.length && pairing.size < MOST_PAIRS; row++) {
    const cell = cellAt(row);
    const target = targets[row];
    if (Number.isNaN(cell) || Number.isNaN(target)) continue;
    rows++;
    if (pairing.get(cell) === target) continue;
    if (pairing.has(cell) || taken.has(target)) return false;
    pairing.set(cell, target);
    taken.add(target);
  }
  if (pairing.size < 2 || rows < leastRows) return false;
  // Values that seldom repeat pair off with anything, so for them only their order is evidence.
  return (areClasses && rows - pairing.size >= leastRows) || isMonotonic(pairing);
}

/** `targets` has each row's number or class, or NaN. Call this before the core takes the table over. */
export function findOwnColumn(
  { model, table, cols }: ModelAndRows<Gtm>,
  targets: Float64Array,
  areClasses: boolean,
): ColumnKey | undefined {
  const cells = table.view();
  const leastRows = BITS_OF_EVIDENCE + Math.log2(cols);
  return columnKeysOf(model, cols).find((_, column) =>
    givesTargets((row) => cells[row * cols + column], targets, areClasses, leastRows),
  );
}
