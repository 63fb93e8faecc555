// Usage: node scripts/test.mjs [core] [api] [browser] [native] [sweep] [package]. With no names, the first three.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findChromium, findFirefox, findWebKit } from './lib/browsers.mjs';
import { buildCore } from './lib/core.mjs';
import { buildPackage } from './lib/package.mjs';
import { attempt, fail, root, run, say, toolPath } from './lib/run.mjs';

const SUITES = ['core', 'api', 'browser', 'native', 'sweep', 'package'];

function testCore() {
  const wasm = buildCore('wasm', 'core_tests');
  say('testing the core as WebAssembly, with the release flags');
  run(process.execPath, [join(wasm, 'core_tests.cjs')], { stdio: 'inherit' });
}

function testCoreNatively() {
  const native = buildCore('native', 'core_tests');
  say('testing the core under the address and undefined-behaviour sanitizers');
  run(join(native, 'core_tests'), [], { stdio: 'inherit' });
}

/**
 * Compiles and runs the core's tests in the time that the browser's leave idle, and prints their output at the end.
 * @returns {Promise<boolean>} Whether they passed.
 */
async function testCoreMeanwhile() {
  const path = join(root, 'build/core-tests.log');
  const log = openSync(path, 'w');
  say(`testing the core meanwhile, with its output in ${path}`);
  const child = fork(fileURLToPath(import.meta.url), ['core'], { stdio: ['ignore', log, log, 'ipc'] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [status] = await once(child, 'exit');
  process.stdout.write(readFileSync(path));
  return status === 0;
}

/**
 * @param {string[]} projects
 * @param {boolean} withCore
 */
async function testPackage(projects, withCore) {
  // A missing browser is better reported now than after the build.
  if (projects.some((project) => project !== 'api')) findChromium();
  if (projects.includes('package')) findFirefox();
  if (projects.includes('package') && process.platform === 'linux') findWebKit();

  await buildPackage();
  const coreHasPassed = withCore ? testCoreMeanwhile() : true;
  say(`testing: ${projects.join(', ')}`);
  const args = ['run', ...projects.map((project) => `--project=${project}`)];
  const hasPassed = attempt(toolPath('vitest'), args, { stdio: 'inherit' });
  if (!(await coreHasPassed)) fail("the core's tests failed");
  if (!hasPassed) fail(`the tests of ${projects.join(' or ')} failed`);
}

const suites = process.argv.length > 2 ? process.argv.slice(2) : ['core', 'api', 'browser'];
if (!suites.every((suite) => SUITES.includes(suite))) fail(`the suites are ${SUITES.join(', ')}`);

const projects = suites.filter((suite) => suite !== 'core' && suite !== 'native');
if (suites.includes('native')) testCoreNatively();
if (projects.length > 0) await testPackage(projects, suites.includes('core'));
else if (suites.includes('core')) testCore();
