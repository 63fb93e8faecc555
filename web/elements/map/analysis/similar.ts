import { quickselect, range } from 'd3-array';
import type { WorkerLab } from 'initlab/worker';
import { placeOf } from '../../../plot/places.js';
import { columnOfFeature, type EncodedRows, encodeRow, encodeRows } from '../model/encoded-rows.js';
import type { MappedRow, MappedTable } from '../model/mapped-table.js';

// One hover can compare this much within a frame. In a larger table it compares the rows nearest on the map.
const MOST_NUMBERS_COMPARED = 4_000_000;
const MOST_CANDIDATES = 10_000;

/** Gives the indices of the `count` least keys, in no order. */
function indicesOfLeast(keys: Float64Array, count: number): number[] {
  if (count >= keys.length) return range(keys.length);
  const bound = quickselect(keys.slice(), count)[count];
  const below: number[] = [];
  const tied: number[] = [];
  for (let index = 0; index < keys.length; index++) {
    if (keys[index] < bound) below.push(index);
    else if (keys[index] === bound) tied.push(index);
  }
  return below.concat(tied).slice(0, count);
}

/** The row itself is left out. */
function nearestOnMap(mapped: MappedTable, own: MappedRow, count: number): number[] {
  const { rows, data } = mapped.places;
  const [x, y] = placeOf(own.mapped.places, own.row);
  const distances = new Float64Array(rows);
  for (let row = 0; row < rows; row++)
    distances[row] = (data[2 * row] - x) ** 2 + (data[2 * row + 1] - y) ** 2;
  if (own.mapped !== mapped) return indicesOfLeast(distances, count);
  distances[own.row] = Infinity;
  return indicesOfLeast(distances, Math.min(count, rows - 1));
}

/** Gives the squared distance of each of `rows` from `own`, in some of the features. */
function squaredDistances(
  { data, starts }: EncodedRows,
  rows: number[],
  own: Float32Array,
  features: number[],
): Float64Array {
  const distances = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) {
    const start = starts[rows[index]];
    let total = 0;
    for (let known = 0; known < features.length; known++) {
      const difference = data[start + features[known]] - own[features[known]];
      total += difference * difference;
    }
    distances[index] = total;
  }
  return distances;
}

/** Gives the rows of `mapped` that are nearest to a row in the features that it has values for, nearest first. */
export async function findSimilarRows(
  lab: WorkerLab,
  mapped: MappedTable,
  own: MappedRow,
  count: number,
): Promise<number[]> {
  const columns = columnOfFeature(own.mapped);
  const knownFeatures = range(columns.length).filter(
    (feature) => !Number.isNaN(columns[feature].values[own.row]),
  );
  const mostCandidates = Math.min(MOST_CANDIDATES, Math.ceil(MOST_NUMBERS_COMPARED / columns.length));
  const candidates = nearestOnMap(mapped, own, mostCandidates);
  const encodedCandidates = await encodeRows(lab, mapped, candidates);
  const encodedOwn = await encodeRow(lab, own);
  const distances = squaredDistances(encodedCandidates, candidates, encodedOwn, knownFeatures);
  return indicesOfLeast(distances, count)
    .sort((a, b) => distances[a] - distances[b])
    .map((index) => candidates[index]);
}
