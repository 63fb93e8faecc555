import type { Transform } from '../schema/types.js';
import type { EncodingOptions, Label, Matrix, ModelBase, ProgressOptions } from '../types.js';

export type Task = 'classes' | 'number';

/** A column of the table, by its name or number; or a list with an entry for each row. */
export type ColumnOrList<Entry> = string | number | ArrayLike<Entry | null | undefined>;

export interface PredictorProgress {
  /** From 1 to `steps`. */
  step: number;
  steps: number;
}

export interface FitPredictorOptions extends EncodingOptions, ProgressOptions<PredictorProgress> {
  /** Default: classes for text, booleans, two values, and ten or fewer whole numbers that repeat. */
  task?: Task;
  /** Rows that are equal in it stay together in validation. It is never a feature. */
  groups?: ColumnOrList<Label | bigint | Date>;
  /** An integer from 0 to 2^32 − 1. Default: 0. */
  seed?: number;
}

export interface ClassCalibration {
  /** Divides the scores, before their softmax. */
  temperature: number;
  /** The share of the probability that is then spread evenly over the classes. */
  smoothing: number;
}

export interface NumberCalibration {
  /** A score s stands for `mean` + `scale` × s, which the inverse of any `transform` brings to the target's units. */
  mean: number;
  scale: number;
  transform?: Transform;
  /** Added to a score for its value, but not for its interval. It moves a logarithm's median towards the mean. */
  lift: number;
  /** No predicted value lies outside these. */
  lowest: number;
  highest: number;
  /** A second network, whose score is how far a row's expected error is above the average, as a share of it. */
  spread: Matrix[];
  /** The interval's half-width, in scores, for a row with the average error. */
  reach: number;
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
  forClasses?: ClassCalibration;
  forNumber?: NumberCalibration;
  mean: Float64Array;
  scale: Float64Array;
  /** Each encoded feature is held within these. */
  bounds: { lowest: Float64Array; highest: Float64Array };
  /** Each of these features adds an input after the last feature, which is 1 where it has a gap. */
  flagged: number[];
}

/** Each error is the share of wrong classes, or the root mean square error. */
export interface PredictorValidation<L extends Label = Label> {
  error: number;
  /** The error of always guessing the commonest class, or the mean. */
  baseline: number;
  /** The error of a ridge regression, or a logistic one. */
  linear: number;
  /** The rows that were held aside, ascending. The next two lists have an entry for each. */
  rows: number[];
  predictions: L[];
  actual: L[];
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

export interface PredictedClasses<L extends Label = Label> {
  labels: L[];
  /** One column for each of the model's `classes`. */
  probabilities: Matrix;
}

export interface PredictedNumbers {
  values: Float64Array;
  /** Nine in ten true values lie between these. */
  lower: Float64Array;
  upper: Float64Array;
}

/** Test for `labels` or `values` to know which it is. */
export type Predicted<L extends Label = Label> =
  | (PredictedClasses<L> & { [Key in keyof PredictedNumbers]?: undefined })
  | (PredictedNumbers & { [Key in keyof PredictedClasses]?: undefined });
