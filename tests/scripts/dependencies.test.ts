import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { findToolchain } from '../../scripts/lib/toolchain.mjs';

const { env, libraries } = findToolchain();

// Without an installed Eigen, CMake would have to download it.
test.skipIf(!libraries)("a doctest among the host's headers does not bring them into the WebAssembly", () => {
  const folder = mkdtempSync(join(tmpdir(), 'initlab-cmake-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const host = join(folder, 'host');
  const build = join(folder, 'build');
  mkdirSync(join(host, 'host-headers/doctest'), { recursive: true });
  writeFileSync(join(host, 'host-headers/doctest/doctest.h'), "// the host's");
  writeFileSync(
    join(host, 'doctestConfig.cmake'),
    `set(doctest_VERSION 2.4.9)
     add_library(doctest::doctest INTERFACE IMPORTED)
     target_include_directories(doctest::doctest INTERFACE \${CMAKE_CURRENT_LIST_DIR}/host-headers)`,
  );
  const args = [
    'cmake',
    '-S',
    root,
    '-B',
    build,
    `-DCMAKE_PREFIX_PATH=${libraries}`,
    `-Ddoctest_DIR=${host}`,
  ];
  expect(spawn.sync('emcmake', args, { env, encoding: 'utf8' })).toMatchObject({ status: 0 });
  expect(readFileSync(join(build, 'include/doctest/doctest.h'), 'utf8')).toBe("// the host's");
  expect(readFileSync(join(build, 'compile_commands.json'), 'utf8')).not.toContain('host-headers');
});
