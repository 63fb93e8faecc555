// Every form of a table gives the same model.

import { cellAt, load, readNumber, toColumn, toColumns } from 'initlab';
import { loadWorker } from 'initlab/worker';
import { afterAll, describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/tables.js';

const lab = await load();
const worker = await loadWorker();
afterAll(() => worker.terminate());

const records = [
  { age: 31, city: 'Oslo', owns: true },
  { age: null, city: 'Lima', owns: false },
  { age: 58, city: 'Oslo', owns: null },
  { age: 44, city: null, owns: true },
];
const labels = [0, 1, 0, 1];
const start = (x, options?) => lab.initPerceptron(x, labels, { seed: 1, ...options });

describe('toColumns', () => {
  test('gives numbers, and indices into sorted levels', () => {
    expect(toColumns(records)).toEqual({
      rows: 4,
      columns: [
        { name: 'age', values: Float64Array.of(31, Number.NaN, 58, 44) },
        { name: 'city', values: Float64Array.of(1, 0, 1, Number.NaN), levels: ['Lima', 'Oslo'] },
        { name: 'owns', values: Float64Array.of(1, 0, Number.NaN, 1), levels: [false, true] },
      ],
    });
  });

  test('numbers the columns of rows, marks dates and spreads vectors', () => {
    expect(toColumns([[1, 2]]).columns.map(({ name }) => name)).toEqual(['0', '1']);
    expect(toColumns([{ day: new Date(5), place: [7, 8] }]).columns).toEqual([
      { name: 'day', values: Float64Array.of(5), isDate: true },
      { name: 'place[0]', values: Float64Array.of(7), vector: 'place' },
      { name: 'place[1]', values: Float64Array.of(8), vector: 'place' },
    ]);
  });

  test('cellAt reads back what toColumn wrote', () => {
    const column = toColumn('cylinders', [8, null, 4], 'category');
    expect(column.levels).toEqual([4, 8]);
    expect([0, 1, 2].map((row) => cellAt(column, row))).toEqual([8, null, 4]);
  });
});

test('a ColumnTable is read as its records are, in the worker too', async () => {
  const table = toColumns(records);
  expect(start(table)).toEqual(start(records));
  expect(await worker.initPerceptron(table, labels, { seed: 1 })).toEqual(start(records));
  expect(lab.score(start(records), table)).toEqual(lab.score(start(records), records));
});

test('columns of unequal length are refused', () => {
  const short = { rows: 4, columns: [{ name: 'age', values: Float64Array.of(1, 2) }] };
  expectRefusal(() => start(short), 'invalid-table', /column "age" has 2 cells, but the table has 4 rows/);
});

test('an error about a cell carries its place, from the worker too', async () => {
  const x = records.with(2, { ...records[2], age: 'n/a' });
  const fault = { table: 'x', row: 2, column: 'age', problem: expect.stringMatching(/^is "n\/a", but/) };
  expect(() => start(x)).toThrow(expect.objectContaining(fault));
  await expect(worker.initPerceptron(x, labels)).rejects.toMatchObject(fault);
});

test.each([
  ['12', 12, 12],
  ['1,234', 1234, 1.234],
  ['1.200,50', Number.NaN, 1200.5],
  ['($8.50)', -8.5, Number.NaN],
  ['8.1%', 0.081, Number.NaN],
  ['K 2117', Number.NaN, Number.NaN],
])('readNumber(%j)', (text, point, comma) => expect(readNumber(text)).toEqual({ point, comma }));
