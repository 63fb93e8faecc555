// Differences between cells, measured as the map measures them.

import { cellAt } from 'initlab';
import type { Cell } from '../../../table/write.js';
import { memoFor } from '../memo.js';
import type { MappedTable } from '../model/mapped-table.js';

/** Plain loops here and below, because a table of pixels has millions of cells. */
function moments(values: Float64Array, lengths: Float64Array): { centre: number; variance: number } {
  let count = 0;
  let centre = 0;
  let squares = 0;
  for (let row = 0; row < values.length; row++) {
    const step = values[row] / lengths[row] - centre;
    if (Number.isNaN(step)) continue;
    count += 1;
    centre += step / count;
    squares += (step * step * (count - 1)) / count;
  }
  return { centre, variance: squares / (count || 1) };
}

export const rulerOf = memoFor(({ model, featureColumns: features, table }: MappedTable) => {
  const isCategory = features.map((_, at) => Boolean(model.levels?.[at]));
  const lengths = new Float64Array(table.rows).fill(1);
  if (model.metric === 'cosine') {
    const numbers = features.filter((_, at) => !isCategory[at]);
    lengths.set(lengths.map((_, row) => Math.hypot(...numbers.map(({ values }) => values[row] || 0)) || 1));
  }
  let feature = 0;
  const columns = features.map(({ values }, at) => {
    const scale = model.scale[feature];
    feature += model.levels?.[at]?.length ?? 1;
    return { isCategory: isCategory[at], scale, ...moments(values, lengths) };
  });
  /** `lengths` holds what each row's numbers are divided by: 1, but for the cosine metric. */
  return { columns, lengths };
});

/** A row's cell in the feature `at`, on the scale of the map's generated rows. */
export function measuredCell(mapped: MappedTable, at: number, row: number): Cell {
  const cell = cellAt(mapped.featureColumns[at], row);
  const { columns, lengths } = rulerOf(mapped);
  return typeof cell === 'number' && !columns[at].isCategory ? cell / lengths[row] : cell;
}

/** For each of some rows, the squared distance of its feature `at` from a measured cell, added to `distances`. */
export function addDistances(
  mapped: MappedTable,
  at: number,
  cell: Cell,
  rows: ArrayLike<number>,
  distances: Float64Array,
): void {
  if (cell === null) return;
  const { levels, values } = mapped.featureColumns[at];
  const { columns, lengths } = rulerOf(mapped);
  const { isCategory, scale, centre, variance } = columns[at];
  const own = levels ? levels.indexOf(cell) : Number(cell);
  const weight = 1 / scale ** 2;
  // Two levels differ in two indicators. A gap is as far away as the column's values are on average.
  const fromGap = isCategory ? 1 : (own - centre) ** 2 + variance;
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    const step = value / lengths[rows[index]] - own;
    distances[index] +=
      weight * (Number.isNaN(value) ? fromGap : isCategory ? 2 * Number(value !== own) : step * step);
  }
}
