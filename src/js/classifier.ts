// The questions that a perceptron and a network both answer.

import type { Call } from './call.js';
import { isRecord, oneOf, refuse } from './input/checks.js';
import { readTableOptions } from './input/options.js';
import { unwrap } from './native.js';
import { featureCount, networkModel } from './network/model.js';
import type { Network } from './network/types.js';
import { perceptronModel } from './perceptron/model.js';
import type { Perceptron } from './perceptron/types.js';
import { copyRowsFor, type ModelAndRows } from './table/copy.js';
import type { Label, Matrix } from './types.js';

const CHECKS = { perceptron: perceptronModel, network: networkModel };

function withRows(
  call: Call,
  given: unknown,
  x: unknown,
  options: unknown,
): ModelAndRows<Perceptron | Network> {
  if (!isRecord(given)) refuse('invalid-model', 'model', given, 'an object');
  const kind = oneOf('perceptron', 'network')(given.kind, 'model.kind', 'invalid-model');
  const model = CHECKS[kind](given, 'model', 'invalid-model');
  const features = model.kind === 'network' ? featureCount(model) : model.weights.cols - 1;
  return copyRowsFor(call, model, features, x, readTableOptions(options));
}

export function score(call: Call, given: unknown, x: unknown, options?: unknown): Matrix {
  const { model, table } = withRows(call, given, x, options);
  return unwrap(
    model.kind === 'network' ? call.native.scoreNetwork(model, table) : call.native.score(model, table),
  );
}

export function classify(call: Call, given: unknown, x: unknown, options?: unknown): Label[] {
  const { model, table } = withRows(call, given, x, options);
  const codes =
    model.kind === 'network' ? call.native.classifyNetwork(model, table) : call.native.classify(model, table);
  return Array.from(unwrap(codes), (code) => model.classes[code]);
}
