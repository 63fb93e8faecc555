import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The processor time that this process has used, which other work on the machine hardly changes. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The best time of several runs, and the last one's value. */
export function best(work, runs = 3, clock = () => performance.now()) {
  let ms = Number.POSITIVE_INFINITY;
  let value;
  for (let run = 0; run < runs; run++) {
    const began = clock();
    value = work();
    ms = Math.min(ms, clock() - began);
  }
  return { ms, value };
}

/** Runs a Python peer, and gives what it printed and the numbers that it worked on. */
export function python(script, rows, cols, ...rest) {
  const folder = mkdtempSync(join(tmpdir(), 'initlab-bench-'));
  const file = join(folder, 'numbers');
  // Settings that pin OpenBLAS to an older processor would slow the peer unfairly.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const args = [fileURLToPath(new URL(script, import.meta.url)), `${rows}`, `${cols}`, file, ...rest];
  const printed = JSON.parse(
    execFileSync(env.INITLAB_PYTHON, args, { env: { ...env, OPENBLAS_NUM_THREADS: '2' } }),
  );
  const numbers = new Float64Array(new Uint8Array(readFileSync(file)).buffer);
  rmSync(folder, { recursive: true });
  return {
    ...printed,
    x: { rows, cols, data: numbers.subarray(0, rows * cols) },
    rest: numbers.subarray(rows * cols),
  };
}

/** Prints a row of a Markdown table. A number gets two decimals. */
export function printRow(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |`);
}

export function agree(ours, theirs, tolerance) {
  const largest = Math.max(...theirs.map(Math.abs));
  const error = Math.max(...theirs.map((value, i) => Math.abs(ours[i] - value)));
  assert(error <= tolerance * largest, `the answers differ by ${error / largest}`);
}

function generator() {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

export function pureNoise(rows, cols) {
  return { rows, cols, data: Float64Array.from({ length: rows * cols }, generator().normal) };
}

/** The curved sheet of numpy_gtm.py, from another generator, written straight into a matrix. */
export function curvedSheet(rows, cols) {
  const { uniform, normal } = generator();
  const directions = Array.from({ length: cols }, () => [normal(), normal()]);
  const data = new Float64Array(rows * cols);
  for (let i = 0; i < rows; i++) {
    const u = 2 * uniform() - 1;
    const v = 2 * uniform() - 1;
    for (const [j, [a, b]] of directions.entries())
      data[i * cols + j] = Math.sin(u * a + v * b) + 0.05 * normal();
  }
  return { rows, cols, data };
}
