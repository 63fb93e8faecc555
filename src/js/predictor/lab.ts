import type { Options, Result, Side } from '../side.js';
import type { Label, Table, TableOptions } from '../types.js';
import type { ColumnOrList, FitPredictorOptions, Predicted, Predictor, PredictorFit } from './types.js';

export interface PredictorLab<On extends Side> {
  /** Learns to predict a class or a number, and scores itself on rows held aside. Rows with no target are skipped. */
  fitPredictor<L extends Label = Label>(
    x: Table,
    target: ColumnOrList<L>,
    options?: Options<On, FitPredictorOptions>,
  ): Result<On, PredictorFit<L>>;
  /** Each row's class and the probabilities of all, or its number and a 90% interval. */
  predict<L extends Label>(
    model: Predictor<L>,
    x: Table,
    options?: Options<On, TableOptions>,
  ): Result<On, Predicted<L>>;
}
