import type { Family, Methods } from '../family.js';
import { unwrap } from '../reply.js';
import { compareInitializers } from './compare.js';
import type { PerceptronLab } from './lab.js';
import { featureCount, perceptronModel } from './model.js';
import type { PerceptronNative } from './native.js';
import { initializeWeights, initPerceptron, perceptronFrom } from './start.js';
import { trainPerceptron } from './train.js';
import type { Perceptron } from './types.js';

const methods: Methods<PerceptronLab<'here'>, PerceptronNative> = {
  initializeWeights,
  initPerceptron,
  perceptronFrom,
  trainPerceptron,
  compareInitializers,
};

export const perceptronFamily: Family<Perceptron, PerceptronNative> = {
  kind: 'perceptron',
  checkModel: perceptronModel,
  featureCount,
  methods,
  classifier: {
    score: ({ native }, model, x) => unwrap(native.score(model, x)),
    classify: ({ native }, model, x) =>
      Array.from(unwrap(native.classify(model, x)), (code) => model.classes[code]),
  },
};
