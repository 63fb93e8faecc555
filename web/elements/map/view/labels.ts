// Lays text out on the map, so that no label covers another. Sizes are in pixels.

import { type Box, clamp, type Frame, type Point } from '../../../plot/frame.js';
import type { IslandName } from '../model/island-names.js';

export interface Label {
  lines: string[];
  box: Box;
}

/** Gives the width of one line of text. */
export type Measure = (line: string) => number;

export const LINE_HEIGHT = 15;
const MOST_CHARACTERS = 32;
const MOST_LINES = 2;
/** Each name needs this area of the canvas, in square pixels, or the names would hide the map. */
const AREA_PER_NAME = 16_000;
/** Labels stay this far from each other and from the edge. */
const CLEARANCE = 6;
/** An island that is fewer lines high than this would be hidden by its name, which then stands above it. */
const LOW_ISLAND_LINES = 5;

export function shortened(text: string): string {
  const characters = [...text];
  return characters.length > MOST_CHARACTERS ? `${characters.slice(0, MOST_CHARACTERS).join('')}…` : text;
}

export function overlap(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width + CLEARANCE && b.left < a.left + a.width + CLEARANCE;
  return across && a.top < b.top + b.height + CLEARANCE && b.top < a.top + a.height + CLEARANCE;
}

/** The label is centred on the pixel, as far as the canvas allows. */
export function labelAt(lines: string[], [x, y]: Point, canvas: Box, measure: Measure): Label {
  const width = Math.max(...lines.map(measure));
  const height = LINE_HEIGHT * lines.length;
  const left = clamp(x - width / 2, [CLEARANCE, canvas.width - width - CLEARANCE]);
  const top = clamp(y - height / 2, [CLEARANCE, canvas.height - height - CLEARANCE]);
  return { lines, box: { left, top, width, height } };
}

/** Gives the labels that a name could have, best first: on its island, above it or below, and then with one line. */
function candidatesFor(name: IslandName, frame: Frame, measure: Measure): Label[] {
  const [x, middle] = frame.toPixel(name.centre);
  const [top, bottom] = [name.top, name.bottom].map((y) => frame.toPixel([0, y])[1]);
  const isLow = bottom - top < LOW_ISLAND_LINES * LINE_HEIGHT;
  return [MOST_LINES, 1].flatMap((lineCount) => {
    const lines = name.phrases.slice(0, lineCount).map(shortened);
    const offset = CLEARANCE + (LINE_HEIGHT * lines.length) / 2;
    // Beside a tall island, a name would be too far from its centre to be read as its own.
    const heights = isLow
      ? [top - offset, bottom + offset, middle]
      : [middle, middle + 2 * offset, middle - 2 * offset];
    return heights.map((y) => labelAt(lines, [x, y], frame.box, measure));
  });
}

/** Earlier names are placed first. One that cannot avoid them is left out. */
export function placeNames(names: readonly IslandName[], frame: Frame, measure: Measure): Label[] {
  const { width, height } = frame.box;
  const placed: Label[] = [];
  for (const name of names) {
    if (placed.length * AREA_PER_NAME > width * height) break;
    const [x, y] = frame.toPixel(name.centre);
    if (x < 0 || x > width || y < 0 || y > height) continue;
    const label = candidatesFor(name, frame, measure).find(
      ({ box }) => !placed.some((other) => overlap(box, other.box)),
    );
    if (label) placed.push(label);
  }
  return placed;
}
