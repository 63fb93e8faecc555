import { expect, test } from 'vitest';
import { cornersOf, extentOf, Frame } from '../../web/plot/frame.js';
import { gridLines } from '../../web/plot/mesh.js';
import { cut } from '../../web/plot/regions.js';

const square = { x: [-1, 1], y: [-1, 1] } as const;

test('a cut keeps the positive side and finds the line’s ends', () => {
  const { kept, edge } = cut(cornersOf(square), [2, 0, -1]);
  expect(kept.map(([x]) => x)).toEqual([0.5, 1, 1, 0.5]);
  expect(edge.flat()).toEqual([0.5, -1, 0.5, 1]);
  expect(cut(cornersOf(square), [0, 0, 0])).toEqual({ kept: [], edge: [] });
  expect(cut(cornersOf(square), [1, 1, 5])).toEqual({ kept: cornersOf(square), edge: [] });
});

test('equal scales widen the extent, and pixels map back to data', () => {
  const frame = new Frame({ left: 10, top: 0, width: 400, height: 200 }, square, true);
  expect(frame.scale).toEqual([100, 100]);
  expect(frame.toPixel([1, 1])).toEqual([310, 0]);
  expect(frame.toData([310, 200])).toEqual([1, -1]);
});

test('a single point still has an extent', () => {
  expect(extentOf([[0, 50]])).toEqual({ x: [-1, 1], y: [45, 55] });
});

test('grid lines follow a rectangular grid whose x is the slow index', () => {
  expect(gridLines([2, 3]).map(String)).toEqual(['0,3', '1,4', '2,5', '0,1,2', '3,4,5']);
  expect(gridLines([3]).map(String)).toEqual(['0,1,2']);
});
