// Predicts each of several months of real dated tables from the rows before it, with no options, and sets the true
// error beside the claimed one. Usage: npm run bench -- future [table].

import { readFileSync } from 'node:fs';
import { median } from 'd3-array';
import Papa from 'papaparse';
import { load } from '../../dist/index.js';
import { mean } from '../support/averages.mjs';
import { vega } from '../support/real.mjs';
import { printRow } from './measure.mjs';
import { publicTable } from './public-tables.mjs';

/** Of a longer past, rows are taken at even steps. */
const MOST_ROWS = 3000;

const lab = await load();

function vegaCsv(name) {
  const text = readFileSync(
    new URL(`../../node_modules/vega-datasets/data/${name}.csv`, import.meta.url),
    'utf8',
  );
  return Papa.parse(text.trim(), { header: true, dynamicTyping: true }).data;
}

function fromR(name, dateColumn) {
  const { x, targets } = publicTable(name, 'dated-tables');
  return x.map(({ [dateColumn]: date, ...row }, at) => ({ date, ...row, y: targets[at] }));
}

/** Each table's rows have a `date` in ISO text and a target `y`. Then come the months to predict. */
const TABLES = {
  'Chicago train riders': [
    () => fromR('Chicago', 'date').filter(({ date }) => date >= '2010'),
    ['2015-09', '2015-12', '2016-02', '2016-04', '2016-07'],
  ],
  'Hotel prices': [
    () => fromR('hotel_rates', 'arrival_date'),
    ['2017-02', '2017-04', '2017-06', '2017-07', '2017-08'],
  ],
  'New York temperature': [
    () =>
      vegaCsv('weather')
        .filter(({ location }) => location === 'New York')
        .map(({ date, precipitation, wind, temp_max }) => ({ date, precipitation, wind, y: temp_max })),
    ['2015-02', '2015-04', '2015-07', '2015-10', '2015-12'],
  ],
  'S&P 500 volume': [
    () =>
      vegaCsv('sp500-2000')
        .filter(({ date }) => date >= '2013')
        .map(({ date, high, low, volume }) => ({ date, swing: (high - low) / low, y: volume })),
    ['2019-03', '2019-06', '2019-09', '2019-12', '2020-03'],
  ],
  'Unemployment by industry': [
    () => vega('unemployment-across-industries').map(({ date, series, rate }) => ({ date, series, y: rate })),
    ['2006-03', '2006-11', '2007-07', '2008-03', '2008-12'],
  ],
  'Speed at a bird strike': [
    () =>
      vegaCsv('birdstrikes')
        .map((row) => ({
          date: row['Flight Date'],
          aircraft: row['Aircraft Make Model'],
          phase: row['Phase of flight'],
          size: row['Wildlife Size'],
          y: row['Speed IAS in knots'],
        }))
        .filter(({ y }) => y !== null),
    ['2001-05', '2001-08', '2001-10', '2002-03', '2002-06'],
  ],
  'Home goals in football': [
    () =>
      vega('football')
        .map(({ date, home_team, away_team, home_score }) => ({ date, home_team, away_team, y: home_score }))
        .filter(({ y }) => y !== null),
    ['2016-09', '2016-11', '2017-02', '2017-04', '2017-05'],
  ],
};

function predictMonth(rows, month) {
  const past = rows.filter(({ date }) => date < month);
  const step = Math.ceil(past.length / MOST_ROWS);
  const { model, validation } = lab.fitPredictor(
    past.filter((_, at) => at % step === 0),
    'y',
    { task: 'number' },
  );
  const fresh = rows.filter(({ date }) => date.startsWith(month));
  const { values, lower, upper } = lab.predict(model, fresh);
  return {
    claimed: validation.error,
    error: Math.sqrt(mean(fresh.map(({ y }, at) => (y - values[at]) ** 2))),
    coverage: mean(fresh.map(({ y }, at) => lower[at] <= y && y <= upper[at])),
  };
}

const [only = ''] = process.argv.slice(2);
const percent = (share) => `${Math.round(100 * share)}%`;
const ratioOf = ({ error, claimed }) => error / claimed;
const coverageOf = ({ coverage }) => coverage;

console.log('| Table | Month | Claimed error | True error | Ratio | In the 90% interval |');
console.log('|---|---|--:|--:|--:|--:|');
const results = Object.entries(TABLES)
  .filter(([name]) => name.includes(only))
  .flatMap(([name, [read, months]]) => {
    const rows = read();
    return months.map((month) => {
      const result = predictMonth(rows, month);
      const errors = [result.claimed, result.error].map((error) => Number(error.toPrecision(3)));
      printRow(name, month, ...errors.map(String), ratioOf(result), percent(result.coverage));
      return result;
    });
  });
console.log(
  `\nThe median month's true error over the claimed one: ${median(results, ratioOf).toFixed(2)} (at most 1.3)`,
);
console.log(`Its coverage: ${percent(median(results, coverageOf))} (at least 85%)`);
