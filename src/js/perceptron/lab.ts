import type { NoOptions, Options, Result, Side } from '../side.js';
import type { Label, Table } from '../types.js';
import type {
  CompareOptions,
  Comparison,
  InitPerceptronOptions,
  Perceptron,
  PerceptronFromOptions,
  PerceptronTraining,
  TrainPerceptronOptions,
} from './types.js';

export interface PerceptronLab<On extends Side> {
  /** MATLAB's calling convention: the last column of `data` is all ones, and targets are +1 or −1. */
  initializeWeights(
    data: Table,
    targets: ArrayLike<number>,
    method: 1 | 2 | 3,
    ...options: NoOptions<On>
  ): Result<On, Float64Array>;
  initializeWeights(
    data: Table,
    targets: ArrayLike<number>,
    method: 1 | 2 | 3,
    seed?: number,
    ...options: NoOptions<On>
  ): Result<On, Float64Array>;
  /** A first separator; by default, the bisector of the class centroids. */
  initPerceptron<L extends Label>(
    x: Table,
    labels: ArrayLike<L>,
    options?: Options<On, InitPerceptronOptions>,
  ): Result<On, Perceptron<L>>;
  /** A start of your own: one row of weights for two classes, otherwise one per class, with the bias last. */
  perceptronFrom<L extends Label = number>(
    weights: ArrayLike<number> | Table,
    options?: Options<On, PerceptronFromOptions<L>>,
  ): Result<On, Perceptron<L>>;
  /** The returned model goes on where this call stopped, even inside an epoch. */
  trainPerceptron<L extends Label>(
    model: Perceptron<L>,
    x: Table,
    labels: ArrayLike<L>,
    options?: Options<On, TrainPerceptronOptions>,
  ): Result<On, PerceptronTraining<L>>;
  /** Trains from each start, over many seeds. In a run, all methods see the same row order. */
  compareInitializers(
    x: Table,
    labels: ArrayLike<Label>,
    options?: Options<On, CompareOptions>,
  ): Result<On, Comparison>;
}
