// A predictor's answers, as columns.

import { type Column, type ColumnTable, type Predicted, type Predictor, toColumn } from 'initlab';
import { matrixColumn, matrixRow } from '../../table/columns.js';
import { roundEstimate } from '../../table/numbers.js';
import type { Job } from '../ui/activity.js';
import { type Decision, decide } from './decision.js';

export interface Predictions {
  answer: Predicted;
  predicted: Column;
  /**
   * The two ends of the range that each row's number is likely to lie in. Or the probability of its class and then,
   * with a decision, that of the class that is sought.
   */
  uncertainty: Column[];
}

function estimates(name: string, values: Float64Array): Column {
  return { name, values: values.map(roundEstimate) };
}

export function predictionsOf(
  { target, classes = [] }: Predictor,
  answer: Predicted,
  decision?: Decision,
): Predictions {
  const name = `predicted ${target ?? 'value'}`;
  if (!answer.labels) {
    const uncertainty = [estimates('likely from', answer.lower), estimates('likely to', answer.upper)];
    return { answer, predicted: estimates(name, answer.values), uncertainty };
  }
  const { probabilities } = answer;
  const labels = decision ? decide(classes, probabilities, decision) : answer.labels;
  const own = Float64Array.from(
    labels,
    (label, row) => matrixRow(probabilities, row)[classes.indexOf(label)],
  );
  const uncertainty = [estimates('probability', own)];
  if (decision) {
    const { values } = matrixColumn('', probabilities, classes.indexOf(decision.sought));
    uncertainty.push(estimates(`probability of ${decision.sought}`, values));
  }
  return { answer, predicted: toColumn(name, labels), uncertainty };
}

export async function predict(model: Predictor, x: ColumnTable, job: Job): Promise<Predictions> {
  const lab = await job.lab();
  return predictionsOf(model, await lab.predict(model, x, { signal: job.signal }));
}

/** Names, for each row, the columns in which it is unlike any row that the predictor learnt from. */
export function unfamiliarColumn({ unfamiliar }: Predicted): Column {
  return toColumn(
    'unfamiliar',
    unfamiliar.map((columns) => columns.join(', ') || null),
  );
}
