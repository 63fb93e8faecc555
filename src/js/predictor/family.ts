import type { Family } from '../family.js';
import { unwrap } from '../reply.js';
import { fitPredictor } from './fit.js';
import { predictorModel } from './model.js';
import type { PredictorNative } from './native.js';
import type { Predicted, Predictor } from './types.js';

export const predictorFamily: Family<Predictor, PredictorNative> = {
  kind: 'predictor',
  checkModel: predictorModel,
  featureCount: (model) => model.mean.length,
  methods: { fitPredictor },
  encode: ({ native }, model, x) => unwrap(native.predictorRows(model, x)),
  predict({ native }, model, x): Predicted {
    const { labels, probabilities, values, lower, upper } = unwrap(native.predict(model, x));
    const { classes } = model;
    return classes
      ? { labels: Array.from(labels, (code) => classes[code]), probabilities }
      : { values, lower, upper };
  },
};
