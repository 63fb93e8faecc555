import { deviation, mean } from 'd3-array';
import type { Label } from 'initlab';
import type { Axes } from '../../plot/axes.js';
import { cornersOf, extentOf, span, withAspect } from '../../plot/frame.js';
import { columnName, type Dataset } from './dataset.js';
import type { DataValues } from './values.js';

/** The part of a dataset that a figure works on. */
export interface Subset {
  dataset: Dataset;
  columns: number[];
  classes: number[];
  rows: number[][];
  classOf: number[];
  labels: Label[];
  /** The rows before any editing. They fix the axes, which then hold still during a drag. */
  original: number[][];
}

/** The points on show, and the axes of their plots. */
export interface View {
  subset: Subset;
  axes: Axes;
}

export function subsetOf(
  dataset: Dataset,
  columns: number[],
  classes: number[],
  drawn: DataValues['drawn'],
): Subset {
  checkIndices('columns', columns, dataset.width);
  checkIndices('classes', classes, dataset.classes.length);
  const allowed = classes.length > 0 ? classes : [-1];
  if (drawn?.some((point) => !allowed.includes(point[2])) || (drawn && columns.length !== 2)) {
    throw new Error('The drawn points do not fit the chosen columns and classes.');
  }
  const kept = [...dataset.rows.keys()].filter((row) => allowed.includes(dataset.classOf[row]));
  const original = kept.map((row) => columns.map((column) => dataset.rows[row][column]));
  const rows = drawn?.map(([x, y]) => [x, y]) ?? original;
  const classOf = drawn?.map((point) => point[2]) ?? kept.map((row) => dataset.classOf[row]);
  const labels = classOf.map((index) => dataset.classes[index]);
  return { dataset, columns, classes, rows, classOf, labels, original };
}

function checkIndices(name: string, indices: number[], count: number): void {
  const bad = indices.find((index) => index >= count);
  if (bad !== undefined)
    throw new Error(`“${name}” counts from 0, and the data has ${count}, so ${bad} is too high.`);
}

/** The same points, moved along every axis. Rounding keeps 1.13 + 4 from reading 5.129999999999999. */
export function shifted(subset: Subset, shift: number): Subset {
  if (shift === 0) return subset;
  const move = (rows: number[][]): number[][] =>
    rows.map((row) => row.map((cell) => Number((cell + shift).toPrecision(13))));
  return { ...subset, rows: move(subset.rows), original: [...move(subset.original), [0, 0]] };
}

/** Both axes share a scale unless that would squash the data flat. They show at least `reach` deviations each way. */
export function axesOf(
  { dataset, columns, rows, original }: Subset,
  aspect: number,
  padding = 0.1,
  reach = 0,
): Axes {
  const ends = [-reach, reach].map((deviations) =>
    [0, 1].map(
      (axis) =>
        (mean(original, (row) => row[axis]) ?? 0) +
        deviations * (deviation(original, (row) => row[axis]) ?? 0),
    ),
  );
  const tight = extentOf([...cornersOf(extentOf(original, padding)), ...ends], 0);
  // Named columns are likely to be in different units, so they have less claim to one scale.
  const equalScales = Math.abs(Math.log(span(tight.x) / span(tight.y))) < Math.log(dataset.columns ? 4 : 10);
  const roomy = equalScales ? withAspect(tight, aspect) : tight;
  return {
    extent: extentOf([...cornersOf(roomy), ...rows], 0),
    equalScales,
    titles:
      dataset.columns || dataset.width > columns.length
        ? columns.map((column) => columnName(dataset, column))
        : undefined,
  };
}
