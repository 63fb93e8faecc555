import { mean } from 'd3-array';
import type { Rows } from '../../plot/frame.js';

/** For each row, the `count` nearest others, nearest first. */
export function nearestNeighbours(rows: Rows, count: number): number[][] {
  return rows.map((from, row) => {
    const found: { other: number; squaredDistance: number }[] = [];
    rows.forEach((to, other) => {
      let squaredDistance = 0;
      for (let axis = 0; axis < from.length; axis++) squaredDistance += (from[axis] - to[axis]) ** 2;
      if (other === row || squaredDistance >= (found[count - 1]?.squaredDistance ?? Infinity)) return;
      found.splice(found.findLastIndex((nearer) => nearer.squaredDistance <= squaredDistance) + 1, 0, {
        other,
        squaredDistance,
      });
      found.length = Math.min(found.length, count);
    });
    return found.map(({ other }) => other);
  });
}

/** The share of the rows' true neighbours that are still their neighbours on a map. */
export function neighbourRecall(neighbours: number[][], places: Rows): number {
  const shown = nearestNeighbours(places, neighbours[0].length);
  return mean(neighbours, (own, row) => mean(own, (other) => Number(shown[row].includes(other)))) ?? 0;
}

/** A point is torn from one of its `CLOSEST` neighbours if the map puts them over an eighth of its width apart. */
const FAR = 0.25;
const CLOSEST = 4;

/** The pairs of closest neighbours that lie far apart on a map. */
export function tears(neighbours: number[][], places: Rows): [number, number][] {
  const distanceOnMap = (a: number, b: number): number =>
    Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]);
  return neighbours.flatMap((own, row) =>
    own
      .slice(0, CLOSEST)
      .filter((other) => distanceOnMap(row, other) > FAR)
      .map((other): [number, number] => [row, other]),
  );
}

/** The share of the rows whose nearest neighbour on a map has their label. */
export function nearestNeighbourAccuracy(places: Rows, labels: readonly unknown[]): number {
  return mean(nearestNeighbours(places, 1), ([other], row) => Number(labels[other] === labels[row])) ?? 0;
}
