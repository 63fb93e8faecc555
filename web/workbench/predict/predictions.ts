// A predictor's answers, as columns.

import { max } from 'd3-array';
import { type Column, type ColumnTable, type Predictor, toColumn } from 'initlab';
import { matrixRow } from '../../table/columns.js';
import { roundEstimate } from '../map/results.js';
import type { Job } from '../ui/activity.js';

export interface Predictions {
  predicted: Column;
  /** The probability of each row's class, or the two ends of the range that its number is likely to lie in. */
  doubt: Column[];
}

export async function predict(model: Predictor, x: ColumnTable, job: Job): Promise<Predictions> {
  const lab = await job.lab();
  const answer = await lab.predict(model, x, { signal: job.signal });
  const name = `predicted ${model.target ?? 'value'}`;
  if (answer.labels) {
    const { labels, probabilities } = answer;
    const highest = Float64Array.from(labels, (_, row) => max(matrixRow(probabilities, row)) ?? 0);
    return {
      predicted: toColumn(name, labels),
      doubt: [{ name: 'probability', values: highest.map(roundEstimate) }],
    };
  }
  return {
    predicted: { name, values: answer.values.map(roundEstimate) },
    doubt: [
      { name: 'likely from', values: answer.lower.map(roundEstimate) },
      { name: 'likely to', values: answer.upper.map(roundEstimate) },
    ],
  };
}
