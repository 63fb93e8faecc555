// Maps a million rows. It has a process to itself, so that the peak memory is its own.

import { load } from '../../dist/index.js';
import { best, curvedSheet } from './measure.mjs';

const lab = await load();
const million = curvedSheet(1_000_000, 12);
const tenth = { rows: 100_000, cols: 12, data: million.data.subarray(0, 1_200_000) };

const [small, large] = [tenth, million].map(
  (x) => best(() => lab.project(lab.fitGtm(x).model, x).positions.rows, 1).ms,
);
const times = `${small.toFixed(0)} ms for 100,000 × 12, ${large.toFixed(0)} ms for 1,000,000 × 12`;
console.log(`Default map, every row placed: ${times}: ${(large / small).toFixed(1)}× (at most 10×)`);
const peak = (process.resourceUsage().maxRSS * 1024) / 1e6;
console.log(`Peak memory of the whole process: ${peak.toFixed(0)} MB (at most 500 MB)`);
