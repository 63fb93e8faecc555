// Learns a column over a map that was fitted without it.

import { max } from 'd3-array';
import type { Column, ColumnTable, Label, Validation } from 'initlab';
import { type Inputs, labelIn } from '../inputs.js';
import type { FittedMap } from '../map/fit.js';
import { roundEstimate } from '../map/results.js';
import { cellsOf, matrixRow } from '../table/columns.js';
import type { Job } from '../ui/activity.js';

export interface Predictions {
  predicted: Label[];
  /** For each row, the probability of its class or the deviation of its number. */
  uncertainty: Column;
}

export interface Predictor {
  /** A predictor of numbers has none. */
  classes?: Label[];
  validation: Validation;
  predict(x: ColumnTable, job: Job): Promise<Predictions>;
}

async function fitNumberPredictor(map: FittedMap, label: Column, fitting: Job): Promise<Predictor> {
  const fittingLab = await fitting.lab();
  const landscape = await fittingLab.landscape(map.model, map.x, label.values, { signal: fitting.signal });
  return {
    validation: landscape.validation,
    async predict(x, job) {
      const lab = await job.lab();
      const { values, deviations } = await lab.predict(map.model, landscape, x, { signal: job.signal });
      return {
        predicted: Array.from(values, roundEstimate),
        uncertainty: { name: 'deviation', values: deviations.map(roundEstimate) },
      };
    },
  };
}

async function fitClassPredictor(map: FittedMap, label: Column, fitting: Job): Promise<Predictor> {
  const fittingLab = await fitting.lab();
  const classMap = await fittingLab.classMap(map.model, map.x, cellsOf(label), { signal: fitting.signal });
  return {
    classes: classMap.classes,
    validation: classMap.validation,
    async predict(x, job) {
      const lab = await job.lab();
      const { labels, probabilities } = await lab.predict(map.model, classMap, x, { signal: job.signal });
      const highest = Float64Array.from(labels, (_, row) => max(matrixRow(probabilities, row)) ?? 0);
      return { predicted: labels, uncertainty: { name: 'probability', values: highest.map(roundEstimate) } };
    },
  };
}

export function fitPredictor(map: FittedMap, inputs: Inputs, job: Job): Promise<Predictor> {
  const label = labelIn(map, inputs);
  return inputs.labelHolds === 'classes'
    ? fitClassPredictor(map, label, job)
    : fitNumberPredictor(map, label, job);
}
