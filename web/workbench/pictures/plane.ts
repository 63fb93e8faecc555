// The plane in which a classifier is drawn. It follows from the model alone, so a row has one place in any file.

import { maxIndex, range } from 'd3-array';
import type { Matrix, Perceptron } from 'initlab';
import type { Rows } from '../../plot/frame.js';
import { type Places, placesOf } from '../../plot/places.js';
import { quoted } from '../../ui/format.js';
import type { Records } from '../table/types.js';

export interface Plane {
  places: Places;
  /** Each class's score, as a line [a, b, c]: at (u, v) it is a·u + b·v + c. Of two classes, only the second's. */
  lines: Rows;
  /** Without titles, the axes have no units. */
  titles?: string[];
  note: string;
}

/** Two plain numbers are drawn as they are. */
export function featurePlane(model: Perceptron, records: Records, columns: string[]): Plane | undefined {
  const { weights, levels, fences, gapCodes, metric, mean } = model;
  if (columns.length !== 2 || levels || fences || gapCodes || metric === 'cosine') return undefined;
  const places = placesOf(
    records.map((record) => columns.map((name, at) => Number(record[name] ?? mean?.[at] ?? 0))),
  );
  const lines = range(weights.rows).map((row) => weights.data.subarray(3 * row, 3 * row + 3));
  return { places, lines, titles: columns.map((name) => name.slice(0, 48)), note: '' };
}

/** A row lies in its best class's wedge: further out as it leads the third, and nearer an edge as the second gains. */
function inWedge(scores: Float64Array): number[] {
  const count = scores.length;
  const best = maxIndex(scores);
  const second = maxIndex(scores, (score, at) => (at === best ? -Infinity : score));
  const third = Math.max(...scores.filter((_, at) => at !== best && at !== second));
  const lead = scores[best] - third;
  const rivalry = scores[second] - third;
  const side = (second - best + count) % count <= count / 2 ? 1 : -1;
  const angle = ((2 * best + (side * rivalry) / (lead || 1)) * Math.PI) / count;
  return [lead * Math.sin(angle), lead * Math.cos(angle)];
}

export function scorePlane({ rows, cols, data }: Matrix, classes: readonly unknown[]): Plane {
  if (cols === 1) {
    const titles = [`Score for ${quoted(`${classes[1]}`)}`, 'Row'];
    const note = 'Each row stands at its score, so the boundary is at zero.';
    return {
      places: placesOf(range(rows).map((row) => [data[row], row + 1])),
      lines: [[1, 0, 0]],
      titles,
      note,
    };
  }
  return {
    places: placesOf(range(rows).map((row) => inWedge(data.subarray(row * cols, (row + 1) * cols)))),
    lines: range(cols).map((at) => [
      Math.sin((2 * Math.PI * at) / cols),
      Math.cos((2 * Math.PI * at) / cols),
      0,
    ]),
    note: 'Each row lies in the wedge of the class that scores highest for it. The nearer an edge, the closer the contest.',
  };
}
