import { load, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { findPlane, linesIn } from '../../web/workbench/pictures/plane.js';
import { markedRows } from '../../web/workbench/pictures/scatter.js';

const lab = await load();
const inPlace = { pca: async (x, { signal: _, ...options }) => lab.pca(x, options) };

const flat = Array.from({ length: 12 }, (_, row) => {
  const [u, v] = [Math.sin(row), Math.cos(3 * row)];
  return [100 + 30 * u, v - u, 5 + 0.1 * v, 2 * u + v];
});

test.each([
  ['one feature', flat.map((row) => row.slice(0, 1)), false],
  ['two features', flat.map((row) => row.slice(0, 2)), true],
  ['four features', flat, false],
  ['four standardised features', flat, true],
  ['a single row', flat.slice(3, 4), true],
])(
  'for rows that lie in the plane, the drawn lines give the true scores: %s',
  async (_, rows, standardize) => {
    const cols = rows[0].length;
    const x = { rows: rows.length, cols, data: Float64Array.from(rows.flat()) };
    const weights = [1, 2, 3].map((line) =>
      Array.from({ length: cols + 1 }, (_, at) => Math.sin(line * 7 + at)),
    );
    const model = lab.perceptronFrom(weights, { classes: ['a', 'b', 'c'] });
    const plane = await findPlane(inPlace, { x, columns: ['p', 'q', 'r', 's'].slice(0, cols) }, standardize);
    const drawn = toRows(plane.places).flatMap(([u, v]) =>
      linesIn(plane, model).map(([a, b, c]) => a * u + b * v + c),
    );
    expect(drawn).toEqual([...lab.score(model, x).data].map((score) => expect.closeTo(score, 9)));
  },
);

test('in a crowd, few rows get a mark, but a class of one row does', () => {
  const classOf = new Int32Array(100_000).fill(1, 77_777, 77_778);
  const marked = markedRows({ classes: ['many', 'one'], classOf });
  expect(marked.length).toBeLessThan(500);
  expect(marked).toContain(77_777);
});
