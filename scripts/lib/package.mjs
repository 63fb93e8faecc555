import { buildDatasets } from '../datasets.mjs';
import { bundlePackage } from './bundle.mjs';
import { buildCore } from './core.mjs';
import { say } from './run.mjs';

/** Everything from the source to dist/. */
export async function buildPackage() {
  const core = buildCore('wasm', 'modules');
  say('bundling the package');
  await buildDatasets();
  await bundlePackage(core);
}
