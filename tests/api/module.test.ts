// The boundary between JavaScript and the WebAssembly heap.

import { readFileSync } from 'node:fs';
import { InitlabError, load } from 'initlab';
import { loadWorker } from 'initlab/worker';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { blobs, curvedSheet, expectRefusal } from '../support/tables.js';

const binaryUrl = new URL('../../dist/initlab.wasm', import.meta.url);
const wasm = readFileSync(binaryUrl);
const small = { latent: [4, 4], centres: [2, 2], maxIterations: 2, seed: 1 };
const x = curvedSheet(200, 4);

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A lab of its own, with a look at the size of its heap. */
async function watchedLab() {
  const spy = vi.spyOn(WebAssembly, 'instantiate');
  const lab = await load({ wasm });
  const { exports } = await spy.mock.results[0].value;
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  return { lab, heapBytes: () => memory.buffer.byteLength };
}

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

test('memory stays flat over 10,000 fits', async () => {
  const { lab, heapBytes } = await watchedLab();
  const { x: rows, labels } = blobs(200, 4);
  const before = heapBytes();
  for (let i = 0; i < 10_000; i++) {
    lab.fitGtm(rows, small);
    lab.trainPerceptron(lab.initPerceptron(rows, labels), rows, labels, { maxEpochs: 1 });
  }
  expect(heapBytes()).toBe(before);
});

test('100,000 bad calls and a throwing onProgress leave the module whole', async () => {
  const { lab, heapBytes } = await watchedLab();
  const expected = lab.fitGtm(x, small);
  const before = heapBytes();
  const identical = { rows: 500, cols: 2, data: new Float64Array(1000) };
  const badCalls = [
    () => lab.fitGtm(identical),
    () => lab.pca([[1, Number.NaN]]),
    () => lab.initGtm(identical, { latentDim: 9 }),
  ];
  let refusals = 0;
  for (let i = 0; i < 100_000; i++) {
    try {
      badCalls[i % badCalls.length]();
    } catch (error) {
      if (error instanceof InitlabError && error.stack) refusals++;
    }
  }
  expect(refusals).toBe(100_000);

  const own = new RangeError('mine');
  const onProgress = () => {
    throw own;
  };
  for (let i = 0; i < 5000; i++) expect(() => lab.fitGtm(x, { ...small, onProgress })).toThrow(own);
  expect(lab.fitGtm(x, small)).toEqual(expected);
  expect(heapBytes()).toBe(before);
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

  test('where nothing may be compiled, says to pass the module, which then works', async () => {
    const compiled = new WebAssembly.Module(wasm);
    vi.spyOn(WebAssembly, 'compile').mockRejectedValue(
      new WebAssembly.CompileError('disallowed by embedder'),
    );
    await expect(loadWorker()).rejects.toThrow('load({ wasm })');
    expect((await load({ wasm: compiled })).pca(x).axes.rows).toBe(4);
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
