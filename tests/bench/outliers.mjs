// The ROC AUC of `outliers` among the fitted rows, beside scikit-learn's detectors, on tables with one class thinned out.

import { mean } from 'd3-array';
import { load } from '../../dist/index.js';
import { areaUnderRoc, thinned } from '../support/outliers.mjs';
import { real, reshuffled } from '../support/real.mjs';
import { publicTable, tableNames } from './public-tables.mjs';
import { askPeers, printScores } from './sklearn-queries.mjs';

const MOST_ORDINARY_ROWS = 1000;
const SHUFFLES = [1, 2, 3];
/** A table's classes are thinned in turn, to these shares of its rows. */
const SHARES = [0.02, 0.05, 0.035];
/** A target with more values than this is a quantity. */
const MOST_CLASSES = 30;

function publicClasses(name) {
  const { x, targets } = publicTable(name);
  return new Set(targets).size <= MOST_CLASSES ? [[name, { x, labels: targets }]] : [];
}

function realClasses(name) {
  const { x, labels } = real[name]();
  return [name, { x: x.map((row) => ({ ...row })), labels }];
}

const tables = [
  ...tableNames().flatMap(publicClasses),
  ...['iris', 'wine', 'cancer', 'digits'].map(realClasses),
];
const lab = await load();

const results = tables.map(([name, table]) => {
  const cases = SHUFFLES.flatMap((seed) => {
    const shuffled = reshuffled(table, seed);
    const classes = [...new Set(shuffled.labels)].slice(0, SHARES.length);
    return classes.map((label, index) => thinned(shuffled, label, SHARES[index], MOST_ORDINARY_ROWS));
  });
  const peers = askPeers(
    'outliers',
    cases.map(({ x }) => x),
  );
  const answers = cases.map(({ x }, index) => ({
    initlab: lab.outliers(lab.fitGtm(x).model, x).scores,
    ...peers[index],
  }));
  const meanArea = (method) => mean(cases, ({ isOdd }, index) => areaUnderRoc(answers[index][method], isOdd));
  return {
    name,
    scores: Object.fromEntries(Object.keys(answers[0]).map((method) => [method, meanArea(method)])),
  };
});
printScores('ROC AUC of outliers among the fitted rows', results);
