import type { HoldOutOptions, SplitReport } from '../folds/types.js';
import type { ColumnTask, Transform } from '../schema/types.js';
import type { EncodingOptions, Label, Matrix, ModelBase, ProgressOptions, TableOptions } from '../types.js';
import type { CYCLES } from './names.js';

export type { ColumnOrList } from '../folds/types.js';

export type Task = ColumnTask;

export interface PredictorProgress {
  /** From 1 to `steps`. */
  step: number;
  steps: number;
}

export interface FitPredictorOptions
  extends EncodingOptions,
    HoldOutOptions,
    ProgressOptions<PredictorProgress> {
  /** Default: classes for text, booleans, two values, and ten or fewer whole numbers that repeat. */
  task?: Task;
  /** An integer from 0 to 2^32 − 1. Default: 0. */
  seed?: number;
}

export interface ClassCalibration {
  /** Divides the scores, before their softmax. */
  temperature: number;
  /** Label smoothing: the share of the probability that is then spread evenly over the classes. */
  smoothing: number;
}

export interface NumberCalibration {
  /** A score s stands for `mean` + `scale` × s, which the inverse of any `transform` brings to the target's units. */
  mean: number;
  scale: number;
  transform?: Transform;
  /** The smearing correction, which is added to a score so that the transform's inverse gives a mean. */
  smearing: number;
  /** The limits of a value, before any trend is added. */
  lowest: number;
  highest: number;
  /** The limits of an interval. Each moves out only as far as a trend takes the value past its own limit. */
  floor: number;
  ceiling: number;
  /** A second network, whose score is how far a row's expected error is above the average, as a share of it. */
  spread: Matrix[];
  /** The conformal quantile: the interval's half-width, in scores, for a row with the average error. */
  quantile: number;
}

/** A column that is transformed, also as an input in its own units: (cell − `mean`) / `scale`. */
export interface UntransformedInput {
  column: number;
  mean: number;
  scale: number;
}

/** A column of dates. A week gives seven indicators, and a day or a year six sines and six cosines. */
export interface Calendar {
  column: number;
  cycles: (typeof CYCLES)[number][];
}

export interface LevelStatistics {
  column: number;
  /** A row for each pooled level: its effect on each of the network's outputs, and then how common it is. */
  values: Matrix;
}

/** What happens beyond the `bounds`, per unit of each input. */
export interface Extrapolation {
  /** A number, or the score of two classes, goes on changing by this much. */
  slopes: Float64Array;
  /** Each side of the interval widens by this much, or the probabilities shrink towards the prior. */
  uncertainties: Float64Array;
}

/** What a gap could be. It holds none of the table's rows. */
export interface Background {
  /** Each column's evenly spaced quantiles. */
  quantiles: Matrix;
  /** The inputs' mean, and the lower triangle of their covariance. Very many inputs have none. */
  mean: Float64Array;
  covariance?: Matrix;
  /** The gap flags, as inputs, that the table set so often that the network knows what such a gap means. */
  learntFlags: number[];
  /** The mean target, or each class's share. */
  prior: Float64Array;
}

/** A network over the rows that `encode` gives. It has `classes` and `forClasses`, or else `forNumber`. */
export interface Predictor<L extends Label = Label> extends ModelBase {
  kind: 'predictor';
  task: Task;
  /** The target's column, if it was one. */
  target?: string;
  classes?: L[];
  /** A hidden layer of ReLUs, and the last layer. Each has one row per unit, bias last. */
  layers: Matrix[];
  /**
   * A row for each cut: its hidden unit, its input, a weight and a bias, in the order of the units. A cut subtracts
   * relu(weight × input + bias) from its unit's score. There may be none.
   */
  cuts: Matrix;
  forClasses?: ClassCalibration;
  forNumber?: NumberCalibration;
  mean: Float64Array;
  scale: Float64Array;
  /** These four add inputs after the features, in this order. A flag is 1 where its feature has a gap. */
  flagged: number[];
  untransformed: UntransformedInput[];
  calendars: Calendar[];
  levelStatistics: LevelStatistics[];
  /** The network sees each input only within these. */
  bounds: { lowest: Float64Array; highest: Float64Array };
  extrapolation: Extrapolation;
  /** Without it, nothing is averaged over gaps. */
  background?: Background;
}

/** Each error is the share of wrong classes, or the root mean square error. */
export interface PredictorValidation<L extends Label = Label> extends SplitReport {
  error: number;
  /** The error of always guessing the commonest class, or the mean. */
  baseline: number;
  /** The error of a ridge or logistic regression on the untransformed columns. */
  linear: number;
  /** Whether the model clearly beats guessing, by squared error or log loss. */
  hasSkill: boolean;
  /** The rows that were held out, ascending. The next three have an entry for each. */
  rows: number[];
  predictions: L[];
  actual: L[];
  /** For classes: one column for each of the model's `classes`. */
  probabilities?: Matrix;
  logLoss?: number;
  /** For two classes, if both were held out: the area under the ROC curve. */
  auc?: number;
  /** For a number: the share of the rows that lay in their intervals. */
  coverage?: number;
}

export interface ColumnImportance {
  column: string;
  /** The shares sum to 1, unless no column helps. */
  share: number;
}

export interface PredictorFit<L extends Label = Label> {
  model: Predictor<L>;
  validation: PredictorValidation<L>;
  /** Best first. */
  importance: ColumnImportance[];
  stopReason: 'converged' | 'stopped';
}

export interface PredictOptions extends TableOptions {
  /** The probability from which the second of two classes is chosen. Default: the likelier class is. */
  threshold?: number;
}

export interface PredictedClasses<L extends Label = Label> {
  labels: L[];
  /** One column for each of the model's `classes`. */
  probabilities: Matrix;
}

export interface PredictedNumbers {
  /** Means, so that they can be added up. */
  values: Float64Array;
  /** Nine in ten true values lie between these. */
  lower: Float64Array;
  upper: Float64Array;
}

/** Test for `labels` or `values` to know which it is. */
export type Predicted<L extends Label = Label> = (
  | (PredictedClasses<L> & { [Key in keyof PredictedNumbers]?: undefined })
  | (PredictedNumbers & { [Key in keyof PredictedClasses]?: undefined })
) & {
  /** For each row, the columns whose cell is missing, an unseen level or out of range. */
  unfamiliar: string[][];
};

export interface ExplainPredictionOptions<L extends Label = Label> extends TableOptions {
  /** The class whose probability is explained. Default: the last. */
  class?: L;
}

export interface Contributions {
  /** The prediction for a row of which nothing is known. */
  base: number;
  columns: string[];
  /** One column for each of `columns`. With the `base`, a row adds up to its number or probability. */
  values: Matrix;
}

export interface Effect {
  /** Up to 32 of the column's numbers, ascending, or of its levels. A date is in milliseconds since 1970. */
  points: Label[];
  /** The mean number or probability, if every row had that value. */
  values: Float64Array;
}
