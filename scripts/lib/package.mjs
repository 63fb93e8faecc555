import { buildCore } from './core.mjs';
import { installDependencies } from './dependencies.mjs';
import { say } from './run.mjs';

/** Everything from a fresh clone to dist/. */
export async function buildPackage() {
  installDependencies();
  const core = buildCore('wasm', 'initlab');
  say('bundling the package');
  // These import the dependencies, which may have been installed only just now.
  const { buildDatasets } = await import('../datasets.mjs');
  const { bundlePackage } = await import('./bundle.mjs');
  buildDatasets();
  await bundlePackage(core);
}
