// The functions of src/bindings/module.cpp.

import { type ErrorCode, InitlabError } from './errors.js';
import type { ClassMap, Gtm, GtmProgress, GtmTraining, Landscape, Projection } from './gtm/types.js';
import type {
  ComparisonRun,
  Perceptron,
  PerceptronProgress,
  PerceptronTraining,
} from './perceptron/types.js';
import type { Matrix, Pca } from './types.js';

export type Reply<T> = { value: T } | { error: { code: ErrorCode; message: string } };

export interface Handle {
  delete(): void;
}

export interface NativeTable extends Handle {
  /** Valid only until the next call into the module. */
  view(): Float64Array;
  firstBadCell(): number;
}

export interface Trainer<Progress, Result> extends Handle {
  step(): Reply<Progress | undefined>;
  result(): Reply<Result>;
}

export type CorePerceptron = Omit<Perceptron, 'kind' | 'classes' | 'columns'>;
export type CoreGtm = Omit<Gtm, 'kind' | 'columns' | 'basisVariance'> & { basisVariance?: number };
type CorePerceptronTraining = Omit<PerceptronTraining, 'model' | 'lastRow'> & {
  model: CorePerceptron;
  lastRow?: number;
};
type CoreGtmTraining = Omit<GtmTraining, 'model'> & { model: CoreGtm };

export interface Native {
  newTable(name: string, rows: number, cols: number): Reply<NativeTable>;

  initializeWeights(data: NativeTable, labels: Int32Array, options: object): Reply<Float64Array>;
  initPerceptron(x: NativeTable, labels: Int32Array, options: object): Reply<CorePerceptron>;
  perceptronTrainer(
    model: Perceptron,
    x: NativeTable,
    labels: Int32Array,
    rule: object,
  ): Reply<Trainer<PerceptronProgress, CorePerceptronTraining>>;
  runTrial(x: NativeTable, labels: Int32Array, options: object, run: number): Reply<ComparisonRun>;
  score(weights: Matrix, x: NativeTable): Reply<Matrix>;
  classify(weights: Matrix, x: NativeTable): Reply<Int32Array>;

  pca(x: NativeTable, options: object): Reply<Pca>;
  initGtm(x: NativeTable, options: object): Reply<CoreGtm>;
  gtmTrainer(model: Gtm, x: NativeTable, rule: object): Reply<Trainer<GtmProgress, CoreGtmTraining>>;
  project(model: Gtm, x: NativeTable): Reply<Projection>;
  responsibilities(model: Gtm, x: NativeTable): Reply<Matrix>;
  landscape(model: Gtm, x: NativeTable, values: Float64Array): Reply<Landscape>;
  classMap(model: Gtm, x: NativeTable, labels: Int32Array): Reply<Omit<ClassMap, 'classes'>>;
  basis(model: Gtm, points: NativeTable): Reply<Matrix>;
  reconstruct(model: Gtm, points: NativeTable): Reply<Matrix>;
  magnification(model: Gtm, points: NativeTable): Reply<Float64Array>;
  sample(model: Gtm, count: number, seed: number): Reply<Matrix>;
}

export function unwrap<T>(reply: Reply<T>): T {
  if ('error' in reply) throw new InitlabError(reply.error.code, reply.error.message);
  return reply.value;
}
