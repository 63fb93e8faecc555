import { scaleLinear } from 'd3-scale';
import { quantile } from '../table/summaries.js';
import { SHADE_COUNT } from './shades.js';

/** Maps numbers to the shades of a colour ramp. */
export interface NumberScale {
  /** The values at the start, the middle and the end of the ramp. */
  stops: number[];
  /** Whether any values lie beyond the start, and beyond the end. */
  isClipped: [boolean, boolean];
  /** Gives a shade's index, or −1 for a gap. */
  shadeOf(value: number): number;
}

/** This share of the values at each end takes the end's shade, so that a few outliers cannot flatten the rest. */
const CLIPPED_SHARE = 0.01;
/** With this many values or fewer, the clipped share is only a value or two, and nothing is clipped. */
const MOST_VALUES_UNCLIPPED = 200;

/** The median takes the middle shade. */
export function numberScale(values: Float64Array): NumberScale {
  const sorted = values.filter(Number.isFinite).sort();
  const least = sorted[0] ?? 0;
  const greatest = sorted.at(-1) ?? 0;
  const lowQuantile = quantile(sorted, CLIPPED_SHARE);
  const highQuantile = quantile(sorted, 1 - CLIPPED_SHARE);
  const clips = lowQuantile < highQuantile && sorted.length > MOST_VALUES_UNCLIPPED;
  const low = clips ? lowQuantile : least;
  const high = clips ? highQuantile : greatest;
  const median = quantile(sorted, 0.5);
  const middle = low < median && median < high ? median : (low + high) / 2;

  const stops = [low, middle, high];
  const lastShade = SHADE_COUNT - 1;
  const toShade = scaleLinear(stops, [0, lastShade / 2, lastShade]).clamp(true);
  return {
    stops,
    isClipped: [least < low, greatest > high],
    shadeOf: (value) => (Number.isNaN(value) ? -1 : Math.round(toShade(value))),
  };
}
