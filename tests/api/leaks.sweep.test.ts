// A small leak shows only once it has filled the heap's spare megabytes, so these tests make very many calls.

import { InitlabError } from 'initlab';
import { expect, test } from 'vitest';
import { watchedLab } from '../support/heap.js';
import { blobs, curvedSheet } from '../support/tables.js';

const small = { latent: [4, 4], centres: [2, 2], maxIterations: 2, seed: 1 };
const x = curvedSheet(200, 4);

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
