// The entry initlab/starts, and boundary.

import { load as loadAll } from 'initlab';
import { boundary, InitlabError, load } from 'initlab/starts';
import { describe, expect, test } from 'vitest';
import { generator, vega } from '../support/tables.js';

const lab = await load();
const whole = await loadAll();
const penguins = vega('penguins');
const records = penguins.map(({ Species, ...record }) => record);
const species = penguins.map(({ Species }) => Species);

describe('initlab/starts', () => {
  test.each([
    ...['random', 'pair', 'centroid', 'fisher', 'zero'].map((method) => ['initPerceptron', method]),
    ...['glorot', 'orthogonal', 'pairs', 'pytorch'].map((method) => ['initNetwork', method]),
  ])('%s by %s has the bits of the main entry', (init, method) => {
    const model = lab[init](records, species, { method, seed: 3 });
    expect(model).toEqual(whole[init](records, species, { method, seed: 3 }));
    for (const question of ['score', 'classify', 'encode'])
      expect(lab[question](model, records)).toEqual(whole[question](model, records));
  });

  test('has the starts and nothing else', () => {
    const names = ['initializeWeights', 'initPerceptron', 'initNetwork', 'score', 'classify', 'encode'];
    expect(Object.keys(lab)).toEqual(names);
    const rows = [
      [0, 1],
      [4, 1],
    ];
    expect(lab.initializeWeights(rows, [-1, 1], 1, 0)[0]).toBe(0.9501292851471754);
    expect(() => lab.initPerceptron([], [])).toThrow(InitlabError);
  });
});

describe('boundary', () => {
  const box = { x: [-1, 3], y: [0, 2] };
  const ends = (weights) => boundary(whole.perceptronFrom(weights), box);

  test.each([
    ['upright', [1, 0, -2], [2, 2, 2, 0]],
    ['level', [0, 2, -1], [-1, 0.5, 3, 0.5]],
    ['through two corners', [1, -2, 1], [3, 2, -1, 0]],
  ])('of a separator that is %s', (_, weights, expected) => expect(ends(weights).flat()).toEqual(expected));

  test('is null for a separator outside the box, and for no separator', () => {
    expect([ends([1, 0, 5]), ends([1, 0, -5]), ends([0, 0, 0]), ends([0, 0, 1])]).toEqual(
      Array(4).fill(null),
    );
  });

  test('has its ends on the box, where the score is zero, and the second class on its left', () => {
    const { normal } = generator(1);
    for (let trial = 0; trial < 50; trial++) {
      const x = Array.from({ length: 8 }, () => [40 + 5 * normal(), 4000 + 800 * normal()]);
      const model = lab.initPerceptron(x, [0, 1, 0, 1, 0, 1, 0, 1]);
      const [from, to] = boundary(model, { x: [10, 70], y: [0, 8000] });
      for (const score of lab.score(model, [from, to]).data) expect(score).toBeCloseTo(0, 9);
      for (const [across, up] of [from, to])
        expect([10, 70].includes(across) || [0, 8000].includes(up)).toBe(true);
      const left = [from[0] - (to[1] - from[1]), from[1] + (to[0] - from[0])];
      expect(lab.classify(model, [left])).toEqual([1]);
    }
  });

  test('refuses a model whose boundary is not one straight line, and a bad box', () => {
    expect(() => ends([1, 1, 1, 0])).toThrow(/two features and two classes/);
    const skewed = Array.from({ length: 60 }, (_, row) => [1.2 ** row, row % 7]);
    const bent = lab.initPerceptron(
      skewed,
      skewed.map((_, row) => row > 30),
    );
    expect(() => boundary(bent, box)).toThrow(/bends inside the box/);
    expect(() => boundary(whole.perceptronFrom([1, 1, 0]), { ...box, y: [2, 0] })).toThrow(/box\.y/);
  });
});
