import type {
  EncodingOptions,
  Label,
  Matrix,
  ModelBase,
  ProgressOptions,
  SeedOptions,
  TableOptions,
} from '../types.js';
import type { ACTIVATIONS, DISTRIBUTIONS, METHODS, STOP_REASONS } from './names.js';

export type Activation = (typeof ACTIVATIONS)[number];
export type NetworkMethod = (typeof METHODS)[number];
export type NetworkStopReason = (typeof STOP_REASONS)[number];

export interface Network<L extends Label = Label> extends ModelBase {
  kind: 'network';
  /** Ascending. Of two, the second is positive. */
  classes: L[];
  /** Of the hidden layers. */
  activation: Activation;
  /**
   * Each has one row per unit, bias last. The first is in the table's own units. The last has one unit for two
   * classes, and otherwise one per class.
   */
  layers: Matrix[];
  /** With `'pairs'`: rows 2i and 2i + 1 are the points that unit i of the first layer bisected, positive side first. */
  anchors?: Matrix;
  /** Each feature's centre, which fills its gaps. */
  mean: Float64Array;
  /** What training divides each centred feature by. */
  scale: Float64Array;
  /** Epochs finished, over all calls. */
  epoch: number;
}

export interface InitNetworkOptions extends EncodingOptions, SeedOptions {
  /** The number of units in each hidden layer. Default: `[16]`. */
  hidden?: readonly number[];
  /** Default: `'tanh'`. */
  activation?: Activation;
  /** Default: `'he'` for `'relu'`, and otherwise `'glorot'`. */
  method?: NetworkMethod;
  /** For `'lecun'`, `'glorot'` and `'he'`, whose variance is the same in both. Default: `'normal'`. */
  distribution?: (typeof DISTRIBUTIONS)[number];
  /** Multiplies the weights. Default: 1. */
  gain?: number;
}

export interface NetworkProgress {
  /** Counts from 1 in each call. */
  epoch: number;
  loss: number;
}

export interface TrainNetworkOptions extends TableOptions, ProgressOptions<NetworkProgress> {
  /** Default: 0.1. */
  rate?: number;
  /** The rows behind each step. Default: 32. */
  batch?: number;
  /** Default: 200. */
  maxEpochs?: number;
  /** Default: true. The order follows from the model's seed. */
  shuffle?: boolean;
}

export interface NetworkTraining<L extends Label = Label> {
  model: Network<L>;
  /** After `'diverged'`, the model is that from before the epoch that overflowed. */
  stopReason: NetworkStopReason;
  /** Epochs finished in this call. */
  epochs: number;
  /** For each of them, the mean cross-entropy of its rows, each met before its batch's step. */
  loss: number[];
}

/** Of one value for each row and unit. */
export interface Spread {
  mean: number;
  deviation: number;
  low: number;
  high: number;
  /** Counts in equal bins from `low` to `high`. If those are equal, all are in the middle bin. */
  histogram: Int32Array;
}

export interface LayerInspection {
  /** The units' outputs. Those of the last layer are its scores. */
  activations: Spread;
  /** The derivative of each row's loss with respect to each unit's score. */
  gradients: Spread;
  /** The share of units whose slope is 0 at every row. */
  dead: number;
  /** The share of tanh or sigmoid units whose slope is under a tenth of its greatest, averaged over the rows. */
  saturated: number;
  /** How many different units there are. */
  distinct: number;
}

export interface NetworkInspection {
  /** The mean cross-entropy. */
  loss: number;
  /** The share of rows misclassified. */
  error: number;
  /** One for each of the model's layers. */
  layers: LayerInspection[];
}
