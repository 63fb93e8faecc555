// The plane in which a classifier is drawn. In it, every row lies in the region of the class that it is given.

import { greatestIndex, maxIndex, mean, range } from 'd3-array';
import { type ColumnTable, type Label, type Matrix, toRows } from 'initlab';
import type { Rows } from '../../plot/frame.js';
import { type Places, placesOf } from '../../plot/places.js';
import { matrixRow } from '../../table/columns.js';
import { quoted } from '../../ui/format.js';
import type { Job } from '../ui/activity.js';
import type { Classification } from './classification.js';

export interface Plane {
  places: Places;
  /** Each class's score is a line [a, b, c]: at (u, v) it is a·u + b·v + c. Of two classes, only the second has one. */
  lines: Rows;
  /** Without titles, the axes have no units. */
  titles?: string[];
  note: string;
}

const MOST_CHARACTERS_IN_A_TITLE = 48;
/** A score is on its line if it differs by less than this share of its terms, which allows for rounding. */
const SCORE_TOLERANCE = 1e-6;
/** Each of these rows has a gap on one axis and 0 on the other, so its score tells where the model reads a gap. */
const GAP_ON_EACH_AXIS = [
  [null, 0],
  [0, null],
];

/** The value on `axis` that scores as a gap does. There is none to find if no score depends on that axis. */
function gapCoordinate(lines: Rows, gapScores: Matrix, axis: number): number | undefined {
  const steepest = greatestIndex(lines, (line) => Math.abs(line[axis])) ?? 0;
  const slope = lines[steepest][axis];
  const bias = lines[steepest][2];
  return slope === 0 ? undefined : (matrixRow(gapScores, axis)[steepest] - bias) / slope;
}

function linesGiveScores(
  lines: readonly number[][],
  [u, v]: readonly number[],
  scores: Float64Array,
): boolean {
  return lines.every(([a, b, c], index) => {
    const size = Math.abs(a * u) + Math.abs(b * v) + Math.abs(c);
    return Math.abs(a * u + b * v + c - scores[index]) <= SCORE_TOLERANCE * size;
  });
}

/**
 * A perceptron of two numbers is drawn in their own plane, if its weights give every row's scores there.
 * They do not if the model changed a value before it scored it, as it does a wild one.
 */
export async function featurePlane(
  { model, scores }: Classification,
  x: ColumnTable,
  job: Job,
): Promise<Plane | undefined> {
  if (model.kind !== 'perceptron' || model.levels || x.columns.length !== 2) return undefined;
  const lines = toRows(model.weights);
  let axes = x.columns.map(({ values }) => values);
  // A model that has no way to read a gap refuses one, so it is asked only if the rows have some.
  if (axes.some((values) => values.includes(Number.NaN))) {
    const lab = await job.lab();
    const gapScores = await lab.score(model, GAP_ON_EACH_AXIS, { signal: job.signal });
    axes = axes.map((values, axis) => {
      const coordinate = gapCoordinate(lines, gapScores, axis) ?? mean(values) ?? 0;
      return values.map((value) => (Number.isNaN(value) ? coordinate : value));
    });
  }
  const points = range(x.rows).map((row) => [axes[0][row], axes[1][row]]);
  if (!points.every((point, row) => linesGiveScores(lines, point, matrixRow(scores, row)))) return undefined;
  const titles = x.columns.map(({ name }) => name.slice(0, MOST_CHARACTERS_IN_A_TITLE));
  return { places: placesOf(points), lines, titles, note: '' };
}

/** Angles run clockwise from the top, and the middle of class k's wedge is k wedges round. */
function direction(wedges: number, classCount: number): [number, number] {
  const angle = (2 * Math.PI * wedges) / classCount;
  return [Math.sin(angle), Math.cos(angle)];
}

/** A row lies in its best class's wedge: further out as it leads the third, and nearer an edge as the second gains. */
function placeInWedge(scores: Float64Array): number[] {
  const classCount = scores.length;
  const best = maxIndex(scores);
  const second = maxIndex(scores, (score, index) => (index === best ? -Infinity : score));
  const thirdScore = Math.max(...scores.filter((_, index) => index !== best && index !== second));
  const radius = scores[best] - thirdScore;
  // This runs from 0, in the middle of the wedge, to 1, on its edge.
  const towardsEdge = (scores[second] - thirdScore) / (radius || 1);
  const isSecondClockwise = (second - best + classCount) % classCount <= classCount / 2;
  const turn = (isSecondClockwise ? towardsEdge : -towardsEdge) / 2;
  return direction(best + turn, classCount).map((component) => radius * component);
}

/** Any classifier can be drawn by its scores alone. */
export function scorePlane(scores: Matrix, classes: readonly Label[]): Plane {
  const rows = range(scores.rows);
  if (scores.cols === 1) {
    return {
      places: placesOf(rows.map((row) => [scores.data[row], row + 1])),
      lines: [[1, 0, 0]],
      titles: [`Score for ${quoted(`${classes[1]}`)}`, 'Row'],
      note: 'Each row stands at its score, so the boundary is at zero.',
    };
  }
  return {
    places: placesOf(rows.map((row) => placeInWedge(matrixRow(scores, row)))),
    lines: range(scores.cols).map((index) => [...direction(index, scores.cols), 0]),
    note: 'Each row lies in the wedge of the class that scores highest for it. The nearer an edge, the closer the contest.',
  };
}
