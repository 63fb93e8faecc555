// The colour ramps for numbers.

import { range } from 'd3-array';
import { interpolateViridis } from 'd3-scale-chromatic';
import { mix, type Palette } from '../../../plot/palette.js';

/** The count is odd, so that the median has a shade of its own. */
export const SHADE_COUNT = 33;

/** Gives one value for each shade, evenly spaced. */
function steps(first: number, last: number): number[] {
  return range(SHADE_COUNT).map((shade) => first + ((last - first) * shade) / (SHADE_COUNT - 1));
}

// Each theme leaves out the end of viridis that would vanish against its paper.
const SHADES_ON_LIGHT = steps(0, 0.92).map(interpolateViridis);
const SHADES_ON_DARK = steps(0.22, 1).map(interpolateViridis);

// Backgrounds are mixed with the paper, so that the rows still show against them.
const LANDSCAPE_STRENGTH = 0.42;
const STRETCHING_STRENGTHS = steps(0.04, 0.66);

export function rowShades({ dark }: Palette): string[] {
  return dark ? SHADES_ON_DARK : SHADES_ON_LIGHT;
}

export function backgroundShades(palette: Palette, layer: 'stretching' | 'landscape'): string[] {
  if (layer === 'landscape') {
    return rowShades(palette).map((shade) => mix(palette.paper, shade, LANDSCAPE_STRENGTH));
  }
  return STRETCHING_STRENGTHS.map((strength) => mix(palette.paper, palette.model, strength));
}
