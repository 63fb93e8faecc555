// The functions of src/bindings/predictor.cpp, predictor_inspection.cpp and predictor_training.cpp.

import type { CoreHoldOut } from '../folds/options.js';
import type { Reply, Trainer } from '../reply.js';
import type { Transform } from '../schema/types.js';
import type { CoreEncoderOptions, NativeTable } from '../table/native.js';
import type { Matrix } from '../types.js';
import type {
  Calendar,
  Contributions,
  PredictedNumbers,
  Predictor,
  PredictorFit,
  PredictorProgress,
  PredictorValidation,
} from './types.js';

interface CorePredictorTarget {
  /** A class's number, or a value. */
  values: Float64Array;
  /** 0 for a number. */
  classes: number;
  transform?: Transform;
  isTransformInferred?: boolean;
  holdOut: CoreHoldOut;
  seed?: number;
}

export interface CorePredictorFit extends Pick<PredictorFit, 'stopReason'> {
  model: Omit<Predictor, 'kind' | 'task' | 'target' | 'classes'>;
  validation: Omit<PredictorValidation<number>, 'actual' | 'by' | 'groupedBy'>;
  /** Each column's share. */
  importance: number[];
}

export interface CoreAnswers extends PredictedNumbers {
  labels: Int32Array;
  probabilities: Matrix;
  /** Each cell's row and column, row by row. */
  unfamiliar: { rows: Int32Array; columns: Int32Array };
}

export interface PredictorNative {
  /** The number of inputs that a cycle gives. */
  cycleInputs(cycle: Calendar['cycles'][number]): number;
  predictorRows(model: Predictor, x: NativeTable): Reply<Matrix>;
  predict(model: Predictor, x: NativeTable): Reply<CoreAnswers>;
  contributions(
    model: Predictor,
    x: NativeTable,
    players: number[],
    classIndex: number,
  ): Reply<Omit<Contributions, 'columns'>>;
  effect(
    model: Predictor,
    x: NativeTable,
    column: number,
    classIndex: number,
  ): Reply<{ points: Float64Array; values: Float64Array }>;
}

export interface PredictorTrainingNative {
  predictorTrainer(
    x: NativeTable,
    target: CorePredictorTarget,
    options: CoreEncoderOptions,
  ): Reply<Trainer<PredictorProgress, CorePredictorFit>>;
}
