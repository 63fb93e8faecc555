import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isWindows, root } from '../../scripts/lib/run.mjs';

const EMSDK_NEEDS = {
  // In place of a clone, an emsdk whose every step succeeds.
  git: '/bin/mkdir -p "$5" && echo "#!/bin/sh" > "$5/emsdk" && /bin/chmod +x "$5/emsdk"',
  python3: '',
  xz: '',
  make: '',
  cmake: 'echo cmake version 3.24.0',
};

/** A machine with an empty cache, and only these shell scripts on its PATH. */
function machine(programs) {
  const home = mkdtempSync(join(tmpdir(), 'initlab-machine-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const bin = join(home, 'bin');
  const log = join(home, 'log');
  mkdirSync(bin);
  for (const [name, script] of Object.entries(programs)) {
    if (script === undefined) continue;
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} >> "${log}"\n${script}`, { mode: 0o755 });
  }
  const script = "console.log((await import('./scripts/lib/toolchain.mjs')).findToolchain().name)";
  return {
    findToolchain: () =>
      spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
        cwd: root,
        env: { PATH: bin, INITLAB_CACHE: join(home, 'cache') },
        encoding: 'utf8',
      }),
    callsOf: (name) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter((line) => line === name).length,
  };
}

describe.skipIf(isWindows)('the toolchain', () => {
  test('comes from the emsdk where conda-forge has none, which is asked only once', () => {
    const { findToolchain, callsOf } = machine({ ...EMSDK_NEEDS, micromamba: 'exit 1' });
    expect([findToolchain().stdout, findToolchain().stdout]).toEqual(['emsdk\n', 'emsdk\n']);
    expect([callsOf('micromamba'), callsOf('git')]).toEqual([1, 1]);
  });

  test.each([
    ['ninja or make', { make: undefined }],
    ['CMake 3.24 or later', { cmake: 'echo cmake version 3.9.6' }],
    ['git; python3', { git: undefined, python3: undefined }],
    ...(process.platform === 'linux' ? [['xz', { xz: undefined }]] : []),
  ])('asks for %s before it downloads the emsdk', (missing, changes) => {
    const { findToolchain, callsOf } = machine({ ...EMSDK_NEEDS, ...changes });
    expect(findToolchain()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`install: ${missing}\n`),
    });
    expect(callsOf('git')).toBe(0);
  });

  test.each([
    ['4.0.10', 'path-4.0.10\n'],
    ['3.1.74', 'emsdk\n'],
  ])('with emcc %s on PATH is %s', (version, name) => {
    expect(machine({ ...EMSDK_NEEDS, emcc: `echo ${version}` }).findToolchain().stdout).toBe(name);
  });
});
