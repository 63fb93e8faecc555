// Links name these clouds, so their points must never change.

import { mean, range } from 'd3-array';
import { distance, type Point } from '../../plot/frame.js';

export interface ThirdCloud {
  /** Its distance from the second cloud, as a multiple of the distance between the first two. */
  distance: number;
  /** Its radius and its number of points, as multiples of the other clouds'. */
  spread: number;
  count: number;
}

/** The first two clouds have this many points each, a radius of 1, and their centres this far apart. */
const POINTS = 60;
const APART = 10;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** An even disc, as a sunflower packs its seeds. */
function cloud(count: number, [x, y]: Point, radius: number): number[][] {
  return range(count).map((seed) => {
    const away = radius * Math.sqrt((seed + 0.5) / count);
    const angle = GOLDEN_ANGLE * seed;
    return [x + away * Math.cos(angle), y + away * Math.sin(angle)].map(
      (cell) => Math.round(1000 * cell) / 1000 + 0,
    );
  });
}

/** Two like clouds, one over the other, and a third to the right of the second. */
export function clouds(third: ThirdCloud): { rows: number[][]; cloudOf: number[] } {
  const all = [
    cloud(POINTS, [0, APART / 2], 1),
    cloud(POINTS, [0, -APART / 2], 1),
    cloud(POINTS * third.count, [APART * third.distance, -APART / 2], third.spread),
  ];
  return { rows: all.flat(), cloudOf: all.flatMap((points, index) => points.map(() => index)) };
}

/** The third island's distance and spread on a map, in the same multiples as the third cloud's. */
export function measureIslands(places: number[][], cloudOf: number[]): Omit<ThirdCloud, 'count'> {
  const islands = range(3).map((index) => {
    const own = places.filter((_, row) => cloudOf[row] === index);
    const centre: Point = [mean(own, ([x]) => x) ?? 0, mean(own, ([, y]) => y) ?? 0];
    return { centre, radius: mean(own, ([x, y]) => distance([x, y], centre)) ?? 0 };
  });
  const [first, second, third] = islands;
  return {
    distance: distance(third.centre, second.centre) / distance(first.centre, second.centre),
    spread: (2 * third.radius) / (first.radius + second.radius),
  };
}
