import { Call, type Steps } from './call.js';
import { fitGtm, initGtm, trainGtm } from './gtm/fit.js';
import * as questions from './gtm/query.js';
import type { Lab } from './lab.js';
import type { Native } from './native.js';
import { pca } from './pca.js';
import { compareInitializers } from './perceptron/compare.js';
import { initializeWeights, initPerceptron, perceptronFrom } from './perceptron/start.js';
import { classify, score, trainPerceptron } from './perceptron/use.js';

export type MethodName = keyof Lab;

type Method<Result> = (call: Call, ...args: unknown[]) => Result | Steps<Result>;

const methods: { [Name in MethodName]: Method<ReturnType<Lab[Name]>> } = {
  initializeWeights,
  initPerceptron,
  perceptronFrom,
  trainPerceptron,
  score,
  classify,
  compareInitializers,
  pca,
  initGtm,
  trainGtm,
  fitGtm,
  ...questions,
};

export const METHOD_NAMES = Object.keys(methods) as MethodName[];

export function* execute(native: Native, name: MethodName, args: unknown[]): Steps<unknown> {
  const call = new Call(native);
  try {
    const result = methods[name](call, ...args);
    return 'next' in result ? yield* result : result;
  } finally {
    call.release();
  }
}
