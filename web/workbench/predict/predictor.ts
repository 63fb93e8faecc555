// Learns a column over a map that was fitted without it.

import { max, range } from 'd3-array';
import type { Label, Validation } from 'initlab';
import { type FittedMap, type Inputs, labelsIn } from '../inputs.js';
import { rounded } from '../map/results.js';
import type { Records } from '../table/types.js';
import type { ResultColumn } from '../table/write.js';
import type { Job } from '../ui/activity.js';

export interface Predictions {
  values: Label[];
  uncertainty: ResultColumn & { values: number[] };
}

export interface Predictor {
  /** The classes, unless the column holds numbers. */
  classes?: Label[];
  score: Validation;
  predict(records: Records, job: Job): Promise<Predictions>;
}

async function forNumbers({ model, records }: FittedMap, values: Float64Array, job: Job): Promise<Predictor> {
  const landscape = await (await job.lab()).landscape(model, records, values, { signal: job.signal });
  return {
    score: landscape.validation,
    async predict(rows, { lab, signal }) {
      const found = await (await lab()).predict(model, landscape, rows, { signal });
      const uncertainty = { name: 'deviation', values: Array.from(found.deviations, rounded) };
      return { values: Array.from(found.values, rounded), uncertainty };
    },
  };
}

async function forClasses(
  { model, records }: FittedMap,
  labels: (Label | null)[],
  job: Job,
): Promise<Predictor> {
  const classMap = await (await job.lab()).classMap(model, records, labels, { signal: job.signal });
  return {
    classes: classMap.classes,
    score: classMap.validation,
    async predict(rows, { lab, signal }) {
      const found = await (await lab()).predict(model, classMap, rows, { signal });
      const { cols, data } = found.probabilities;
      const values = range(rows.length).map((row) =>
        rounded(max(data.subarray(row * cols, (row + 1) * cols)) ?? 0),
      );
      return { values: found.labels, uncertainty: { name: 'probability', values } };
    },
  };
}

export function fitPredictor(fittedMap: FittedMap, inputs: Inputs, job: Job): Promise<Predictor> {
  const labels = labelsIn(fittedMap.records, inputs);
  if (inputs.labelHolds === 'classes') return forClasses(fittedMap, labels, job);
  return forNumbers(
    fittedMap,
    Float64Array.from(labels, (label) => Number(label ?? Number.NaN)),
    job,
  );
}
