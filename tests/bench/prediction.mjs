// fitPredictor with no options: on large generated tables, and beside its peers on public ones.
// Usage: prediction.mjs [large | public | untuned], where a word picks that section alone.

import { load, save, toRows } from '../../dist/index.js';
import { geometricMean, sum } from '../support/averages.mjs';
import { best, cpuMs, printRow, pureNoise } from './measure.mjs';
import { contest, scorePeers, scorePredictor } from './predictor-contest.mjs';
import { publicTable, tableNames } from './public-tables.mjs';

const lab = await load();

function printResult(name, value, most) {
  const verdict = most ? ` (at most ${most}${value > most ? ', missed' : ''})` : '';
  console.log(`${name}: ${value.toFixed(2)}${verdict}`);
}

function compareWithPeers(collection) {
  const losses = ['Loss over CatBoost’s', 'Over LightGBM’s', 'Over linear'];
  const headings = [...losses, 'Coverage', 'Time, s', 'LightGBM, s', 'CatBoost, s'];
  printRow(collection, ...headings);
  printRow('---', ...headings.map(() => '--:'));
  const results = tableNames(collection).map((name) => {
    const table = contest(publicTable(name, collection));
    const ours = scorePredictor({ lab, toRows }, table);
    const { catboost, lightgbm, linear } = scorePeers(table);
    const ratios = [catboost, lightgbm, linear].map((peer) => ours.loss / peer.loss);
    printRow(name, ...ratios, ours.coverage ?? '', ours.seconds, lightgbm.seconds, catboost.seconds);
    return { ours, catboost, lightgbm, linear };
  });
  const over = (peer, measure) => results.map((result) => result.ours[measure] / result[peer][measure]);
  const totalSeconds = (model) => sum(results.map((result) => result[model].seconds));
  console.log();
  printResult('Loss over CatBoost’s, geometric mean', geometricMean(over('catboost', 'loss')), 1);
  printResult('The same on the worst table', Math.max(...over('catboost', 'loss')), 1.4);
  printResult('Loss over LightGBM’s, geometric mean', geometricMean(over('lightgbm', 'loss')));
  printResult('Loss over the linear model’s on the worst table', Math.max(...over('linear', 'loss')), 1.12);
  printResult('Time over LightGBM’s, geometric mean', geometricMean(over('lightgbm', 'seconds')), 1);
  printResult('The same in total', totalSeconds('ours') / totalSeconds('lightgbm'), 1);
  printResult('Time over one fit of CatBoost, geometric mean', geometricMean(over('catboost', 'seconds')));
  console.log();
}

/** The target is a curved function of five normal columns, with noise of deviation 0.5. */
function timeGeneratedTable(rows, cols, runs = 1) {
  const x = pureNoise(rows + Math.ceil(rows / cols), cols);
  const y = Float64Array.from({ length: rows }, (_, row) => {
    const [a, b, c, d, e] = x.data.subarray(row * cols);
    return Math.sin(2 * a) + b * c + Math.abs(d) + (e > 0.5) + 0.5 * x.data[rows * cols + row];
  });
  const table = { rows, cols, data: x.data.subarray(0, rows * cols) };
  const { value, ms } = best(() => lab.fitPredictor(table, y), runs, cpuMs);
  const kilobytes = save(value.model).length / 1e3;
  const megabytes = process.resourceUsage().maxRSS / 1e3;
  printRow(
    `${rows} × ${cols}`,
    ms / 1000,
    value.validation.error,
    kilobytes.toFixed(0),
    megabytes.toFixed(0),
  );
  return ms;
}

function timeGeneratedTables() {
  printRow('Table', 'Time, s', 'Error', 'Saved, KB', 'The process’s peak so far, MB');
  printRow('---', '--:', '--:', '--:', '--:');
  const narrow = timeGeneratedTable(100, 205, 3);
  const wide = timeGeneratedTable(100, 2048, 3);
  timeGeneratedTable(20_000, 30);
  timeGeneratedTable(2000, 1000);
  timeGeneratedTable(200_000, 30);
  console.log();
  printResult('Time of 100 × 2,048 over 100 × 205', wide / narrow, 20);
  console.log();
}

const isWanted = (section) => (process.argv[2] ?? section) === section;
// The generated tables come first, so that the peak of memory is theirs.
if (isWanted('large')) timeGeneratedTables();
if (isWanted('public')) compareWithPeers('public-tables');
if (isWanted('untuned')) compareWithPeers('untuned-tables');
