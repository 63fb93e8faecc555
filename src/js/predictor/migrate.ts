// Brings a predictor that was stored in an earlier format up to date. The fields have not been checked yet.

import { isList, isRecord } from '../input/checks.js';

type Fields = Record<string, unknown>;

function itemsOf(list: unknown): unknown[] {
  return isList(list) ? Array.from(list) : [];
}

/** Intervals had no limits, but that of a target that is never negative. */
function numberFromVersion3({ lift, reach, ...number }: Fields): Fields {
  return { ...number, smearing: lift, quantile: reach, floor: -Number.MAX_VALUE, ceiling: Number.MAX_VALUE };
}

/** It read only the features and the gap flags, had no cuts and no background, and stopped at the bounds. */
export function predictorFromVersion3(stored: Fields): Fields {
  const bounds = isRecord(stored.bounds) ? stored.bounds : {};
  const flags = itemsOf(stored.flagged);
  const lowest = [...itemsOf(bounds.lowest), ...flags.map(() => 0)];
  const highest = [...itemsOf(bounds.highest), ...flags.map(() => 1)];
  return {
    ...stored,
    cuts: { rows: 0, cols: 0, data: [] },
    untransformed: [],
    calendars: [],
    levelStatistics: [],
    bounds: { lowest, highest },
    extrapolation: { slopes: lowest.map(() => 0), uncertainties: lowest.map(() => 0) },
    forNumber: isRecord(stored.forNumber) ? numberFromVersion3(stored.forNumber) : stored.forNumber,
  };
}
