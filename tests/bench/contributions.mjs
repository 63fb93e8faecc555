// Sets `contributions` beside Shapley values that `predict` gives from many orders, with the table's own rows as the
// background. Usage: npm run bench -- contributions [table].

import { median } from 'd3-array';
import { load, toRows } from '../../dist/index.js';
import { shuffled } from '../support/real.mjs';
import { printRow } from './measure.mjs';
import { publicTable, tableNames } from './public-tables.mjs';

const MOST_ROWS = 2000;
/** The reference for a wider table would take minutes. */
const MOST_COLUMNS = 100;
const EXPLAINED_ROWS = 5;
/** The reference has an error of its own, which so many orders keep to about a tenth. */
const ORDERS = 1000;

const lab = await load();

function answersOf(model, rows) {
  const { values, probabilities } = lab.predict(model, rows);
  return values ?? toRows(probabilities).map((row) => row.at(-1));
}

function referenceFor(model, row, background) {
  const shares = new Map(model.columns.map((column) => [column, 0]));
  for (let number = 0; number < ORDERS; number++) {
    const order = shuffled(model.columns, number + 1);
    const path = [background[number % background.length]];
    for (const column of order) path.push({ ...path.at(-1), [column]: row[column] });
    const answers = answersOf(model, path);
    for (const [step, column] of order.entries())
      shares.set(column, shares.get(column) + (answers[step + 1] - answers[step]) / ORDERS);
  }
  return [...shares.values()];
}

const [only = ''] = process.argv.slice(2);
printRow('Table', 'Task', 'Error over the values’ size');
printRow('---', '---', '--:');
const errors = tableNames()
  .filter((name) => name.includes(only))
  .flatMap((name) => {
    const table = publicTable(name);
    if (Object.keys(table.x[0]).length > MOST_COLUMNS) return [];
    const [x, y] = [table.x, table.targets].map((list) => shuffled(list, 1).slice(0, MOST_ROWS));
    const { model } = lab.fitPredictor(x, y);
    const explained = x.filter((row) => !Object.values(row).includes(null)).slice(0, EXPLAINED_ROWS);
    const reference = explained.flatMap((row) => referenceFor(model, row, x));
    const { data } = lab.contributions(model, explained).values;
    const error = Math.hypot(...reference.map((share, at) => data[at] - share)) / Math.hypot(...reference);
    printRow(name, model.task, error);
    return error;
  });
console.log(`\nMedian: ${median(errors).toFixed(2)}. Worst: ${Math.max(...errors).toFixed(2)}.`);
