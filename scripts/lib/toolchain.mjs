// Finds Emscripten, CMake and Ninja, or installs pinned builds into the user's cache folder.

import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cache, fail, root, run, say, which } from './run.mjs';

const EMSCRIPTEN = '4.0.9';
const CONDA_PACKAGES = [`emscripten=${EMSCRIPTEN}`, 'eigen=5.0.1', 'doctest=2.5.2', 'cmake', 'ninja'];

/**
 * @typedef {object} Toolchain
 * @property {string} name Tells build folders of different toolchains apart.
 * @property {NodeJS.ProcessEnv} env Has `emcmake` and `cmake` on its PATH.
 * @property {string} [libraries] A prefix that holds Eigen and doctest.
 */

/** @returns {Toolchain} */
export function findToolchain() {
  return fromPath() ?? fromConda() ?? fromEmsdk();
}

/**
 * Installs conda-forge packages once, and returns their prefix, or nothing if there is no conda.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string | undefined}
 */
export function condaEnvironment(name, packages) {
  const prefix = join(cache, name);
  if (isInstalled(prefix)) return prefix;
  const conda = which('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  say(`installing ${packages.join(', ')} from conda-forge into ${prefix}`);
  return install(prefix, () =>
    run(conda, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]),
  );
}

/** @returns {Toolchain | undefined} */
function fromPath() {
  if (!which('emcc')) return undefined;
  const version = spawnSync('emcc', ['-dumpversion'], { encoding: 'utf8' }).stdout?.trim() ?? '';
  const isNewEnough = version.localeCompare(EMSCRIPTEN, 'en', { numeric: true }) >= 0;
  if (isNewEnough && version.startsWith('4.') && which('cmake')) {
    return { name: `path-${version}`, env: { ...process.env, ...binaryenFor(process.env) } };
  }
  say(`not using the emcc on PATH (${version}): the build needs ${EMSCRIPTEN} or a later 4.x, and CMake`);
  return undefined;
}

/** @returns {Toolchain | undefined} */
function fromConda() {
  const prefix = condaEnvironment(`emscripten-${EMSCRIPTEN}`, CONDA_PACKAGES);
  if (!prefix) return undefined;
  const env = { ...withPath(join(prefix, 'bin')), CMAKE_GENERATOR: 'Ninja' };
  return { name: 'conda', env: { ...env, ...binaryenFor(env) }, libraries: prefix };
}

/** @returns {Toolchain} */
function fromEmsdk() {
  const missing = ['git', 'python3', 'cmake'].filter((program) => !which(program));
  if (missing.length > 0) {
    fail(`to get Emscripten, install micromamba (or mamba or conda), or else ${missing.join(' and ')}`);
  }
  const folder = join(cache, `emsdk-${EMSCRIPTEN}`);
  if (!isInstalled(folder)) {
    say(`installing the official emsdk ${EMSCRIPTEN} into ${folder}`);
    install(folder, () => {
      const source = 'https://github.com/emscripten-core/emsdk.git';
      run('git', ['clone', '--depth=1', `--branch=${EMSCRIPTEN}`, source, folder]);
      run(join(folder, 'emsdk'), ['install', EMSCRIPTEN]);
      run(join(folder, 'emsdk'), ['activate', EMSCRIPTEN]);
    });
  }
  const env = { ...withPath(join(folder, 'upstream/emscripten')), EM_CONFIG: join(folder, '.emscripten') };
  return { name: 'emsdk', env };
}

/**
 * conda-forge pairs this Emscripten with a Binaryen that is too old for an optimised link.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function binaryenFor(env) {
  const own = spawnSync('em-config', ['BINARYEN_ROOT'], { env, encoding: 'utf8' }).stdout?.trim() ?? '';
  if (!existsSync(join(own, 'conda-meta'))) return {};
  return { EM_BINARYEN_ROOT: join(root, 'node_modules/binaryen') };
}

/**
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
function withPath(folder) {
  return { ...process.env, PATH: folder + delimiter + process.env.PATH };
}

/** @param {string} folder */
function isInstalled(folder) {
  return existsSync(join(folder, '.installed'));
}

/**
 * The marker comes last, so that an interrupted install starts afresh.
 * @param {string} folder
 * @param {() => void} fill
 */
function install(folder, fill) {
  rmSync(folder, { recursive: true, force: true });
  fill();
  writeFileSync(join(folder, '.installed'), '');
  return folder;
}
