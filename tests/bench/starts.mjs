// The pair start against Keras's default, when both are trained in TensorFlow.js with its default Adam.

import { median, range } from 'd3-array';
import { load } from '../../dist/index.js';
import { generator, real, reshuffled, split } from '../support/real.mjs';
import { trainInTensorFlow } from '../support/tensorflow.mjs';

const SEEDS = 5;
const EPOCHS = [5, 40];
const MOST_ROWS = 600;
const TRAINING_SHARE = 0.7;
const STARTS = { pairs: { method: 'pairs' }, glorot: { method: 'glorot', distribution: 'uniform' } };

const lab = await load();

/** Three rings, of which the middle one is a class of its own. */
function rings() {
  const { uniform } = generator(1);
  const x = range(MOST_ROWS).map((row) => {
    const radius = (row % 3) + 0.7 * uniform();
    const angle = 2 * Math.PI * uniform();
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  return { x, labels: x.map((_, row) => row % 3 === 1) };
}

async function heldOutError(table, options, epochs, seed) {
  const rows = split(reshuffled(table, seed), MOST_ROWS);
  const { x, labels, fresh } = split(rows, Math.round(TRAINING_SHARE * rows.x.length));
  const start = lab.initNetwork(x, labels, { ...options, hidden: [32], seed });
  const classify = await trainInTensorFlow(lab, start, x, labels, { optimizer: 'adam', epochs });
  return classify(fresh.x).filter((label, row) => label !== fresh.labels[row]).length / fresh.x.length;
}

const { penguins, wine, cancer, digits } = real;
const results = {};
for (const [name, make] of Object.entries({ rings, penguins, wine, cancer, digits })) {
  results[name] = {};
  for (const epochs of EPOCHS) {
    for (const [start, options] of Object.entries(STARTS)) {
      const errors = [];
      for (const seed of range(1, SEEDS + 1)) errors.push(await heldOutError(make(), options, epochs, seed));
      results[name][`${start}, ${epochs} epochs`] = `${(100 * median(errors)).toFixed(1)}%`;
    }
  }
}
console.table(results);
