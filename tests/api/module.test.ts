// The boundary between JavaScript and the WebAssembly heap.

import { execFileSync } from 'node:child_process';
import { load } from 'initlab';
import { loadWorker } from 'initlab/worker';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { binaryUrl, wasm, watchedLab } from '../support/heap.js';
import { curvedSheet, expectRefusal } from '../support/tables.js';

const small = { latent: [4, 4], centres: [2, 2], maxIterations: 2, seed: 1 };
const x = curvedSheet(200, 4);

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function longTable(rows, cols) {
  const pattern = curvedSheet(1009, cols).flat();
  return {
    rows,
    cols,
    data: Float64Array.from({ length: rows * cols }, (_, i) => pattern[i % pattern.length]),
  };
}

test('a kept result is unchanged after a far larger fit, which holds one copy of its table', async () => {
  const { lab, heapBytes } = await watchedLab();
  const kept = lab.fitGtm(x, small);
  const copy = structuredClone(kept);
  const before = heapBytes();
  const large = longTable(500_000, 12);
  lab.fitGtm(large, { maxIterations: 1 });
  expect(heapBytes()).toBeGreaterThan(before);
  expect(heapBytes()).toBeLessThan(1.5 * large.data.byteLength);
  expect(kept).toEqual(copy);
});

test('what is past a limit is refused, with the limit, before it is allocated', async () => {
  const { lab, heapBytes } = await watchedLab();
  const model = lab.initGtm(curvedSheet(50, 2), { latent: [40, 40] });
  const before = heapBytes();
  const refused = (call, message) => expectRefusal(call, 'too-large', message);
  refused(() => lab.responsibilities(model, longTable(200_000, 2)), /200000 × 1600 .* limit is 100,000,000/);
  refused(() => lab.initGtm(x, { latent: [100_000, 100_000] }), /100000 × 100000 points; the limit is 10000/);
  refused(() => lab.initGtm(x, { centres: [2 ** 40, 2 ** 40] }), /limit is 1024/);
  refused(() => lab.initGtm(x, { sample: 'uniform', latent: 2 ** 32 + 5 }), /limit is 10000/);
  refused(() => lab.sample(model, 2 ** 32 + 1), /limit is 100,000,000/);
  refused(() => lab.pca(Array(200_000).fill(new Float64Array(1000))), /limit is 100,000,000/);
  refused(() => lab.initPerceptron(Array(2000).fill([1]), [...Array(2000).keys()]), /limit is 1000/);
  expect(heapBytes()).toBe(before);
  refused(() => lab.initGtm(curvedSheet(3, 6000), { latent: [100, 100] }), /nodes .* limit is 50,000,000/);
  refused(() => lab.pca(Array(4001).fill(new Float64Array(4001))), /shorter side is 4000/);
});

describe('load', () => {
  test('takes a file URL, bytes or a compiled module', async () => {
    const expected = (await load()).fitGtm(x, small);
    for (const given of [
      binaryUrl,
      binaryUrl.href,
      wasm,
      new Uint8Array(wasm).buffer,
      new WebAssembly.Module(wasm),
    ]) {
      expect((await load({ wasm: given })).fitGtm(x, small)).toEqual(expected);
    }
  });

  test.each([
    [new Uint8Array([1, 2, 3]), 'load-failed'],
    [new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), 'load-failed'],
    [new URL('missing.wasm', binaryUrl), 'load-failed'],
    [42, 'invalid-option'],
  ])('refuses %s', (given, code) =>
    expect(load({ wasm: given })).rejects.toMatchObject({ name: 'InitlabError', code }),
  );

  test('refuses an engine whose SIMD computes wrong numbers, on either thread', async () => {
    const multiply = '\xfd\xf2\x01';
    const add = '\xfd\xf0\x01';
    const faulty = Buffer.from(wasm.toString('latin1').replaceAll(multiply, add), 'latin1');
    for (const start of [load, loadWorker]) {
      await expect(start({ wasm: faulty })).rejects.toMatchObject({
        code: 'unsupported',
        message: expect.stringMatching(/wrong numbers/),
      });
    }
  });

  test('names a missing TextDecoder', async () => {
    vi.stubGlobal('TextDecoder', undefined);
    await expect(load({ wasm })).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringMatching(/lacks TextDecoder/),
    });
  });

  test('where nothing may be compiled, says to pass the module, which then works', () => {
    // A process keeps the module once it has compiled it, so this needs a new one.
    const input = `import { readFileSync } from 'node:fs';
      import { load } from 'initlab';
      import { loadWorker } from 'initlab/worker';
      const compiled = new WebAssembly.Module(readFileSync('dist/initlab.wasm'));
      WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('disallowed by embedder'));
      const refusal = await loadWorker().catch(({ message }) => message);
      console.log(JSON.stringify([refusal, (await load({ wasm: compiled })).pca(${JSON.stringify(x)}).axes.rows]));`;
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      input,
      cwd: root,
      encoding: 'utf8',
    });
    expect(JSON.parse(printed)).toEqual([expect.stringContaining('load({ wasm })'), 4]);
  });

  test('names the WebAssembly feature that is missing', async () => {
    const SIMD_PREFIX = 253;
    const validate = vi
      .spyOn(WebAssembly, 'validate')
      .mockImplementation((bytes) => !bytes.includes(SIMD_PREFIX));
    await expect(load({ wasm })).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringMatching(/lacks WebAssembly SIMD;/),
    });
    validate.mockImplementation((bytes) => bytes.includes(SIMD_PREFIX));
    await expect(load({ wasm })).rejects.toThrow(/lacks WebAssembly exception handling;/);
    vi.stubGlobal('WebAssembly', undefined);
    await expect(load({ wasm })).rejects.toThrow(/lacks WebAssembly;/);
  });
});
