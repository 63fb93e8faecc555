import { quickselect, range } from 'd3-array';
import { placeOf } from '../../../plot/places.js';
import type { MappedTable } from '../model/mapped-table.js';
import { addDistances, measuredCell } from './ruler.js';

/** What one hover can compare within a frame. A larger table compares the rows nearest on the map. */
const CELLS_TO_COMPARE = 4_000_000;
const MOST_CANDIDATES = 10_000;

/** The `count` indices with the least keys. */
function least(keys: Float64Array, count: number): number[] {
  if (count >= keys.length) return range(keys.length);
  const bound = quickselect(keys.slice(), count)[count];
  const [below, tied]: number[][] = [[], []];
  for (let index = 0; index < keys.length; index++) {
    if (keys[index] <= bound) (keys[index] < bound ? below : tied).push(index);
  }
  return below.concat(tied).slice(0, count);
}

/** The rows of `mapped` whose features are nearest to those of a row of `own`, nearest first. */
export function findSimilarRows(mapped: MappedTable, own: MappedTable, row: number, count: number): number[] {
  const { featureColumns: features, places } = mapped;
  const [x, y] = placeOf(own.places, row);
  const away = new Float64Array(places.rows);
  for (let other = 0; other < places.rows; other++)
    away[other] = (places.data[2 * other] - x) ** 2 + (places.data[2 * other + 1] - y) ** 2;
  if (own === mapped) away[row] = Infinity;
  const most = Math.min(MOST_CANDIDATES, Math.ceil(CELLS_TO_COMPARE / features.length));
  const candidates = least(away, Math.min(most, places.rows - Number(own === mapped)));
  const distances = new Float64Array(candidates.length);
  for (const at of features.keys())
    addDistances(mapped, at, measuredCell(own, at, row), candidates, distances);
  return least(distances, count)
    .sort((a, b) => distances[a] - distances[b])
    .map((index) => candidates[index]);
}
