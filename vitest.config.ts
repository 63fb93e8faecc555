import { defineConfig } from 'vitest/config';
import { inlineWasm } from './scripts/lib/inline-wasm.mjs';

// These go over a whole page, check a chapter's numbers, or try many seeds, and would keep `npm test` past ten minutes.
const SWEEPS = [
  'tests/browser/{page,access,workbench-access,challenges,links,map-chapters,prose}.test.ts',
  'tests/browser/{code,figures-phone,frames,offline,scale,solve}.test.ts',
  'tests/{api,browser}/*.sweep.test.ts',
];

export default defineConfig({
  plugins: [inlineWasm()],
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    // By default one core is left out, which is half of a small machine.
    maxWorkers: '100%',
    // Files share a process, so that Playwright is loaded, and the WebAssembly optimised, once for each core.
    isolate: false,
    projects: [
      {
        extends: true,
        test: { name: 'api', include: ['tests/{api,scripts,web}/**/*.test.ts'], exclude: SWEEPS },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: SWEEPS,
          globalSetup: 'tests/browser/setup.ts',
        },
      },
      { extends: true, test: { name: 'sweep', include: SWEEPS, globalSetup: 'tests/browser/setup.ts' } },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['tests/package/**/*.test.ts'],
          globalSetup: 'tests/package/setup.ts',
          fileParallelism: false,
        },
      },
    ],
    // Tests run the package as Node loads it, with no transform in between.
    server: { deps: { external: [/\/dist\//], inline: [/chardetng-wasm/] } },
  },
});
