// The default map beside the UMAP of Embedding Atlas and openTSNE: how good each is, and how long it takes.
// Usage: maps.mjs [text], where text picks tables by name.

import { load, save, toRows } from '../../dist/index.js';
import { scoreMap } from '../support/map-scores.mjs';
import { questionnaire, real, withGaps } from '../support/real.mjs';
import { PEERS } from './map-peers.mjs';
import { mapTable, mapTableNames } from './map-tables.mjs';
import { best, cpuMs, curvedSheet, printRow } from './measure.mjs';

const lab = await load();
const wanted = process.argv[2] ?? '';

function mapped(x, options) {
  const { ms, value } = best(
    () => {
      const { model } = lab.fitGtm(x, options);
      return { model, positions: lab.project(model, x).positions };
    },
    2,
    cpuMs,
  );
  return { ms, model: value.model, points: toRows(value.positions) };
}

const percent = (share) => (share === undefined ? '' : `${(100 * share).toFixed(1)}%`);
const sizeOf = (x) => `${x.length.toLocaleString('en')} × ${Object.keys(x[0]).length}`;

function printHeading(words, numbers) {
  console.log();
  printRow(...words, ...numbers);
  printRow(...words.map(() => '---'), ...numbers.map(() => '--:'));
}

function printScores(table, method, ms, { errors, trust, visible, separation, newErrors }) {
  const scores = [trust.toFixed(4), visible.toFixed(2), separation.toFixed(2)];
  printRow(table, method, percent(errors), percent(newErrors), ...scores, ms.toFixed(0));
}

/** The least speed-up over UMAP that a table should have, if it is more than 1. */
const TARGETS = { mnist: 12, letter: 9 };
const speeds = [];

function addSpeed(work, x, { ms, model }, peer, target) {
  const ROWS_PLACED = 200;
  const singly = best(() => x.slice(0, ROWS_PLACED).map((row) => lab.project(model, [row])), 3, cpuMs);
  speeds.push([
    `${work}, ${sizeOf(x)}`,
    ms.toFixed(0),
    `${(peer.ms / ms).toFixed(1)}×`,
    `${target}×${peer.ms / ms < target ? ', missed' : ''}`,
    (singly.ms / Math.min(ROWS_PLACED, x.length)).toFixed(2),
    (save(model).length / 1e6).toFixed(2),
  ]);
}

printHeading(['Table', 'Map'], ['Errors', 'New rows’ errors', 'Trust', 'Visible', 'Separation', 'ms']);
for (const name of mapTableNames.filter((name) => name.includes(wanted))) {
  const { x, labels, fresh, encoded } = mapTable(lab, name);
  const ours = mapped(x);
  const placed =
    fresh.x.length > 0 ? { ...fresh, points: toRows(lab.project(ours.model, fresh.x).positions) } : undefined;
  printScores(name, 'initlab', ours.ms, scoreMap({ points: ours.points, labels, x: encoded, fresh: placed }));
  for (const [peer, mapOf] of Object.entries(PEERS)) {
    const theirs = await mapOf(encoded);
    printScores('', peer, theirs.ms, scoreMap({ points: theirs.value, labels, x: encoded }));
    if (peer === 'UMAP') addSpeed(name, x, ours, theirs, TARGETS[name] ?? 1);
  }
}
const sheet = toRows(curvedSheet(20_000, 12));
if ('sheet'.includes(wanted)) {
  const theirs = await PEERS.UMAP(sheet);
  addSpeed('A curved sheet', sheet, mapped(sheet), theirs, 9);
  addSpeed('With 5,000 landmarks', sheet, mapped(sheet, { layout: { landmarks: 5000 } }), theirs, 14);
}

printHeading(['Default map, every row placed'], ['ms', 'Against UMAP', 'Target', 'One row, ms', 'Saved, MB']);
for (const cells of speeds) printRow(...cells);

if ('gaps'.includes(wanted)) {
  printHeading(['Time with gaps, against whole'], ['A tenth', 'Three tenths', 'At most']);
  const printGaps = (x, shares, target) => {
    const whole = mapped(x).ms;
    const ratios = shares.map((share) => mapped(withGaps(x, share)).ms / whole);
    const [tenth, threeTenths = ''] = ratios.map((ratio) => `${ratio.toFixed(1)}×`);
    printRow(sizeOf(x), tenth, threeTenths, `${target}×${Math.max(...ratios) > target ? ', missed' : ''}`);
  };
  for (const x of [real.wine().x, real.mnist(500).x, sheet, questionnaire(20_000, 14)])
    printGaps(x, [0.1, 0.3], 3);
  printGaps(toRows(curvedSheet(3000, 300)), [0.1], 2.5);
}
