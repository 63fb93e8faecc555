// The last layer of a network, found in one step: it is Fisher's start on the hidden units' outputs.

import { type InitPerceptronOptions, type Matrix, toRows } from 'initlab';
import { literal } from '../../elements/program.js';

export const FISHER: InitPerceptronOptions = { method: 'fisher', standardize: false };

/** Each row as the last layer sees it. A unit's bias is its last weight. */
export function hiddenOutputs(layer: Matrix, rows: number[][]): number[][] {
  const units = toRows(layer);
  return rows.map((row) =>
    units.map((unit) => {
      let score = unit[row.length];
      for (let column = 0; column < row.length; column++) score += unit[column] * row[column];
      return Math.tanh(score);
    }),
  );
}

/** The lines of a program that give `solved` from `pairs`, its first layer `hidden`, and the named rows and labels. */
export function solvingLines(rows: string, labels: string): string {
  return `const output = (unit, row) => Math.tanh(row.reduce((sum, cell, i) => sum + unit[i] * cell, unit.at(-1)));
const units = toRows(hidden);
const outputs = ${rows}.map((row) => units.map((unit) => output(unit, row)));
const last = lab.initPerceptron(outputs, ${labels}, ${literal(FISHER)});
const solved = { ...pairs, layers: [hidden, last.weights] };`;
}
