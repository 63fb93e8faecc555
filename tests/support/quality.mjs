// How well a map keeps neighbours together.

import { minIndex } from 'd3-array';

function neighboursOf(rows, i) {
  const distances = rows.map((row) => row.reduce((sum, value, j) => sum + (value - rows[i][j]) ** 2, 0));
  return [...rows.keys()].filter((other) => other !== i).sort((a, b) => distances[a] - distances[b]);
}

/** The rows whose nearest neighbour on the map has another class. */
export function neighbourErrors(points, labels) {
  const nearestTo = (point, i) =>
    minIndex(points, (other, j) =>
      j === i ? Infinity : other.reduce((sum, value, k) => sum + (value - point[k]) ** 2, 0),
    );
  return points.filter((point, i) => labels[nearestTo(point, i)] !== labels[i]).length;
}

/** Venna and Kaski (2001): 1 when each row's k nearest on the map are its k nearest in the table. */
export function trustworthiness(x, points, k = 12) {
  const n = x.length;
  let penalty = 0;
  for (let i = 0; i < n; i++) {
    const inTable = neighboursOf(x, i);
    for (const other of neighboursOf(points, i).slice(0, k))
      penalty += Math.max(0, inTable.indexOf(other) + 1 - k);
  }
  return 1 - (2 * penalty) / (n * k * (2 * n - 3 * k - 1));
}
