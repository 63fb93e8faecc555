// Finds the times that order a table's rows.

import { refuse } from '../input/checks.js';
import { datesOf } from '../schema/cells.js';
import type { Field } from '../table/field.js';
import { readAside } from './aside.js';

/** With fewer dated rows, half of them would be too few to learn from. Raising it shuffles more short series. */
const FEWEST_DATED_ROWS = 10;
/** A date that more rows lack, such as that of leaving, records an outcome. Raising it shuffles more dated tables. */
const LEAST_DATED_SHARE = 0.9;

export interface Times {
  /** The column's name, if it is one. */
  key?: string;
  /** One for each listed row, with NaN for a gap. */
  values: Float64Array;
}

function knownAscending(values: Float64Array): Float64Array {
  return values.filter((value) => !Number.isNaN(value)).sort();
}

/**
 * The column of dates that most rows have. Of several, the one with the latest median is likeliest to say when a row
 * was recorded, and not when someone was born.
 */
export function inferTimes(fields: Field[], tableRows: number, rows: readonly number[]): Times | undefined {
  let latest: (Times & { median: number }) | undefined;
  for (const field of fields) {
    const dates = datesOf(field, tableRows);
    if (!dates) continue;
    const values = Float64Array.from(rows, (row) => dates[row]);
    const known = knownAscending(values);
    if (
      known.length < Math.max(FEWEST_DATED_ROWS, LEAST_DATED_SHARE * rows.length) ||
      known[0] === known.at(-1)
    )
      continue;
    const median = known[known.length >> 1];
    if (!latest || median > latest.median) latest = { key: field.name, values, median };
  }
  return latest;
}

export function readTimes(
  given: unknown,
  fields: Field[],
  tableRows: number,
  rows: readonly number[],
): Times {
  const { key, cells } = readAside('time', given, fields, tableRows);
  const areNumbers = cells.every((cell) => cell === null || Number.isFinite(cell));
  const all = areNumbers
    ? Float64Array.from(cells, (cell) => (cell as number | null) ?? Number.NaN)
    : datesOf({ name: 'time', cell: (row) => cells[row] }, tableRows);
  if (!all) refuse('invalid-option', 'time', given, 'a column or an array of dates or numbers');
  const values = Float64Array.from(rows, (row) => all[row]);
  const known = knownAscending(values);
  if (known[0] === known.at(-1))
    refuse('invalid-option', 'time', given, 'a column or an array with at least two different times');
  return { key, values };
}
