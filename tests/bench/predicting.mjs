// Times the questions to a predictor, on the calling thread and in a worker. Each time is the processor's, and stands
// beside that of one row among 100,000 complete ones. Usage: npm run bench -- predicting [table].

import { load, restore, save } from '../../dist/index.js';
import { loadWorker } from '../../dist/worker-node.js';
import { generator } from '../support/real.mjs';
import { cpuMs } from './measure.mjs';
import { publicTable } from './public-tables.mjs';

const TABLES = ['concrete', 'credit_data', 'ames'];
const BATCH_ROWS = 100_000;
const SINGLE_CALLS = 500;
const GAP_SHARE = 0.1;

const lab = await load();
const worker = await loadWorker();

const repeated = (rows, count) => Array.from({ length: count }, (_, at) => rows[at % rows.length]);

function withGaps(rows) {
  const { uniform } = generator(1);
  const blank = ([column, cell]) => [column, uniform() < GAP_SHARE ? null : cell];
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(blank)));
}

/** The mean time of asking about each table. A few rows go first, so that the engine has optimised the code. */
async function timeOf(ask, tables) {
  for (const table of tables) await ask(table.slice(0, 100));
  const began = cpuMs();
  for (const table of tables) await ask(table);
  return (cpuMs() - began) / tables.length;
}

async function timeTable(name) {
  const { x, targets } = publicTable(name);
  const { model, importance } = lab.fitPredictor(x, targets);
  const saved = save(model);
  const whole = repeated(
    x.filter((row) => !Object.values(row).includes(null)),
    BATCH_ROWS,
  );
  const gappy = withGaps(whole);
  const singly = (rows) => rows.slice(0, SINGLE_CALLS).map((row) => [row]);
  const predict = (on) => (rows) => on.predict(model, rows);
  const explain = (rows) => lab.contributions(model, rows);
  const cases = [
    ['100,000 rows', predict(lab), [whole]],
    ['The same, in a worker', predict(worker), [whole]],
    ['100,000 rows, with a tenth of the cells missing', predict(lab), [gappy]],
    ['One row', predict(lab), singly(whole)],
    ['The same, in a worker', predict(worker), singly(whole)],
    ['One row with gaps', predict(lab), singly(gappy)],
    ['`contributions` of one row', explain, singly(whole).slice(0, 50)],
    ['`contributions` of 10,000 rows', explain, [whole.slice(0, 10_000)]],
    ['`contributions` of 1,000 rows with gaps', explain, [gappy.slice(0, 1000)]],
    ['`effect`', (rows) => lab.effect(model, rows, importance[0].column), [x]],
    ['`restore`', () => restore(saved), Array(10).fill([])],
  ];
  console.log(`\n${name}: ${model.columns.length} columns, ${model.layers[0].rows} hidden units\n`);
  console.log('| Question | Time, ms | In rows of the batch |\n|---|--:|--:|');
  let perRow;
  for (const [title, ask, tables] of cases) {
    const ms = await timeOf(ask, tables);
    perRow ??= ms / BATCH_ROWS;
    console.log(
      `| ${title} | ${Number(ms.toPrecision(3))} | ${Math.round(ms / perRow).toLocaleString('en')} |`,
    );
  }
}

const [only = ''] = process.argv.slice(2);
for (const name of TABLES.filter((name) => name.includes(only))) await timeTable(name);
worker.terminate();
