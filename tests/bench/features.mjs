// Times the analyses, the checks of a network and dates, at the usual size and ten times it, here and in the worker.
// A text picks cases by name. Each case has a process to itself, so that the peak memory is its own.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { load } from '../../dist/index.js';
import { loadWorker } from '../../dist/worker-node.js';
import { cpuMs, curvedSheet } from './measure.mjs';

const COLUMNS = 12;
const DEEP = { hidden: [64], activation: 'relu', blocks: { count: 8 }, seed: 1 };

const lab = await load();

const firstRows = ({ cols, data }, rows) => ({ rows, cols, data: data.subarray(0, rows * cols) });
const labelsOf = ({ rows, cols, data }) => Array.from({ length: rows }, (_, row) => data[row * cols] > 0);

/** Six clouds, with their map and their places on it. */
function mappedClouds(rows) {
  const x = curvedSheet(rows, COLUMNS);
  for (let row = 0; row < rows; row++) x.data[row * COLUMNS + (row % 6)] += 4;
  const { model } = lab.fitGtm(firstRows(x, 1000));
  return { model, x, positions: lab.project(model, x).positions };
}

function labelled(rows, design) {
  const x = curvedSheet(rows, COLUMNS);
  const labels = labelsOf(x);
  return [lab.initNetwork(x, labels, design), x, labels];
}

function datedRecords(rows, write) {
  const { data } = curvedSheet(rows, 2);
  return Array.from({ length: rows }, (_, row) => ({
    when: write(new Date(Date.UTC(2020, 0, 1, 0, 7 * row))),
    a: data[2 * row],
    b: data[2 * row + 1],
  }));
}

/** Each case has its usual number of rows, and gives a method's name and arguments for any number. */
const CASES = {
  islands: [
    10_000,
    (rows) => {
      const { model, x, positions } = mappedClouds(rows);
      return ['islands', model, x, { positions }];
    },
  ],
  'islands, count: 6': [
    10_000,
    (rows) => {
      const { model, x, positions } = mappedClouds(rows);
      return ['islands', model, x, { positions, count: 6 }];
    },
  ],
  explain: [
    10_000,
    (rows) => {
      const x = curvedSheet(rows, COLUMNS);
      return ['explain', x, labelsOf(x).flatMap((isChosen, row) => (isChosen ? row : []))];
    },
  ],
  'checkStart, 8 full blocks of 64': [
    1000,
    (rows) => ['checkStart', ...labelled(rows, { ...DEEP, gain: 2, blocks: { count: 8, branch: 'full' } })],
  ],
  'inspectNetwork, 8 blocks of 64': [1000, (rows) => ['inspectNetwork', ...labelled(rows, DEEP)]],
  'initNetwork, LSUV, 8 blocks of 64': [
    1000,
    (rows) => ['initNetwork', ...labelled(rows, DEEP).slice(1), { ...DEEP, method: 'lsuv' }],
  ],
  'inferSchema, ISO text': [10_000, (rows) => ['inferSchema', datedRecords(rows, (date) => date.toJSON())]],
  'inferSchema, Dates': [10_000, (rows) => ['inferSchema', datedRecords(rows, (date) => date)]],
};

/** The better of two calls. The processor's time includes that of the worker's thread. */
async function timeCall(side, [method, ...args]) {
  const times = [];
  for (let run = 0; run < 2; run++) {
    const began = cpuMs();
    await side[method](...args);
    times.push(cpuMs() - began);
  }
  return Math.min(...times).toFixed(0);
}

const peakMegabytes = () => ((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0);

async function printCase(name) {
  const [usual, callFor] = CASES[name];
  const small = callFor(usual);
  const here = [await timeCall(lab, small)];
  const peaks = [peakMegabytes()];
  const large = callFor(10 * usual);
  here.push(await timeCall(lab, large));
  peaks.push(peakMegabytes());

  const worker = await loadWorker();
  const there = [await timeCall(worker, small), await timeCall(worker, large)];
  worker.terminate();
  const cells = [name, usual.toLocaleString('en'), ...[here, there, peaks].map((pair) => pair.join('; '))];
  console.log(`| ${cells.join(' | ')} |`);
}

const [text = '', role] = process.argv.slice(2);
if (role === 'child') {
  await printCase(text);
} else {
  console.log('Each cell has a figure for the usual rows, and one for ten times as many.\n');
  console.log('| Work | Usual rows | Time, ms | In the worker, ms | Peak memory of the process, MB |');
  console.log('| --- | --: | --: | --: | --: |');
  for (const name of Object.keys(CASES).filter((name) => name.includes(text)))
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), name, 'child'], { stdio: 'inherit' });
}
