// Usage: npm run bench [-- [part] [text]], where text picks the cases of the part `run`, which is the default.

import { join } from 'node:path';
import { condaProgram } from './lib/cache.mjs';
import { buildPackage } from './lib/package.mjs';
import { fail, root, run } from './lib/run.mjs';

/** @returns {string} */
function installPython() {
  const packages = [
    'python=3.12',
    'libblas=*=*openblas',
    'numpy',
    'pandas',
    'scikit-learn',
    'opentsne',
    'lightgbm',
    'catboost',
  ];
  return (
    condaProgram('python', 'bench-python-peers', packages) ??
    fail(
      'install micromamba (or mamba or conda), or set INITLAB_PYTHON to a Python with NumPy on OpenBLAS, pandas, scikit-learn, openTSNE, LightGBM and CatBoost',
    )
  );
}

/** @returns {NodeJS.ProcessEnv} */
function withPython() {
  return { INITLAB_PYTHON: process.env.INITLAB_PYTHON ?? installPython() };
}

/** Each part, and what it needs in its environment. @type {Record<string, () => NodeJS.ProcessEnv>} */
const PARTS = {
  run: withPython,
  fill: withPython,
  outliers: withPython,
  prediction: withPython,
  maps: withPython,
  scale: () => ({}),
  wide: () => ({}),
  predicting: () => ({}),
  contributions: () => ({}),
  features: () => ({}),
  explorer: () => ({}),
  workbench: () => ({}),
  kernels: () => ({}),
  tables: () => ({}),
  starts: () => ({}),
  training: () => ({}),
  findings: () => ({}),
  future: () => ({}),
  blanks: () => ({}),
};

const bench = join(root, 'tests/bench');
await buildPackage();
run(process.execPath, ['scripts/install.mjs', bench]);

const given = process.argv.slice(2);
const chosen = Object.hasOwn(PARTS, given[0]) ? given : ['run', ...given];
// Each part has a process to itself, so that no heap carries over.
const commands = given.length > 0 ? [chosen] : Object.keys(PARTS).map((part) => [part]);
for (const [part, ...filter] of commands) {
  const env = { ...process.env, ...PARTS[part]() };
  run(process.execPath, [join(bench, `${part}.mjs`), ...filter], { env, stdio: 'inherit' });
  console.log();
}
