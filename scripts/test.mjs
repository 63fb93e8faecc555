// Usage: node scripts/test.mjs [core] [api] [browser] [package]. With no names, all but the bundler matrix.

import { join } from 'node:path';
import { findChromium, findFirefox } from './lib/browsers.mjs';
import { buildCore } from './lib/core.mjs';
import { buildPackage } from './lib/package.mjs';
import { fail, run, runTool, say } from './lib/run.mjs';

const SUITES = ['core', 'api', 'browser', 'package'];
const suites = process.argv.length > 2 ? process.argv.slice(2) : ['core', 'api', 'browser'];
if (!suites.every((suite) => SUITES.includes(suite))) fail(`the suites are ${SUITES.join(', ')}`);

// A missing browser is better reported now than after the build.
if (suites.includes('browser') || suites.includes('package')) findChromium();
if (suites.includes('package')) findFirefox();

await buildPackage();

if (suites.includes('core')) {
  const native = buildCore('native', 'core_tests');
  say('testing the core under the address and undefined-behaviour sanitizers');
  run(join(native, 'core_tests'), [], { stdio: 'inherit' });
  const wasm = buildCore('wasm', 'core_tests');
  say('testing the core as WebAssembly, with the release flags');
  run(process.execPath, [join(wasm, 'core_tests.cjs')], { stdio: 'inherit' });
}

const projects = suites.filter((suite) => suite !== 'core');
if (projects.length > 0) {
  say(`testing: ${projects.join(', ')}`);
  runTool('vitest', ['run', ...projects.map((project) => `--project=${project}`)]);
}
