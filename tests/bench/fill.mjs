// The error of `fill` beside scikit-learn's imputers, on tables with some of their cells hidden.

import { mean } from 'd3-array';
import { load } from '../../dist/index.js';
import { generator, reshuffled, vega } from '../support/real.mjs';
import { publicTable } from './public-tables.mjs';
import { askPeers, describeColumns, peerFeatures, printScores } from './sklearn-queries.mjs';

const HIDDEN_SHARE = 0.15;
const MOST_ROWS = 1500;

const without = (records, ...keys) =>
  records.map((record) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))));

/** IterativeImputer would take minutes over each of the public tables that have a hundred features or more. */
const PUBLIC_TABLES = [
  'BostonHousing',
  'LetterRecognition',
  'Ozone',
  'PimaIndiansDiabetes2',
  'Vehicle',
  'attrition',
  'concrete',
  'credit_data',
  'hpc_data',
  'mlc_churn',
  'wa_churn',
];

const TABLES = {
  ...Object.fromEntries(PUBLIC_TABLES.map((name) => [name, publicTable(name).x])),
  cars: without(vega('cars'), 'Name'),
  movies: without(vega('movies'), 'Title', 'Director', 'Distributor', 'Release Date'),
  penguins: vega('penguins'),
};

function hideCells(all) {
  const { uniform } = generator(2);
  const truth = reshuffled({ x: all, labels: all }, 1).x.slice(0, MOST_ROWS);
  const hide = ([key, cell]) => [key, uniform() < HIDDEN_SHARE ? null : cell];
  return { truth, holed: truth.map((record) => Object.fromEntries(Object.entries(record).map(hide))) };
}

/** The root mean square error of the hidden numbers, in deviations. `filled` is in the peers' features. */
function errorOf({ truth, holed }, filled) {
  const columns = describeColumns(holed);
  const isNumber = columns.flatMap(({ levels }) => levels?.map(() => false) ?? true);
  const [wanted, given] = [truth, holed].map((rows) => rows.flatMap((row) => peerFeatures(columns, row)));
  const isScored = (at) => given[at] === null && wanted[at] !== null && isNumber[at % isNumber.length];
  return Math.sqrt(mean(wanted, (cell, at) => (isScored(at) ? (filled[at] - cell) ** 2 : undefined)));
}

const lab = await load();

/** The numbers come from the matrix, as a table would round those of a whole column. */
function fillByMap(holed) {
  const { model } = lab.fitGtm(holed);
  const { cols, data } = lab.fill(model, holed);
  const columns = describeColumns(holed);
  return holed.flatMap((record, row) => {
    const numbers = model.features.map((name, feature) => [name, data[row * cols + feature]]);
    return peerFeatures(columns, { ...record, ...Object.fromEntries(numbers) });
  });
}

const cases = Object.values(TABLES).map(hideCells);
const peers = askPeers(
  'fill',
  cases.map(({ holed }) => holed),
);
const results = Object.keys(TABLES).map((name, index) => {
  const answers = Object.entries({ initlab: fillByMap(cases[index].holed), ...peers[index] });
  const scores = answers.map(([method, filled]) => [method, errorOf(cases[index], filled)]);
  return { name, scores: Object.fromEntries(scores) };
});
printScores('Error of a filled number, in deviations', results);
