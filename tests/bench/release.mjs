// Today's build beside the first release, on work that both can do. They take turns, so a busy machine slows both alike.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load, toRows } from '../../dist/index.js';
import { real } from '../support/real.mjs';
import { agree, best, curvedSheet, pureNoise } from './measure.mjs';

const ROUNDS = 25;
const SHEET = { latent: [20, 20], centres: [5, 5], prior: 0.1, standardize: false };

const released = await import(pathToFileURL(join(process.env.INITLAB_RELEASE, 'dist/index.js')));
const labs = [await released.load(), await load()];

const em = (x) => (lab) => {
  const start = lab.initGtm(x, SHEET);
  return () => [lab.trainGtm(start, x, { maxIterations: 10, tolerance: 0 }).model.noiseVariance];
};

const fitted = (lab, x) => lab.fitGtm(x, { ...SHEET, maxIterations: 10, tolerance: 0 }).model;

function perceptron(work) {
  const x = curvedSheet(200_000, 20);
  const labels = toRows(x).map((row) => (row[0] + row[1] * row[2] > 0 ? 1 : -1));
  return (lab) => () => work(lab, x, labels).weights.data;
}

const onTable = (x, work) => (lab) => () => work(lab, x);

/** Each makes its table, then readies a lab, and then does the work that is timed. */
const cases = {
  '10 EM iterations, 20,000 × 12': () => em(curvedSheet(20_000, 12)),
  '10 EM iterations, 20,000 × 100': () => em(curvedSheet(20_000, 100)),
  '10 EM iterations, 2,003 × 7': () => em(curvedSheet(2003, 7)),
  '10 EM iterations, 9,999 × 3': () => em(curvedSheet(9999, 3)),
  '10 EM iterations, 50,001 × 37': () => em(curvedSheet(50_001, 37)),
  '10 EM iterations, 5,001 × 301': () => em(curvedSheet(5001, 301)),
  '10 EM iterations, pure noise, 20,000 × 12': () => em(pureNoise(20_000, 12)),
  '10 EM iterations, pure noise, 20,000 × 100': () => em(pureNoise(20_000, 100)),
  'PCA with all scores, 20,000 × 100': () =>
    onTable(curvedSheet(20_000, 100), (lab, x) => lab.pca(x).variances),
  'PCA with two scores, 20,000 × 100': () =>
    onTable(curvedSheet(20_000, 100), (lab, x) => lab.pca(x, { components: 2 }).variances),
  'Flat start, 20,000 × 100': () =>
    onTable(
      curvedSheet(20_000, 100),
      (lab, x) => lab.initGtm(x, { latent: [20, 20], centres: [5, 5] }).nodes.data,
    ),
  'Fitting a chosen sheet, 100,000 × 12': () =>
    onTable(curvedSheet(100_000, 12), (lab, x) => fitted(lab, x).nodes.data),
  'Projecting on it, today with `positions` too, 100,000 × 12': () => {
    const x = curvedSheet(100_000, 12);
    return (lab) => {
      const model = fitted(lab, x);
      return () => lab.project(model, x).logDensity.subarray(0, 1000);
    };
  },
  'Centroid start, 200,000 × 20': () => perceptron((lab, x, labels) => lab.initPerceptron(x, labels)),
  '10 perceptron epochs, 200,000 × 20': () =>
    perceptron((lab, x, labels) => {
      const start = lab.perceptronFrom(new Float64Array(21));
      return lab.trainPerceptron(start, x, labels, { maxEpochs: 10, shuffle: false, keep: 'last' }).model;
    }),
};

const rowByRow = (x) => (lab) => {
  const { model } = lab.fitGtm(x);
  return () => x.slice(0, 100).map((row) => lab.project(model, [row]));
};

/** Each release has a default map of its own, so their answers differ. */
const ownMaps = {
  '100 rows one by one, on a default map of 178 × 13': () => rowByRow(real.wine().x),
  '100 rows one by one, on a default map of 20,000 × 12': () => rowByRow(toRows(curvedSheet(20_000, 12))),
  '100 rows one by one, on a default map of 5,000 × 784': () => rowByRow(real.mnist(500).x),
};

const wanted = process.argv[2] ?? '';
console.log('| Work | First release, ms | Today, ms | Speed-up |\n|---|--:|--:|--:|');
for (const [name, prepare] of Object.entries({ ...cases, ...ownMaps })) {
  if (!name.includes(wanted)) continue;
  const works = labs.map(prepare());
  const rounds = Array.from({ length: ROUNDS }, () => works.map((work) => best(work, 1)));
  if (name in cases) agree(rounds[0][1].value, rounds[0][0].value, 1e-8);
  const [then, now] = works.map((_, i) => Math.min(...rounds.map((round) => round[i].ms)));
  console.log(`| ${name} | ${then.toFixed(1)} | ${now.toFixed(1)} | ${(then / now).toFixed(2)}× |`);
}
