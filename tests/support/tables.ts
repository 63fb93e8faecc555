// Seeded tables, and comparisons of their results.

import { readFileSync } from 'node:fs';
import { InitlabError } from 'initlab';
import { expect } from 'vitest';
import { generator, oilFlowRows } from './real.mjs';

export { hasOilFlow, vega } from './real.mjs';
export { generator };

export const fixtures = new URL('../fixtures/', import.meta.url);

/** The oil-flow data may not be redistributed, so it is read from beside the checkout, if it is there. */
export const shared = new URL('../../../shared/', import.meta.url);

export function readJson(url) {
  return JSON.parse(readFileSync(url, 'utf8'));
}

export function oilFlow() {
  const rows = oilFlowRows('train');
  return { x: rows.map((row) => row.slice(0, -1)), labels: rows.map((row) => row.at(-1)) };
}

export function errorShare(guesses, labels) {
  return guesses.filter((guess, i) => guess !== labels[i]).length / labels.length;
}

export function table(rows, cols, cell) {
  return Array.from({ length: rows }, (_, i) => Array.from({ length: cols }, (_, j) => cell(i, j)));
}

export function mapCells(x, change) {
  return x.map((row) => row.map(change));
}

export function noise(rows, cols, seed = 1) {
  return table(rows, cols, generator(seed).normal);
}

/** Clusters of unit spread, whose centres have the standard deviation `apart` in each column. */
export function blobs(rows, cols, { classes = 3, apart = 4, seed = 1 } = {}) {
  const { normal } = generator(seed);
  const centres = table(classes, cols, () => apart * normal());
  const labels = Array.from({ length: rows }, (_, i) => i % classes);
  return { x: table(rows, cols, (i, j) => centres[labels[i]][j] + normal()), labels };
}

/** Up to eight clusters that do not overlap: unit spread, on the corners of a cube of side 8. */
export function corners(rows, cols, classes) {
  const { normal } = generator(1);
  const labels = Array.from({ length: rows }, (_, i) => i % classes);
  return { x: table(rows, cols, (i, j) => 8 * (((labels[i] + 1) >> (j % 3)) & 1) + normal()), labels };
}

export function curvedSheet(rows, cols, seed = 1) {
  const { uniform, normal } = generator(seed);
  const [a, b] = table(2, cols, normal);
  const places = table(rows, 2, () => 2 * uniform() - 1);
  return table(rows, cols, (i, j) => Math.sin(places[i][0] * a[j] + places[i][1] * b[j]) + 0.05 * normal());
}

function flat(value) {
  if (typeof value === 'number') return [value];
  return value.data ? [...value.data] : [...value].flat();
}

/** Relative to the largest expected magnitude. */
export function expectClose(actual, expected, tolerance) {
  const got = flat(actual);
  const wanted = flat(expected);
  expect(got.length).toBe(wanted.length);
  const largest = wanted.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const error = wanted.reduce((most, value, i) => Math.max(most, Math.abs(got[i] - value)), 0);
  expect(error).toBeLessThanOrEqual(tolerance * largest);
}

export function isFiniteThroughout(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite);
  return typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);
}

export function expectRefusal(call, code, message) {
  expect(call).toThrow(InitlabError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}
