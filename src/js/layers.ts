// Hands a model's weights to another framework, as dense layers over the rows that `encode` gives.

import { InitlabError } from './errors.js';
import { isRecord, oneOf, refuse } from './input/checks.js';
import { centresRows } from './input/model.js';
import { hiddenCount, scoringNetwork } from './network/design.js';
import type { Activation, Network } from './network/types.js';
import { perceptronModel } from './perceptron/model.js';
import type { Perceptron } from './perceptron/types.js';
import { denseLayersOf } from './predictor/layers.js';
import type { Predictor } from './predictor/types.js';
import { toRows } from './rows.js';
import type { Matrix } from './types.js';

/** A dense layer as Keras and TensorFlow.js hold it. PyTorch's weight is the kernel's transpose. */
export interface Layer {
  /** Row-major, with a row for each input. */
  kernel: Float32Array;
  shape: [inputs: number, units: number];
  bias: Float32Array;
  activation: Activation;
}

interface Unit {
  weights: number[];
  bias: number;
}

function unitsOf(layer: Matrix): Unit[] {
  return toRows(layer).map((row) => ({ weights: row.slice(0, -1), bias: row[row.length - 1] }));
}

/** A classifier keeps its first layer in the table's own units. This has the same scores on encoded rows. */
function inEncodedUnits(layer: Matrix, model: Perceptron | Network): Unit[] {
  const { mean, scale } = model;
  if (!centresRows(model) || !mean || !scale) return unitsOf(layer);
  return unitsOf(layer).map(({ weights, bias }) => ({
    weights: weights.map((weight, feature) => weight * scale[feature]),
    bias: weights.reduce((sum, weight, feature) => sum + weight * mean[feature], bias),
  }));
}

function denseLayer(units: Unit[], activation: Activation): Layer {
  const inputs = units[0].weights.length;
  const kernel = new Float32Array(inputs * units.length).map(
    (_, at) => units[at % units.length].weights[Math.floor(at / units.length)],
  );
  const bias = Float32Array.from(units, (unit) => unit.bias);
  if (!kernel.every(Number.isFinite) || !bias.every(Number.isFinite)) {
    throw new InitlabError(
      'out-of-range',
      'the model has a weight beyond single precision, about 3.4e38; bring the target and the columns nearer to 1',
    );
  }
  return { kernel, shape: [inputs, units.length], bias, activation };
}

function stack(layers: Unit[][], hidden: Activation): Layer[] {
  return layers.map((units, at) => denseLayer(units, at < layers.length - 1 ? hidden : 'linear'));
}

function networkLayers(network: Network): Layer[] {
  const { blocks, norm, layers, activation } = network;
  const obstacle = norm
    ? `norm '${norm}'`
    : blocks?.skip && blocks.count > 0
      ? 'blocks with skips'
      : undefined;
  if (obstacle) {
    throw new InitlabError(
      'invalid-model',
      `the network has ${obstacle}, which a list of dense layers cannot express`,
    );
  }
  const hidden = hiddenCount(network);
  return layers.map((layer, at) => {
    const endsBlock = at > hidden && (at - hidden) % 2 === 1;
    const units = at === 0 ? inEncodedUnits(layer, network) : unitsOf(layer);
    return denseLayer(units, endsBlock || at === layers.length - 1 ? 'linear' : activation);
  });
}

/** The last layer is linear. It gives a classifier's scores, or a predictor's logits or number. */
export function toLayers(model: Perceptron | Network | Predictor): Layer[] {
  const code = 'invalid-model';
  if (!isRecord(model)) refuse(code, 'model', model, 'an object');
  const kind = oneOf('perceptron', 'network', 'predictor')(model.kind, 'model.kind', code);
  if (kind === 'perceptron') {
    const perceptron = perceptronModel(model, 'model', code);
    return stack([inEncodedUnits(perceptron.weights, perceptron)], 'linear');
  }
  if (kind === 'network') return networkLayers(scoringNetwork(model, 'model', code));
  return stack(denseLayersOf(model).map(unitsOf), 'relu');
}
