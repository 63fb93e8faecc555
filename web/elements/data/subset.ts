import { deviation, mean, range } from 'd3-array';
import type { Label } from 'initlab';
import type { Axes } from '../../plot/axes.js';
import { cornersOf, extentOf, span, withAspect } from '../../plot/frame.js';
import { classesOf, type Dataset } from './dataset.js';

/** The class index of a point that has no label. */
export const NO_CLASS = -1;

/** A point as the reader has placed it. */
export type DrawnPoint = readonly [x: number, y: number, classIndex: number];

/** The part of a dataset that a figure works on. */
export interface Subset {
  dataset: Dataset;
  /** Indices into the dataset's columns and classes. */
  columns: number[];
  classes: number[];
  /** The points, edits included, as the arrays that plots and a figure's `result` take. */
  rows: number[][];
  /** Each point's index among the dataset's classes, or `NO_CLASS`. */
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
  drawn: readonly DrawnPoint[] | null,
): Subset {
  const { table } = dataset;
  const levels = classesOf(dataset);
  checkIndices('columns', columns, table.columns.length);
  checkIndices('classes', classes, levels.length);
  const allowed = classes.length > 0 ? classes : [NO_CLASS];
  if (drawn && (columns.length !== 2 || drawn.some(([, , classIndex]) => !allowed.includes(classIndex)))) {
    throw new Error('The drawn points do not fit the chosen columns and classes.');
  }
  const classAt = (row: number): number => dataset.labels?.values[row] ?? NO_CLASS;
  const kept = range(table.rows).filter((row) => allowed.includes(classAt(row)));
  const original = kept.map((row) => columns.map((column) => table.columns[column].values[row]));
  const rows = drawn?.map(([x, y]) => [x, y]) ?? original;
  const classOf = drawn?.map(([, , classIndex]) => classIndex) ?? kept.map(classAt);
  const labels = classOf.map((index) => levels[index]);
  return { dataset, columns, classes, rows, classOf, labels, original };
}

/** The points of every class, in these columns or else in all. */
export function allPoints(dataset: Dataset, columns = range(dataset.table.columns.length)): Subset {
  return subsetOf(dataset, columns, range(classesOf(dataset).length), null);
}

/** The columns to show if none are chosen. Where there can be depth, a table of three shows them all. */
export function defaultColumns({ table, plane = [0, 1] }: Dataset, takesDepth: boolean): number[] {
  return takesDepth && table.columns.length === 3 ? [0, 1, 2] : plane;
}

function checkIndices(name: string, indices: number[], count: number): void {
  const bad = indices.find((index) => index >= count);
  if (bad !== undefined)
    throw new Error(`“${name}” counts from 0, and the data has ${count}, so ${bad} is too high.`);
}

/** Rounding to this many digits keeps 1.13 + 4 from reading 5.129999999999999. */
const SHIFTED_DIGITS = 13;

/** The same points, moved along every axis. The origin stays in view. */
export function shifted(subset: Subset, shift: number): Subset {
  if (shift === 0) return subset;
  const move = (rows: number[][]): number[][] =>
    rows.map((row) => row.map((cell) => Number((cell + shift).toPrecision(SHIFTED_DIGITS))));
  return { ...subset, rows: move(subset.rows), original: [...move(subset.original), [0, 0]] };
}

/** Both axes share a scale until one range is this many times the other. Named columns are likely to differ in unit. */
const MOST_RANGE_RATIO = { named: 4, unnamed: 10 };

/**
 * Axes for a plot whose width is `aspect` times its height. They leave the share `padding` of the data's range
 * spare on each side, and show at least `deviations` standard deviations each way from its mean.
 */
export function axesOf(subset: Subset, aspect: number, padding = 0.1, deviations = 0): Axes {
  const { dataset, columns, rows, original } = subset;
  const fromMean = (multiple: number): number[] =>
    [0, 1].map((axis) => {
      const cells = original.map((row) => row[axis]);
      return (mean(cells) ?? 0) + multiple * (deviation(cells) ?? 0);
    });
  const padded = cornersOf(extentOf(original, padding));
  const tight = extentOf([...padded, fromMean(-deviations), fromMean(deviations)], 0);
  const mostRatio = dataset.hasColumnNames ? MOST_RANGE_RATIO.named : MOST_RANGE_RATIO.unnamed;
  const equalScales = Math.abs(Math.log(span(tight.x) / span(tight.y))) < Math.log(mostRatio);
  const roomy = equalScales ? withAspect(tight, aspect) : tight;
  const hasTitles = dataset.hasColumnNames || dataset.table.columns.length > columns.length;
  return {
    extent: extentOf([...cornersOf(roomy), ...rows], 0),
    equalScales,
    titles: hasTitles ? columns.map((column) => dataset.table.columns[column].name) : undefined,
  };
}
