// Fits a predictor, or its peers, to the same splits of a table, and scores them all alike.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { mean } from '../support/averages.mjs';
import { best, cpuMs, pureNoise } from './measure.mjs';

const MOST_ROWS = 8000;
/** A shorter table has each quarter held aside in turn, and a longer one only the first. */
const LONG_TABLE = 1500;
/** A class that a model rules out, or never saw, costs it no more than this probability would. */
const LEAST_PROBABILITY = 1e-15;

/** The table shuffled, with whether each row is held aside in each split. */
export function contest({ x, targets }) {
  const keys = pureNoise(x.length, 1).data;
  const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]).slice(0, MOST_ROWS);
  const quarters = order.length < LONG_TABLE ? [0, 1, 2, 3] : [0];
  return {
    x: order.map((row) => x[row]),
    y: order.map((row) => targets[row]),
    isNumber: typeof targets[0] === 'number',
    splits: quarters.map((quarter) => order.map((_, row) => row % 4 === quarter)),
  };
}

function scoreNumbers({ values, lower, upper }, truths) {
  return truths.map((truth, row) => ({
    loss: (values[row] - truth) ** 2,
    isCovered: lower?.[row] <= truth && truth <= upper?.[row],
  }));
}

function scoreClasses({ classes, probabilities }, truths) {
  return truths.map((truth, row) => ({
    loss: -Math.log(Math.max(probabilities[row][classes.indexOf(truth)] ?? 0, LEAST_PROBABILITY)),
  }));
}

/** The loss is the root mean square error of a number, or the log loss of classes. */
function score({ y, isNumber, splits }, runs) {
  const rows = runs.flatMap((run, split) =>
    (isNumber ? scoreNumbers : scoreClasses)(
      run,
      y.filter((_, row) => splits[split][row]),
    ),
  );
  const meanOf = (field) => mean(rows.map((row) => Number(row[field])));
  const seconds = mean(runs.map((run) => run.seconds));
  return isNumber
    ? { seconds, loss: Math.sqrt(meanOf('loss')), coverage: meanOf('isCovered') }
    : { seconds, loss: meanOf('loss') };
}

export function scorePeers(table) {
  const script = fileURLToPath(new URL('predictor_peers.py', import.meta.url));
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const printed = execFileSync(env.INITLAB_PYTHON, [script], {
    input: JSON.stringify(table),
    env,
    maxBuffer: 2 ** 28,
  });
  return Object.fromEntries(
    Object.entries(JSON.parse(printed)).map(([peer, runs]) => [peer, score(table, runs)]),
  );
}

export function scorePredictor({ lab, toRows }, table) {
  const task = table.isNumber ? 'number' : 'classes';
  const runs = table.splits.map((isHeld) => {
    const [x, y] = [table.x, table.y].map((rows) => rows.filter((_, row) => !isHeld[row]));
    const { ms, value: fit } = best(() => lab.fitPredictor(x, y, { task }), 1, cpuMs);
    const answer = lab.predict(
      fit.model,
      table.x.filter((_, row) => isHeld[row]),
    );
    const probabilities = answer.probabilities && toRows(answer.probabilities);
    return { ...answer, probabilities, classes: fit.model.classes, seconds: ms / 1000 };
  });
  return score(table, runs);
}
