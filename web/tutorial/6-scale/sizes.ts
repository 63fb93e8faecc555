import type { LayerInspection, NetworkInspection, Spread } from 'initlab';

export interface Signals {
  /** The output layer is left out. */
  layers: LayerInspection[];
  /** Each hidden layer's outputs and gradients, as their root mean square. */
  outputs: number[];
  gradients: number[];
  /** What each is multiplied by between the hidden layer where it sets out and the one where it arrives. */
  forward: number;
  backward: number;
}

const rootMeanSquare = ({ mean, deviation }: Spread): number => Math.hypot(mean, deviation);

export function signalsOf(inspection: NetworkInspection): Signals {
  const layers = inspection.layers.slice(0, -1);
  const outputs = layers.map(({ activations }) => rootMeanSquare(activations));
  const gradients = layers.map((layer) => rootMeanSquare(layer.gradients));
  const last = layers.length - 1;
  return {
    layers,
    outputs,
    gradients,
    forward: outputs[last] / outputs[0],
    backward: gradients[0] / gradients[last],
  };
}

/** A ratio in words, to two figures. */
export function factor(ratio: number): string {
  const times = Math.max(ratio, 1 / ratio).toLocaleString('en', { maximumSignificantDigits: 2 });
  return times === '1' ? 'the same size' : `${times} times ${ratio > 1 ? 'larger' : 'smaller'}`;
}
