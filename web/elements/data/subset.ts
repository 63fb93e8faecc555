import { deviation, mean } from 'd3-array';
import type { Label } from 'initlab';
import type { Axes } from '../../plot/axes.js';
import { cornersOf, extentOf, span, withAspect } from '../../plot/frame.js';
import { columnName, type Dataset } from './dataset.js';
import type { DataValues } from './values.js';

/** The part of a dataset that a figure works on. */
export interface Subset {
  dataset: Dataset;
  /** Indices into the dataset's columns and classes. */
  columns: number[];
  classes: number[];
  /** The points, edits included, as the arrays that plots and a figure's `result` take. */
  rows: number[][];
  /** Each point's index among the dataset's classes, or −1 if the dataset has none. */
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
  const mostRatio = dataset.columns ? MOST_RANGE_RATIO.named : MOST_RANGE_RATIO.unnamed;
  const equalScales = Math.abs(Math.log(span(tight.x) / span(tight.y))) < Math.log(mostRatio);
  const roomy = equalScales ? withAspect(tight, aspect) : tight;
  const hasTitles = dataset.columns || dataset.width > columns.length;
  return {
    extent: extentOf([...cornersOf(roomy), ...rows], 0),
    equalScales,
    titles: hasTitles ? columns.map((column) => columnName(dataset, column)) : undefined,
  };
}
