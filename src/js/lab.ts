import type {
  ClassMap,
  FitGtmOptions,
  Gtm,
  GtmTraining,
  InitGtmOptions,
  Landscape,
  Projection,
  TrainGtmOptions,
} from './gtm/types.js';
import type {
  CompareOptions,
  Comparison,
  InitPerceptronOptions,
  Perceptron,
  PerceptronFromOptions,
  PerceptronTraining,
  TrainPerceptronOptions,
} from './perceptron/types.js';
import type { Label, Matrix, Pca, PcaOptions, SeedOptions, Table, TableOptions } from './types.js';

/** What `load()` gives. Results are plain data that you own, and no method changes its arguments. */
export interface Lab {
  /** MATLAB's calling convention: the last column of `data` is all ones, and targets are +1 or −1. */
  initializeWeights(data: Table, targets: ArrayLike<number>, method: 1 | 2 | 3, seed?: number): Float64Array;
  /** A first separator; by default, the bisector of the class centroids. */
  initPerceptron<L extends Label>(
    x: Table,
    labels: ArrayLike<L>,
    options?: InitPerceptronOptions,
  ): Perceptron<L>;
  /** A start of your own: one row of weights for two classes, otherwise one per class, with the bias last. */
  perceptronFrom<L extends Label = number>(
    weights: ArrayLike<number> | Table,
    options?: PerceptronFromOptions<L>,
  ): Perceptron<L>;
  /** The returned model goes on where this call stopped, even inside an epoch. */
  trainPerceptron<L extends Label>(
    model: Perceptron<L>,
    x: Table,
    labels: ArrayLike<L>,
    options?: TrainPerceptronOptions,
  ): PerceptronTraining<L>;
  /** One column for two classes, otherwise one per class. */
  score(model: Perceptron, x: Table, options?: TableOptions): Matrix;
  classify<L extends Label>(model: Perceptron<L>, x: Table, options?: TableOptions): L[];
  /** Trains from each start, over many seeds. In a run, all methods see the same row order. */
  compareInitializers(x: Table, labels: ArrayLike<Label>, options?: CompareOptions): Comparison;

  pca(x: Table, options?: PcaOptions): Pca;
  /** A first sheet; by default, a 20 × 20 grid laid on the first two principal axes. */
  initGtm(x: Table, options?: InitGtmOptions): Gtm;
  trainGtm(model: Gtm, x: Table, options?: TrainGtmOptions): GtmTraining;
  /** `initGtm`, then `trainGtm`. */
  fitGtm(x: Table, options?: FitGtmOptions): GtmTraining;
  /** From rows to the map. */
  project(model: Gtm, x: Table, options?: TableOptions): Projection;
  /** One row per row of `x`, one column per node. */
  responsibilities(model: Gtm, x: Table, options?: TableOptions): Matrix;
  /** The activations of the M basis functions; by default, at the model's latent points. */
  basis(model: Gtm, latentPoints?: Table): Matrix;
  /** From the map back to the table's units. */
  reconstruct(model: Gtm, latentPoints: Table): Matrix;
  /** How much the mapping stretches the map; by default, at the model's latent points. */
  magnification(model: Gtm, latentPoints?: Table): Float64Array;
  /** New rows from the model's density. */
  sample(model: Gtm, count: number, options?: SeedOptions): Matrix;
  /** Each node's mean of `values`, which has one entry per row. */
  landscape(model: Gtm, x: Table, values: ArrayLike<number>, options?: TableOptions): Landscape;
  /** Each node's share of each class. */
  classMap<L extends Label>(model: Gtm, x: Table, labels: ArrayLike<L>, options?: TableOptions): ClassMap<L>;
}
