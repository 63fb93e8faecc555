import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';

const core = join(root, 'src/core');
const sources = readdirSync(core, { recursive: true }).filter((file) => /\.(h|cpp)$/.test(file));
const isInMath = (file) => file.startsWith('math');
const matching = (pattern) => sources.filter((file) => pattern.test(readFileSync(join(core, file), 'utf8')));

test('SIMD types stay inside math', () => {
  const users = matching(/simd::(Pair|Quad|both|load|store)|\b(Two)?Lanes\b|vector_size|math\/internal/);
  expect(users).not.toEqual([]);
  expect(users.filter((file) => !isInMath(file))).toEqual([]);
});

test('math includes nothing from another folder of the core', () => {
  const users = matching(/#include "core\/(?!math\/)\w+\//);
  expect(users).not.toEqual([]);
  expect(users.filter(isInMath)).toEqual([]);
});
