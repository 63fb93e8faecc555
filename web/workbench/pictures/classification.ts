import {
  type Column,
  type ColumnTable,
  type Label,
  type Matrix,
  type Network,
  type Perceptron,
  toColumn,
} from 'initlab';
import { matrixColumn } from '../../table/columns.js';
import type { Cell } from '../../table/write.js';
import type { Job } from '../ui/activity.js';

export type Classifier = Perceptron | Network;

/** What a classifier makes of some rows. */
export interface Classification {
  model: Classifier;
  /** This has a column for each class, except that of two classes only the second is scored. */
  scores: Matrix;
  /** Each row's class, as an index into the model's. */
  predicted: Int32Array;
}

/** A class may be a number in a model and text in a file. A gap, or an unknown class, has the index −1. */
export function classIndices(classes: readonly Label[], labels: readonly Cell[]): Int32Array {
  const indexOf = new Map(classes.map((label, index) => [`${label}`, index]));
  return Int32Array.from(labels, (label) => (label === null ? -1 : (indexOf.get(`${label}`) ?? -1)));
}

/** `x` has the model's columns, in its order. */
export async function classifyRows(model: Classifier, x: ColumnTable, job: Job): Promise<Classification> {
  const lab = await job.lab();
  // A model that was saved without names needs to be given them.
  const options = { columns: x.columns.map(({ name }) => name), signal: job.signal };
  const scores = await lab.score(model, x, options);
  const labels = await lab.classify(model, x, options);
  return { model, scores, predicted: classIndices(model.classes, labels) };
}

export function classificationColumns({ model, scores, predicted }: Classification): Column[] {
  const labels = Array.from(predicted, (index) => model.classes[index]);
  const scoredClasses = model.classes.slice(-scores.cols);
  return [
    toColumn('predicted class', labels),
    ...scoredClasses.map((label, index) => matrixColumn(`score for ${label}`, scores, index)),
  ];
}
