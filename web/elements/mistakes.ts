// How the figures of classifiers count their mistakes: on the page, in words and in their programs.

import type { Lab, Label, Network, Perceptron } from 'initlab';

export interface LabelledRows {
  rows: number[][];
  labels: Label[];
}

/** The indices of the misclassified rows. */
export function mistakesOf(lab: Lab, model: Perceptron | Network, { rows, labels }: LabelledRows): number[] {
  const guesses = lab.classify(model, rows);
  return [...labels.keys()].filter((row) => guesses[row] !== labels[row]);
}

export function shareWrong(guesses: Label[], labels: Label[]): number {
  return guesses.filter((guess, row) => guess !== labels[row]).length / labels.length;
}

export function tally({ mistakes }: { mistakes: number[] }, total: number): string {
  return `${mistakes.length} of ${total} wrong`;
}

/** The line of a program that gives `wrong` from `model`, `x` and `labels`. */
export const MISTAKES_LINE =
  'const wrong = lab.classify(model, x).filter((guess, i) => guess !== labels[i]);';
