import type { Family } from '../family.js';
import { unwrap } from '../reply.js';
import { contributions, effect } from './explain.js';
import { fitPredictor } from './fit.js';
import { checkCycles, predictorModel } from './model.js';
import type { PredictorNative, PredictorTrainingNative } from './native.js';
import { predict } from './predict.js';
import type { Predictor } from './types.js';

export const predictorFamily: Family<Predictor, PredictorNative & PredictorTrainingNative> = {
  kind: 'predictor',
  checkModel: predictorModel,
  featureCount: (model) => model.mean.length,
  methods: { fitPredictor, predict, contributions, effect },
  encode({ native }, model, x) {
    checkCycles(native, model);
    return unwrap(native.predictorRows(model, x));
  },
};
