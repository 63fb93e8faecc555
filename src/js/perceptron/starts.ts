// The family without its training.

import type { Family } from '../family.js';
import { unwrap } from '../reply.js';
import { featureCount, perceptronModel } from './model.js';
import type { PerceptronNative } from './native.js';
import { initializeWeights, initPerceptron } from './start.js';
import type { Perceptron } from './types.js';

export const perceptronStarts: Family<Perceptron, PerceptronNative> = {
  kind: 'perceptron',
  checkModel: perceptronModel,
  featureCount,
  methods: { initializeWeights, initPerceptron },
  classifier: {
    score: ({ native }, model, x) => unwrap(native.score(model, x)),
    classify: ({ native }, model, x) =>
      Array.from(unwrap(native.classify(model, x)), (code) => model.classes[code]),
  },
};
