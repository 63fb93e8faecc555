import type { InitNetworkOptions, Lab, Label, Network, NetworkMethod } from 'initlab';
import { literal, preamble } from '../program.js';
import type { NetworkValues } from './state.js';

/** One start's network, after the epochs that the figure has trained so far. */
export interface NetworkRun {
  method: NetworkMethod;
  start: Network;
  model: Network;
  /** The start's loss, then each epoch's. */
  losses: number[];
  /** The indices of the misclassified rows. */
  mistakes: number[];
  /** How many different hidden units there are. */
  distinct: number;
}

interface Labelled {
  rows: number[][];
  labels: Label[];
}

export interface NetworkResult extends Labelled {
  runs: NetworkRun[];
}

// Nothing that shapes a run is left to the package's defaults, because links must outlast them.
export const RULE = { rate: 0.1, batch: 8, shuffle: true };

type Shape = Pick<NetworkValues, 'units' | 'activation' | 'gain' | 'seed'>;

export function startOptions({ units, activation, gain, seed }: Shape): InitNetworkOptions {
  return { hidden: [units], activation, gain, standardize: true, seed };
}

/** The page gets a turn after training on about this many rows. */
const ROWS_AT_ONCE = 100_000;

/** Remembers how far one start has been trained, so that playing costs one epoch a frame. */
export class Trainer {
  #last: { key: string; run: NetworkRun } | undefined;

  async runTo(
    lab: Lab,
    { rows, labels }: Labelled,
    method: NetworkMethod,
    start: Network,
    epochs: number,
  ): Promise<NetworkRun> {
    const key = JSON.stringify([start, rows, labels]);
    const last = this.#last?.key === key && this.#last.run.model.epoch <= epochs ? this.#last.run : undefined;
    const losses = [...(last?.losses ?? [lab.inspectNetwork(start, rows, labels).loss])];
    let model = last?.model ?? start;
    while (model.epoch < epochs) {
      const maxEpochs = Math.min(epochs - model.epoch, Math.ceil(ROWS_AT_ONCE / rows.length));
      const training = lab.trainNetwork(model, rows, labels, { ...RULE, maxEpochs });
      model = training.model;
      if (training.stopReason === 'diverged') throw new Error(model.notices.at(-1));
      losses.push(...training.loss);
      if (model.epoch < epochs) await new Promise((resolve) => setTimeout(resolve));
    }
    const guesses = lab.classify(model, rows);
    const mistakes = [...labels.keys()].filter((row) => guesses[row] !== labels[row]);
    const [{ distinct }] = lab.inspectNetwork(model, rows, labels).layers;
    this.#last = { key, run: { method, start, model, losses, mistakes, distinct } };
    return this.#last.run;
  }
}

/** The lines of a program that train `start` and report on it. */
export function trainingLines(epochs: number): string[] {
  return [
    `const { model } = lab.trainNetwork(start, x, labels, { ...rule, maxEpochs: ${epochs} });`,
    'const wrong = lab.classify(model, x).filter((guess, i) => guess !== labels[i]);',
    'console.log(method, model.layers.map(toRows), wrong.length);',
  ];
}

export function networkProgram({ rows, labels }: NetworkResult, values: NetworkValues): string {
  const body = [
    'const start = lab.initNetwork(x, labels, { ...options, method });',
    ...trainingLines(values.epochs),
  ];
  return [
    preamble('load, toRows', { x: rows, labels, options: startOptions(values), rule: RULE }),
    `for (const method of ${literal(values.methods)}) {`,
    ...body.map((line) => `  ${line}`),
    '}',
  ].join('\n');
}
