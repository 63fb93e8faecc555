import { range } from 'd3-array';
import type { Gtm, Matrix, Model } from 'initlab';
import { columnOf } from '../map/results.js';
import type { Records } from '../table/types.js';
import type { ResultColumn } from '../table/write.js';
import type { Job } from '../ui/activity.js';
import { featurePlane, type Plane, scorePlane } from './plane.js';

export type Classifier = Exclude<Model, Gtm>;

/** What a classifier makes of some rows. */
export interface Classification {
  model: Classifier;
  scores: Matrix;
  /** Each row's class, as a place among the model's. */
  given: Int32Array;
  plane: Plane;
}

/** A class may be a number in a model and text in a file. Anything else has the place −1. */
export function classIndices({ classes }: Classifier, labels: readonly unknown[]): Int32Array {
  const places = new Map(classes.map((label, place) => [`${label}`, place]));
  return Int32Array.from(labels, (label) => (label === null ? -1 : (places.get(`${label}`) ?? -1)));
}

export async function classifyRows(
  model: Classifier,
  records: Records,
  columns: string[],
  job: Job,
): Promise<Classification> {
  const lab = await job.lab();
  const options = { columns, signal: job.signal };
  const scores = await lab.score(model, records, options);
  const given = classIndices(model, await lab.classify(model, records, options));
  const own = model.kind === 'perceptron' ? featurePlane(model, records, columns) : undefined;
  return { model, scores, given, plane: own ?? scorePlane(scores, model.classes) };
}

export function classificationColumns({ model: { classes }, scores, given }: Classification): ResultColumn[] {
  const scored = classes.slice(-scores.cols);
  return [
    { name: 'predicted class', values: Array.from(given, (place) => classes[place]) },
    ...range(scores.cols).map((at) => ({ name: `score for ${scored[at]}`, values: columnOf(scores, at) })),
  ];
}
