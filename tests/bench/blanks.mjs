// Blanks the most important column of each public table in the new rows alone, and sets the loss beside that of a
// predictor that was fitted without the column. Usage: npm run bench -- blanks [table].

import { load } from '../../dist/index.js';
import { geometricMean, mean } from '../support/averages.mjs';
import { shuffled } from '../support/real.mjs';
import { printRow } from './measure.mjs';
import { publicTable, tableNames } from './public-tables.mjs';

const MOST_ROWS = 2000;

const lab = await load();

/** The loss is the root mean square error, or the log loss. */
function score(model, x, y) {
  const { values, lower, upper, probabilities } = lab.predict(model, x);
  if (values) {
    return {
      loss: Math.sqrt(mean(y.map((truth, row) => (values[row] - truth) ** 2))),
      coverage: mean(y.map((truth, row) => lower[row] <= truth && truth <= upper[row])),
    };
  }
  const chanceOf = (truth, row) =>
    probabilities.data[row * probabilities.cols + model.classes.indexOf(truth)];
  return {
    loss: mean(
      y.flatMap((truth, row) => (model.classes.includes(truth) ? -Math.log(chanceOf(truth, row)) : [])),
    ),
  };
}

const [only = ''] = process.argv.slice(2);
console.log("| Table | Column | Loss over the refit's | In the 90% interval |");
console.log('|---|---|--:|--:|');
const ratios = tableNames()
  .filter((name) => name.includes(only))
  .map((name) => {
    const table = publicTable(name);
    const [x, y] = [table.x, table.targets].map((list) => shuffled(list, 1).slice(0, MOST_ROWS));
    const count = Math.floor(0.7 * y.length);
    const fitTo = (rows) => lab.fitPredictor(rows.slice(0, count), y.slice(0, count));
    const { model, importance } = fitTo(x);
    const [{ column }] = importance;
    const refit = fitTo(x.map(({ [column]: _, ...rest }) => rest)).model;
    const blanked = x.slice(count).map((row) => ({ ...row, [column]: null }));
    const [own, peer] = [model, refit].map((fitted) => score(fitted, blanked, y.slice(count)));
    const coverage = own.coverage === undefined ? '' : `${Math.round(100 * own.coverage)}%`;
    printRow(name, column, own.loss / peer.loss, coverage);
    return own.loss / peer.loss;
  });
console.log(`\nLoss over the refit's, geometric mean: ${geometricMean(ratios).toFixed(2)} (at most 1.2)`);
