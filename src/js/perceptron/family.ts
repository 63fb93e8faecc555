import type { Family, Methods } from '../family.js';
import { compareInitializers } from './compare.js';
import type { PerceptronLab } from './lab.js';
import type { PerceptronNative } from './native.js';
import { initializeWeights, initPerceptron, perceptronFrom } from './start.js';
import { perceptronStarts } from './starts.js';
import { trainPerceptron } from './train.js';
import type { Perceptron } from './types.js';

const methods: Methods<PerceptronLab<'here'>, PerceptronNative> = {
  initializeWeights,
  initPerceptron,
  perceptronFrom,
  trainPerceptron,
  compareInitializers,
};

export const perceptronFamily: Family<Perceptron, PerceptronNative> = { ...perceptronStarts, methods };
