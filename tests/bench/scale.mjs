// Fits and projects a million rows. It has a process to itself, so that the peak memory is its own.

import { load } from '../../dist/index.js';
import { best, curvedSheet } from './measure.mjs';

const lab = await load();
const million = curvedSheet(1_000_000, 12);
const tenth = { rows: 100_000, cols: 12, data: million.data.subarray(0, 1_200_000) };

const [small, large] = [tenth, million].map((x) => {
  const fit = best(() => lab.fitGtm(x, { maxIterations: 10, tolerance: 0 }), 2);
  return { fit: fit.ms, project: best(() => lab.project(fit.value.model, x).logDensity.length, 2).ms };
});

for (const [key, work] of [
  ['fit', 'Fit, 10 iterations'],
  ['project', 'Project'],
]) {
  const times = `${small[key].toFixed(0)} ms for 100,000 × 12, ${large[key].toFixed(0)} ms for 1,000,000 × 12`;
  console.log(`${work}: ${times}: ${(large[key] / small[key]).toFixed(1)}× (at most 12×)`);
}
console.log(
  `Peak memory of the whole process: ${((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0)} MB (under 450 MB)`,
);
