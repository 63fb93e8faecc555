// Runs and trains our layers in TensorFlow.js, by the manual's recipe.

import * as tf from '@tensorflow/tfjs';
import { toLayers } from 'initlab';

tf.enableProdMode();

export const tensorOf = ({ rows, cols, data }) => tf.tensor2d(Float32Array.from(data), [rows, cols]);

export function inTensorFlow(model) {
  const layers = toLayers(model).map(({ kernel, shape, bias, activation }) =>
    tf.layers.dense({
      inputShape: [shape[0]],
      units: shape[1],
      activation,
      weights: [tf.tensor(kernel, shape), tf.tensor(bias)],
    }),
  );
  return tf.sequential({ layers });
}

/** Trains in the order of the rows, so that a run can be repeated. */
export async function trainInTensorFlow(lab, start, x, labels, { optimizer, epochs }) {
  const network = inTensorFlow(start);
  const codes = labels.map((label) => start.classes.indexOf(label));
  const isBinary = start.classes.length === 2;
  const targets = isBinary ? tf.tensor2d(codes, [codes.length, 1]) : tf.oneHot(codes, start.classes.length);
  const loss = isBinary ? tf.losses.sigmoidCrossEntropy : tf.losses.softmaxCrossEntropy;
  network.compile({ optimizer, loss });
  await network.fit(tensorOf(lab.encode(start, x)), targets, { epochs, shuffle: false, verbose: 0 });
  return (rows) =>
    network
      .predict(tensorOf(lab.encode(start, rows)))
      .arraySync()
      .map((scores) => start.classes[isBinary ? Number(scores[0] > 0) : scores.indexOf(Math.max(...scores))]);
}
