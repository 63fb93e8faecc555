// The default map beside the UMAP of Embedding Atlas: how good each is, and how long it takes.

import { load, toRows } from '../../dist/index.js';
import { scoreMap } from '../support/map-scores.mjs';
import { GOALS, hasOilFlow, real, split, withGaps } from '../support/real.mjs';
import { best, curvedSheet } from './measure.mjs';
import { umap } from './umap.mjs';

const lab = await load();

function mapped(x) {
  const { model } = lab.fitGtm(x);
  return { model, points: toRows(lab.project(model, x).positions) };
}

const percent = (share) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);

function printScores(table, method, { errors, trust, visible, separation, newErrors }) {
  const cells = [
    percent(errors),
    trust.toFixed(4),
    visible.toFixed(2),
    separation.toFixed(2),
    percent(newErrors),
  ];
  console.log(`| ${[table, method, ...cells].join(' | ')} |`);
}

const sizeOf = (x) => `${x.length.toLocaleString('en')} × ${x[0].length}`;
const speeds = [];

async function race(name, x, target) {
  const ours = best(() => mapped(x), 2);
  const peer = await umap(x);
  speeds.push({ work: `${name}, ${sizeOf(x)}`, peer: peer.ms, ours: ours.ms, target });
  return { ...ours.value, theirs: peer.value };
}

console.log(
  '| Table | Map | Errors | Trust | Visible | Separation | New rows’ errors |\n|---|---|--:|--:|--:|--:|--:|',
);
for (const name of Object.keys(real).filter((name) => name !== 'oil' || hasOilFlow)) {
  const { x: given, labels, fresh } = split(real[name](), GOALS[name]?.rows ?? Number.POSITIVE_INFINITY);
  // Both methods get, and are judged in, the units that our map chooses.
  const { mean, scale } = lab.initGtm(given, { start: 'pca' });
  const scaled = (rows) => rows.map((row) => row.map((value, j) => (value - mean[j]) / scale[j]));
  const x = scaled(given);
  const { model, points, theirs } = await race(name, x, name === 'mnist' ? 4 : 1);
  const placed = fresh.x.length > 0 && {
    ...fresh,
    points: toRows(lab.project(model, scaled(fresh.x)).positions),
  };
  printScores(name, 'initlab', scoreMap({ points, labels, x, fresh: placed || undefined }));
  printScores('', 'UMAP', scoreMap({ points: theirs, labels, x }));
}
await race('A curved sheet', toRows(curvedSheet(20_000, 12)), 8);

console.log(
  '\n| Default map, every row placed | UMAP, ms | initlab, ms | Speed-up | Target |\n|---|--:|--:|--:|--:|',
);
for (const { work, peer, ours, target } of speeds) {
  const verdict = `${target}×${peer / ours < target ? ', missed' : ''}`;
  console.log(
    `| ${work} | ${peer.toFixed(0)} | ${ours.toFixed(0)} | ${(peer / ours).toFixed(1)}× | ${verdict} |`,
  );
}

console.log('\n| Table | A tenth of the cells gaps, against whole (at most 3×) |\n|---|--:|');
for (const x of [real.mnist(500).x, toRows(curvedSheet(20_000, 12)), real.wine().x]) {
  const [whole, holed] = [x, withGaps(x, 0.1)].map((rows) => best(() => mapped(rows), 2));
  console.log(`| ${sizeOf(x)} | ${(holed.ms / whole.ms).toFixed(1)}× |`);
}
