// Usage: npm run bench [-- text], where text picks the cases whose names contain it.

import { join } from 'node:path';
import { installDependencies } from './lib/dependencies.mjs';
import { buildPackage } from './lib/package.mjs';
import { fail, root, run } from './lib/run.mjs';
import { condaEnvironment } from './lib/toolchain.mjs';

/** @returns {string} */
function installPython() {
  const prefix = condaEnvironment('bench-python', [
    'python=3.12',
    'numpy',
    'scikit-learn',
    'libblas=*=*openblas',
  ]);
  if (prefix) return join(prefix, 'bin/python');
  fail(
    'install micromamba (or mamba or conda), or set INITLAB_PYTHON to a Python with NumPy on OpenBLAS and scikit-learn',
  );
}

const bench = join(root, 'tests/bench');
const env = { ...process.env, INITLAB_PYTHON: process.env.INITLAB_PYTHON ?? installPython() };
await buildPackage();
installDependencies(bench);

const filter = process.argv.slice(2);
run(process.execPath, [join(bench, 'run.mjs'), ...filter], { env, stdio: 'inherit' });
if (filter.length === 0) run(process.execPath, [join(bench, 'scale.mjs')], { stdio: 'inherit' });
