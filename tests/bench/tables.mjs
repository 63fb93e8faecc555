// What the inferred schema is worth: each model's errors with it, and with every column simply standardised.

import { median, quantile, range } from 'd3-array';
import { load, toRows } from '../../dist/index.js';
import { neighbourErrors } from '../support/quality.mjs';
import { generator } from '../support/real.mjs';
import { publicTable, tableNames } from './public-tables.mjs';

const SPLITS = 5;
const MOST_ROWS = 1500;
const MOST_CLASSES = 26;
const TRAINING_SHARE = 0.7;

const lab = await load();

/** A quantity is cut into thirds. */
function classesOf(targets) {
  if (new Set(targets).size <= MOST_CLASSES) return targets;
  const cuts = [quantile(targets, 1 / 3), quantile(targets, 2 / 3)];
  return targets.map((target) => cuts.filter((cut) => target > cut).length);
}

function errorsOnSplit(records, classes, seed, options) {
  const { uniform } = generator(seed);
  const keys = records.map(uniform);
  const rows = range(records.length)
    .sort((a, b) => keys[a] - keys[b])
    .slice(0, MOST_ROWS);
  const x = rows.map((row) => records[row]);
  const labels = rows.map((row) => classes[row]);
  const count = Math.round(TRAINING_SHARE * x.length);
  const known = [x.slice(0, count), labels.slice(0, count)];
  const heldOutError = ({ model }) =>
    lab.classify(model, x.slice(count)).filter((label, i) => label !== labels[count + i]).length /
    (x.length - count);
  const { positions } = lab.project(lab.fitGtm(x, options).model, x);
  return [
    neighbourErrors(toRows(positions), labels) / x.length,
    heldOutError(lab.trainPerceptron(lab.initPerceptron(...known, { ...options, seed }), ...known)),
    heldOutError(lab.trainNetwork(lab.initNetwork(...known, { ...options, seed }), ...known)),
  ];
}

function medians(lists) {
  return lists[0].map((_, i) => median(lists, (list) => list[i]));
}

function printRow(name, errors) {
  const cells = range(3).map((i) => `${(100 * errors[i]).toFixed(1)} (${(100 * errors[i + 3]).toFixed(1)})`);
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

console.log(
  '| Errors %, by default (with `standardize: true`) | Map | Perceptron | Network |\n|---|--:|--:|--:|',
);
const all = tableNames().map((name) => {
  const { x, targets } = publicTable(name);
  const classes = classesOf(targets);
  const errors = medians(
    range(1, SPLITS + 1).map((seed) =>
      [{}, { standardize: true }].flatMap((options) => errorsOnSplit(x, classes, seed, options)),
    ),
  );
  printRow(name, errors);
  return errors;
});
printRow('Median', medians(all));
