import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { expectClose } from '../support/tables.js';
import { npm, output } from './support.js';

const columns = ['Beak Length (mm)', 'Flipper Length (mm)'];
const penguins = JSON.parse(
  readFileSync(join(root, 'node_modules/vega-datasets/data/penguins.json'), 'utf8'),
).filter((bird) => bird[columns[0]] !== null);
const meanOf = (birds) =>
  columns.map((column) => birds.reduce((sum, bird) => sum + bird[column], 0) / birds.length);

const program = `
  import { load, toRows } from 'initlab';
  const { penguins, columns } = ${JSON.stringify({ penguins, columns })};
  const lab = await load();
  const line = lab.initPerceptron(penguins, penguins.map((bird) => bird.Species), { columns });
  console.log(JSON.stringify({ anchors: toRows(line.anchors), nodes: toRows(lab.initGtm(penguins, { columns }).nodes) }));`;

// From git, npm clones the last commit and compiles it, which takes minutes.
test.each([
  ['the tarball', inject('tarball')],
  ['a git URL', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`],
])(
  'an empty app installs %s, and starts both models on the penguins',
  { timeout: 1_000_000 },
  (_, source) => {
    const app = mkdtempSync(join(tmpdir(), 'initlab-empty-'));
    onTestFinished(() => rmSync(app, { recursive: true }));
    writeFileSync(join(app, 'package.json'), '{}');
    writeFileSync(join(app, 'main.mjs'), program);
    npm(app, 'install', source);

    const { anchors, nodes } = JSON.parse(output(app, process.execPath, 'main.mjs'));
    const centroids = ['Adelie', 'Chinstrap', 'Gentoo'].map((species) =>
      meanOf(penguins.filter((bird) => bird.Species === species)),
    );
    expectClose(anchors, centroids, 1e-12);
    expectClose(
      [0, 1].map((j) => nodes.reduce((sum, node) => sum + node[j], 0) / nodes.length),
      meanOf(penguins),
      1e-12,
    );
    expect(Object.keys(JSON.parse(readFileSync(join(app, 'package-lock.json'), 'utf8')).packages)).toEqual([
      '',
      'node_modules/initlab',
    ]);
  },
);
