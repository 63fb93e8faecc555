// Builds the C++ core with CMake.

import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findProgram, root, run, say } from './run.mjs';
import { findToolchain } from './toolchain.mjs';

/** @typedef {'wasm' | 'native'} Platform */

/**
 * @param {Platform} platform
 * @returns {{ folder: string, env: NodeJS.ProcessEnv }}
 */
export function configureCore(platform) {
  const { name, env, libraries } = findToolchain();
  const folder = join(root, 'build', `${platform}-${name}`);
  if (!['build.ninja', 'Makefile'].some((file) => existsSync(join(folder, file)))) {
    const args = ['-S', root, '-B', folder, ...(libraries ? [`-DCMAKE_PREFIX_PATH=${libraries}`] : [])];
    // The toolchain's own clang comes without the sanitizers' libraries.
    const compiler = `-DCMAKE_CXX_COMPILER=${process.env.CXX ?? findProgram('c++', 'g++', 'clang++') ?? 'c++'}`;
    if (platform === 'wasm') run('emcmake', ['cmake', ...args], { env });
    else run('cmake', [...args, compiler], { env });
  }
  return { folder, env };
}

/**
 * @param {Platform} platform
 * @param {'modules' | 'core_tests' | 'kernel_bench'} target
 * @returns {string} The build folder.
 */
export function buildCore(platform, target) {
  const { folder, env } = configureCore(platform);
  say(`compiling ${target} (${platform}), which takes a few minutes the first time`);
  run('cmake', ['--build', folder, '--target', target, '--parallel', `${availableParallelism()}`], { env });
  return folder;
}
