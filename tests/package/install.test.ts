import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { npm, output } from './support.js';

// The records as they are, with their gaps and text. The map is not told the species.
const program = `
  import { readFileSync } from 'node:fs';
  import { load, toRows } from 'initlab';
  import * as starts from 'initlab/starts';
  const penguins = JSON.parse(readFileSync('penguins.json', 'utf8'));
  const records = penguins.map(({ Species, ...record }) => record);
  const lab = await load();
  starts.toLayers((await starts.load()).initNetwork(records, penguins.map(({ Species }) => Species)));
  const places = toRows(lab.project(lab.fitGtm(records).model, records).positions);
  console.log(JSON.stringify(places.map(([x, y], row) => ({ x, y, species: penguins[row].Species }))));`;

function nearestTo(bird, birds) {
  const distance = ({ x, y }) => Math.hypot(x - bird.x, y - bird.y);
  return birds.filter((other) => other !== bird).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

// From git, npm clones the last commit and compiles it, which takes minutes.
test.each([
  ['the tarball', [inject('tarball')]],
  ['a git URL', ['--allow-git=root', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`]],
])('an empty app installs %s, and maps the penguins', { timeout: 1_000_000 }, (_, source) => {
  const app = mkdtempSync(join(tmpdir(), 'initlab-empty-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  const read = (file) => readFileSync(join(app, file), 'utf8');
  writeFileSync(join(app, 'package.json'), '{}');
  writeFileSync(join(app, 'main.mjs'), program);
  cpSync(join(root, 'node_modules/vega-datasets/data/penguins.json'), join(app, 'penguins.json'));
  npm(app, 'install', ...source);

  const birds = JSON.parse(output(app, process.execPath, 'main.mjs'));
  const strays = birds.filter((bird) => nearestTo(bird, birds).species !== bird.species);
  expect(birds).toHaveLength(344);
  expect(strays.length / birds.length).toBeLessThan(0.05);
  expect(Object.keys(JSON.parse(read('package-lock.json')).packages)).toEqual(['', 'node_modules/initlab']);
  expect(read('node_modules/initlab/dist/licences.txt')).toContain('MPL-2.0');
});
