import {
  type Lab,
  type Label,
  type Perceptron,
  type PerceptronMethod,
  type TrainPerceptronOptions,
  toRows,
} from 'initlab';
import type { Subset } from '../data/subset.js';
import { literal, preamble } from '../program.js';
import { MOST_UPDATES, type PerceptronValues, SPREAD_SEEDS } from './state.js';

export interface Separator {
  /** Bias last. */
  weights: number[];
  /** The indices of the misclassified rows. */
  mistakes: number[];
}

/** One method's line, after the updates that the figure has made so far. */
export interface PerceptronRun extends Separator {
  method: PerceptronMethod;
  start: number[];
  /** The points that the start bisected, negative class first. */
  anchors: number[][];
  updates: number;
  converged: boolean;
  lastUpdate?: { row: number; before: number[] };
  /** With `spread`: the starts for the next seeds. */
  spread: Separator[];
  notices: string[];
}

export interface PerceptronResult {
  rows: number[][];
  labels: Label[];
  runs: PerceptronRun[];
}

export function separatorOf(lab: Lab, model: Perceptron, rows: number[][], labels: Label[]): Separator {
  const guesses = lab.classify(model, rows);
  const mistakes = [...labels.keys()].filter((row) => guesses[row] !== labels[row]);
  return { weights: [...model.weights.data], mistakes };
}

/** Every epoch but the last makes an update, so the limit on updates is the one that binds. */
const limitsFor = (maxUpdates: number): TrainPerceptronOptions => ({
  maxUpdates,
  maxEpochs: MOST_UPDATES,
  keep: 'last',
});

export function runMethod(
  lab: Lab,
  method: PerceptronMethod,
  { rows, labels }: Subset,
  values: PerceptronValues,
): PerceptronRun {
  const startFrom = (seed: number): Perceptron =>
    lab.initPerceptron(rows, labels, { method, seed, standardize: values.standardize });
  const start = startFrom(values.seed);
  const train = (from: Perceptron, count: number) =>
    lab.trainPerceptron(from, rows, labels, limitsFor(count));
  const trained = values.updates > 0 ? train(start, values.updates) : undefined;
  const { model = start, updates = 0, lastRow = null } = trained ?? {};
  const before = updates > 1 ? train(start, updates - 1).model : start;
  const otherSeeds = Array.from(
    { length: values.spread ? SPREAD_SEEDS : 0 },
    (_, index) => values.seed + index + 1,
  );
  return {
    method,
    ...separatorOf(lab, model, rows, labels),
    start: [...start.weights.data],
    anchors: start.anchors ? toRows(start.anchors) : [],
    updates,
    converged: train(model, 1).updates === 0,
    lastUpdate: lastRow === null ? undefined : { row: lastRow, before: [...before.weights.data] },
    spread: otherSeeds.map((seed) => separatorOf(lab, startFrom(seed % 2 ** 32), rows, labels)),
    notices: start.notices,
  };
}

export function perceptronProgram({ rows, labels }: PerceptronResult, values: PerceptronValues): string {
  const { methods, seed, spread, standardize, updates } = values;
  const init = (seedText: string): string =>
    `lab.initPerceptron(x, labels, { method, seed: ${seedText}, standardize: ${standardize} })`;
  const body =
    updates === 0
      ? [`const model = ${init(String(seed))};`]
      : [
          `const start = ${init(String(seed))};`,
          ...`const limits = ${literal(limitsFor(updates))};`.split('\n'),
          'const { model } = lab.trainPerceptron(start, x, labels, limits);',
        ];
  body.push(
    'const wrong = lab.classify(model, x).filter((guess, i) => guess !== labels[i]);',
    'console.log(method, [...model.weights.data], wrong.length);',
  );
  if (spread) {
    body.push(
      `for (let next = 1; next <= ${SPREAD_SEEDS}; next++) {`,
      `  const other = ${init(`(${seed} + next) % 2 ** 32`)};`,
      '  console.log([...other.weights.data]);',
      '}',
    );
  }
  const loop = [`for (const method of ${literal(methods)}) {`, ...body.map((line) => `  ${line}`), '}'];
  return [preamble('load', { x: rows, labels }), ...loop].join('\n');
}
