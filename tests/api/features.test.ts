// From a table to a model's features, and back to the table.

import { cellAt, load, toColumns, toRows } from 'initlab';
import { describe, expect, test } from 'vitest';
import { blobs, expectClose, noise } from '../support/tables.js';

const lab = await load();
const { x: points, labels } = blobs(90, 2, { apart: 20 });
const records = points.map(([a, b], i) => ({
  id: `row ${i}`,
  a,
  b: 1000 * b,
  kind: ['ant', 'bee', 'cow'][labels[i]],
}));
const { model } = lab.fitGtm(records);

describe('encode', () => {
  test('gives centred features, with 0 in a gap', () => {
    const encoded = toRows(lab.encode(model, [...records, { a: null, b: 5, kind: null }]));
    expect(encoded[0]).toHaveLength(model.features.length);
    for (const j of model.features.keys())
      expect(encoded.slice(0, 90).reduce((sum, row) => sum + row[j], 0)).toBeCloseTo(0, 9);
    expect(encoded[90].map((value) => value === 0)).toEqual([true, false, true, true, true]);
  });

  test.each(['initPerceptron', 'initNetwork'])('is the same for %s as for a map', (start) => {
    expect(lab.encode(lab[start](records, labels), records)).toEqual(lab.encode(model, records));
  });

  test('leaves the numbers alone for a classifier that takes them as they are', () => {
    for (const plain of [
      lab.perceptronFrom([1, 2, 3]),
      lab.initNetwork(points, labels, { standardize: false }),
    ])
      expect(toRows(lab.encode(plain, points))).toEqual(points);
  });
});

describe("fill with as: 'table'", () => {
  const holed = [
    { ...records[0], a: null },
    { ...records[1], kind: undefined },
    { ...records[2], kind: 'eel' },
  ];
  const a = lab.fill(model, holed).data[0];
  const expected = [{ ...records[0], a }, records[1], holed[2]];
  const fill = (x) => lab.fill(model, x, { as: 'table' });

  test('gives records for records, keeps an unseen level, and leaves its argument alone', () => {
    const before = structuredClone(holed);
    expect(fill(holed)).toEqual(expected);
    expect(holed).toEqual(before);
  });

  test('gives each other form back as itself', () => {
    const asRows = (list) => list.map(({ a, b, kind }) => [a, b, kind]);
    const asColumns = (list) => ({
      a: Float64Array.from(list, ({ a }) => a ?? Number.NaN),
      b: list.map(({ b }) => b),
      kind: list.map(({ kind }) => kind),
    });
    for (const form of [asRows, asColumns, toColumns]) expect(fill(form(holed))).toEqual(form(expected));
  });

  test("under the cosine metric, fills at the size of the row's other cells", () => {
    const x = noise(200, 3).map((row) => row.map((value) => 10 + value));
    const sphere = lab.fitGtm(x, { metric: 'cosine' }).model;
    const [small, large] = lab.fill(
      sphere,
      [
        [null, 10, 10],
        [null, 1e4, 1e4],
      ],
      { as: 'table' },
    );
    expect(large.slice(1)).toEqual([1e4, 1e4]);
    expectClose(large[0], 1000 * small[0], 1e-9);
  });
});

test("reconstruct with as: 'table' gives the model's columns, and a category's likeliest level", () => {
  const { positions } = lab.project(model, records.slice(0, 3));
  const { rows, columns } = lab.reconstruct(model, positions, { as: 'table' });
  expect([rows, ...columns.map(({ name }) => name)]).toEqual([3, 'a', 'b', 'kind']);
  expect([0, 1, 2].map((row) => cellAt(columns[2], row))).toEqual(['ant', 'bee', 'cow']);
  expect(columns[1].values[0]).toBe(lab.reconstruct(model, positions).data[1]);
});
