import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import digits from '#data/digits.json';
import { classesOf, className, toDataset } from '../../web/elements/data/dataset.js';
import { EXAMPLE_NAMES, examplePoints } from '../../web/elements/data/examples.js';
import { parsePoints } from '../../web/elements/data/points-attribute.js';
import { allPoints } from '../../web/elements/data/subset.js';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

test('the datasets that links name never change', () => {
  const digests = EXAMPLE_NAMES.map((name) => {
    const { rows, classOf, dataset } = examplePoints(name);
    return [name, digest([rows, classesOf(dataset), classOf, dataset.plane])];
  });
  expect({ ...Object.fromEntries(digests), digits: digest(digits) }).toMatchInlineSnapshot(`
    {
      "apart": "5967a53e044c",
      "arch": "7e2a3dad1a8f",
      "blank": "6188a86b5bbe",
      "blobs": "4ff65e8e34df",
      "digits": "0de1bbf684b1",
      "iris": "5418950632fd",
      "outlier": "064dbce168f6",
      "penguins": "375159a40502",
      "rings": "180f7484e716",
      "ripple": "ba619b1f90a6",
      "roll": "5e422646d8a9",
      "saddle": "31d0045bd215",
      "spiral": "ee26b8736864",
      "spirals": "a43d205a27d2",
      "thin": "1eff50572da7",
      "wave": "8b893c616982",
      "xor": "0c8fa5e029e7",
    }
  `);
});

test('points are read with any spacing, and numeric labels sort as numbers', () => {
  const dataset = toDataset('', parsePoints(' 1,2,10 ;\n −3.5, 4e1, 9;\n'));
  expect(allPoints(dataset)).toMatchObject({
    rows: [
      [1, 2],
      [-3.5, 40],
    ],
    classOf: [1, 0],
  });
  expect(classesOf(dataset)).toEqual([9, 10]);
  expect(className(dataset, 1)).toBe('class 10');
  expect(parsePoints('1,2;3,4').labels).toBeUndefined();
});

test('columns may share a name, and no label is taken for a gap', () => {
  const { table, labels } = toDataset('', {
    rows: [
      [1, 2],
      [3, 4],
    ],
    columns: ['x', 'x'],
    labels: ['NA', ''],
  });
  expect(table.columns.map(({ name, values }) => [name, ...values])).toEqual([
    ['x', 1, 3],
    ['x', 2, 4],
  ]);
  expect(labels).toMatchObject({ levels: ['', 'NA'], values: Float64Array.of(1, 0) });
});

test.each(['1,,a', '1,2,a;3,4', '1,2;3,4,a', '1,2,a,b', '1,2,', 'NaN,1'])(
  'the points “%s” are refused',
  (text) => {
    expect(() => parsePoints(text)).toThrow(/Point \d of “points”/);
  },
);

test.each([
  [[[1, 2]], /needs “rows”/],
  [{ rows: [[1]] }, /at least 2 columns/],
  [{ rows: [[1, 2], [3]] }, /rows\[1\]/],
  [{ rows: [[1, '2']] }, /rows\[0\]\[1\]/],
  [{ rows: [[1, 2]], labels: [] }, /1 rows but 0 labels/],
  [
    {
      rows: [
        [1, 2],
        [3, 4],
      ],
      labels: [1, 'a'],
    },
    /labels\[1\]/,
  ],
  [{ rows: [[1, 2]], columns: ['x'] }, /2 names/],
  [{ rows: Array(5001).fill([1, 2]) }, /up to 5000 rows/],
])('bad table %# is refused', (data, message) => {
  expect(() => toDataset('', data as never)).toThrow(message);
});
