// Links name these sets, so their points must never change. For other points, add a set with a new name.

import type { FigureData } from './figure-data.js';

type Row = number[];

interface Random {
  uniform(): number;
  normal(): number;
}

const MULTIPLIER = 48271;
const MODULUS = 2 ** 31 - 1;

/** Park and Miller's generator. Twelve uniform draws make a normal one that no engine rounds differently. */
function generator(seed: number): Random {
  // A prime spreads the small seeds apart.
  let state = seed * 7919;
  const uniform = (): number => {
    state = (state * MULTIPLIER) % MODULUS;
    return state / MODULUS;
  };
  return { uniform, normal: () => Array.from({ length: 12 }, uniform).reduce((sum, draw) => sum + draw, -6) };
}

/** Rounds to two decimals. Adding 0 turns −0 into 0. */
const rounded = (rows: Row[]): Row[] =>
  rows.map((row) => row.map((cell) => Math.round(cell * 100) / 100 + 0));

function twoClasses(negative: Row[], positive: Row[]): FigureData {
  const labels = [...negative.map(() => -1), ...positive.map(() => 1)];
  return { rows: rounded([...negative, ...positive]), labels };
}

/** A cloud that spreads by `along` in one direction, and by `across` at right angles to it. */
function cloud({ normal }: Random, count: number, [x, y]: Row, along: Row, across: number): Row[] {
  const shrink = across / Math.hypot(...along);
  return Array.from({ length: count }, () => {
    const a = normal();
    const b = normal() * shrink;
    return [x + a * along[0] - b * along[1], y + a * along[1] + b * along[0]];
  });
}

/** Points scattered around a curve, whose parameter runs from −1 to 1. */
function nearCurve(seed: number, count: number, scatter: number, curve: (t: number) => Row): FigureData {
  const { normal } = generator(seed);
  const onCurve = Array.from({ length: count }, (_, index) => curve((2 * index) / (count - 1) - 1));
  return { rows: rounded(onCurve.map((row) => row.map((cell) => cell + scatter * normal()))) };
}

/** Points scattered around a surface, whose two parameters run from −1 to 1. */
function nearSurface(seed: number, surface: (u: number, v: number) => Row): FigureData {
  const { uniform } = generator(seed + 1);
  return nearCurve(seed, 400, 0.08, (u) => surface(u, 2 * uniform() - 1));
}

function twoBlobs(seed: number, x: number, y: number): FigureData {
  const random = generator(seed);
  return twoClasses(cloud(random, 30, [-x, y], [0, 0.95], 0.7), cloud(random, 30, [x, -y], [0, 0.95], 0.7));
}

export const blobs = (): FigureData => twoBlobs(27, 1.5, 0.5);

export const apart = (): FigureData => twoBlobs(27, 1.9, 0.6);

export function thin(): FigureData {
  const random = generator(2);
  return twoClasses(cloud(random, 40, [-1, 0.1], [1.3, 1], 0.2), cloud(random, 40, [1, -0.1], [1.3, 1], 0.2));
}

export function outlier(): FigureData {
  const random = generator(51);
  const negative = cloud(random, 8, [0, -1], [1.6, 0], 0.25);
  const positive = cloud(random, 8, [0, 1], [1.6, 0], 0.25);
  return twoClasses(negative, [...positive, [13, 1.2]]);
}

/** Each point with its three quarter turns, in sixteenths, so that both centroids are exactly the origin. */
export function xor(): FigureData {
  const corner = cloud(generator(4), 12, [1.6, 1.6], [0.5, 0], 0.5);
  const exact = corner.map((row) => row.map((cell) => Math.round(cell * 16) / 16));
  const rows = exact.flatMap(([x, y]) => [
    [x, y],
    [-y, x],
    [-x, -y],
    [y, -x],
  ]);
  return { rows, labels: rows.map((_, index) => (index % 2 ? 1 : -1)) };
}

export const wave = (): FigureData =>
  nearCurve(5, 150, 0.16, (t) => [3 * t, 0.9 * t + 1.2 * Math.sin(4.4 * t)]);

export const arch = (): FigureData =>
  nearCurve(6, 150, 0.16, (t) => [3 * Math.sin(1.6 * t), 3 * Math.cos(1.6 * t) - 1.5]);

export const spiral = (): FigureData =>
  nearCurve(7, 200, 0.1, (t) => [(1.9 + t * 1.2) * Math.cos(4.6 * t), (1.9 + t * 1.2) * Math.sin(4.6 * t)]);

export const saddle = (): FigureData => nearSurface(8, (u, v) => [2.6 * u, 2 * v, 1.2 * (u * u - v * v)]);

export const ripple = (): FigureData =>
  nearSurface(10, (u, v) => [2.8 * u, 1.9 * v, 0.9 * Math.sin(3.6 * u)]);

export const roll = (): FigureData =>
  nearSurface(12, (u, v) => [
    (1.7 + 0.8 * u) * Math.cos(4.2 * u),
    1.6 * v,
    (1.7 + 0.8 * u) * Math.sin(4.2 * u),
  ]);

export function rings(): FigureData {
  const ring = (seed: number, radius: number): Row[] =>
    nearCurve(seed, 60, 0.18, (t) => [radius * Math.cos(3.09 * t), radius * Math.sin(3.09 * t)])
      .rows as Row[];
  return twoClasses(ring(14, 2.3), ring(15, 1.1));
}

export function spirals(): FigureData {
  const arm = (seed: number, sign: number): Row[] =>
    nearCurve(seed, 80, 0.08, (t) =>
      [Math.cos, Math.sin].map((part) => sign * (1.6 + 1.2 * t) * part(3.6 * t)),
    ).rows as Row[];
  return twoClasses(arm(16, -1), arm(17, 1));
}
