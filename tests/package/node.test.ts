import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from 'initlab';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { condaProgram } from '../../scripts/lib/cache.mjs';
import { codeBlocks } from '../support/docs.js';
import { exercise } from './app/exercise.js';
import { output, tool } from './support.js';

const app = inject('app');
const expected = await exercise(await load());

const condaNode = (name, spec) => condaProgram('node', name, [spec]);

const nodes = {
  'Node 20': process.version.startsWith('v20.') ? process.execPath : condaNode('node-20', 'nodejs=20'),
  'the newest Node': condaNode('node-newest', 'nodejs'),
};

describe.each(Object.entries(nodes))('%s', (_, node) => {
  // Other versions of Node come from conda-forge, which needs micromamba, mamba or conda.
  test.skipIf(!node).each(['server.js', 'server.cjs'])('runs %s', (script) => {
    expect(JSON.parse(output(app, node, script))).toEqual([expected, expected]);
  });
});

// The elements' libraries ask whether there is a window, and go no further.
test.each([
  ['initlab', []],
  ['initlab/predict', []],
  ['initlab/worker', []],
  ['initlab/elements', ['window']],
])('importing %s on a server touches no DOM, starts no WebAssembly and adds no global', (entry, asked) => {
  const script = `
    const touched = [];
    for (const name of ['document', 'window', 'location', 'Worker', 'WebAssembly', 'fetch']) {
      Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
    }
    const before = Reflect.ownKeys(globalThis);
    await import('${entry}');
    console.log(JSON.stringify([...new Set(touched), ...Reflect.ownKeys(globalThis).filter((key) => !before.includes(key))]));`;
  expect(JSON.parse(output(app, process.execPath, '--input-type=module', '--eval', script))).toEqual(asked);
});

test("Vite's server build runs", () => {
  tool(app, 'vite', 'build', '--ssr', 'server.js', '--outDir', 'out/ssr');
  expect(JSON.parse(output(app, process.execPath, 'out/ssr/server.js'))).toEqual([expected, expected]);
});

test.each(['server.js', 'server.cjs'])(
  '%s runs bundled to one CommonJS file and moved elsewhere',
  (script) => {
    const elsewhere = mkdtempSync(join(tmpdir(), 'initlab-moved-'));
    onTestFinished(() => rmSync(elsewhere, { recursive: true }));
    tool(app, 'esbuild', script, '--bundle', '--platform=node', '--format=cjs', '--outfile=out/one.cjs');
    cpSync(join(app, 'out/one.cjs'), join(elsewhere, 'one.cjs'));
    expect(JSON.parse(output(elsewhere, process.execPath, 'one.cjs'))).toEqual([expected, expected]);
  },
);

test('publint is clean', () => {
  expect(tool(app, 'publint', 'run', inject('tarball'), '--strict', '--level', 'warning')).toContain(
    'All good',
  );
});

test('attw is clean', () => {
  expect(tool(app, 'attw', inject('tarball'))).toContain('No problems found');
});

test.each([
  ['nodenext', 'nodenext', 'consumer.ts'],
  ['node16', 'node16', 'consumer.cts'],
  ['esnext', 'bundler', 'recipe.tsx'],
])('strict TypeScript compiles with module %s', (module, resolution, file) => {
  cpSync(join(app, 'consumer.ts'), join(app, 'consumer.cts'));
  writeFileSync(join(app, 'recipe.tsx'), codeBlocks('docs/apps.md', 'tsx')[0]);
  const strict = [
    '--strict',
    '--exactOptionalPropertyTypes',
    '--noUncheckedIndexedAccess',
    '--noEmit',
    '--jsx',
    'react-jsx',
  ];
  expect(
    tool(
      app,
      'tsc',
      ...strict,
      '--target',
      'es2022',
      '--module',
      module,
      '--moduleResolution',
      resolution,
      file,
    ),
  ).toBe('');
});
