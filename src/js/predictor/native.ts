// The functions of src/bindings/predictor.cpp.

import type { Reply, Trainer } from '../reply.js';
import type { Transform } from '../schema/types.js';
import type { CoreEncoderOptions, NativeTable } from '../table/native.js';
import type { Matrix } from '../types.js';
import type {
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
  groups?: Int32Array;
  seed?: number;
}

export interface CorePredictorFit extends Pick<PredictorFit, 'stopReason'> {
  model: Omit<Predictor, 'kind' | 'task' | 'target' | 'classes'>;
  /** `importance` has each column's share. */
  validation: Omit<PredictorValidation<number>, 'actual'> & { importance: number[] };
}

export interface PredictorNative {
  predictorTrainer(
    x: NativeTable,
    target: CorePredictorTarget,
    options: CoreEncoderOptions,
  ): Reply<Trainer<PredictorProgress, CorePredictorFit>>;
  predictorRows(model: Predictor, x: NativeTable): Reply<Matrix>;
  predict(
    model: Predictor,
    x: NativeTable,
  ): Reply<PredictedNumbers & { labels: Int32Array; probabilities: Matrix }>;
}
