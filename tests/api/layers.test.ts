import { readFileSync } from 'node:fs';
import { dirname } from 'node:path/posix';
import { expect, test } from 'vitest';
import { importsOf, sourcesIn } from '../support/imports.js';

const MAY_IMPORT = {
  'web/tutorial': ['web/elements', 'web/ui', 'web/plot'],
  'web/workbench': ['web/elements', 'web/table', 'web/ui', 'web/plot'],
  'web/elements': ['web/table', 'web/ui', 'web/plot'],
  'web/table': [],
  'web/ui': ['web/plot'],
  'web/plot': [],
  'src/js': [],
  'src/bindings': ['src/core', 'src/emscripten'],
  'src/core': [],
};

/** `graph` maps each file to its imports. Gives a circle for each import that leads back up the search's path. */
function circlesIn(graph) {
  const circles = [];
  const visited = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of graph.get(file) ?? []) visit(imported, [...path, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

test.each(Object.entries(MAY_IMPORT))('%s imports only from below', (layer, below) => {
  const imports = sourcesIn(layer).flatMap(importsOf);
  expect(imports).not.toEqual([]);
  expect(
    imports.filter((path) => ![layer, ...below].some((folder) => path.startsWith(`${folder}/`))),
  ).toEqual([]);
});

test('src/core/math imports nothing from the table or the models', () => {
  const imports = sourcesIn('src/core/math').flatMap(importsOf);
  expect(imports).not.toEqual([]);
  const isAllowed = (path) => dirname(path) === 'src/core' || path.startsWith('src/core/math/');
  expect(imports.filter((path) => !isAllowed(path))).toEqual([]);
});

test('only src/core/math imports its internal headers', () => {
  const others = sourcesIn('src').filter((file) => !file.startsWith('src/core/math/'));
  expect(others.flatMap(importsOf).filter((path) => path.startsWith('src/core/math/internal/'))).toEqual([]);
});

// simd.h includes the vector types, so a file could use them without importing them.
test('only src/core/math uses SIMD types', () => {
  const users = sourcesIn('src/core').filter((file) =>
    /simd::(Pair|Quad|both|load|store)\b|vector_size|wasm_simd128/.test(readFileSync(file, 'utf8')),
  );
  expect(users).not.toEqual([]);
  expect(users.filter((file) => !file.startsWith('src/core/math/'))).toEqual([]);
});

test('the search finds a circle, and does not take two routes to one file for one', () => {
  const graph = new Map(Object.entries({ a: ['b', 'c'], b: ['d'], c: ['d', 'e'], e: ['c'] }));
  expect(circlesIn(graph)).toEqual(['c → e → c']);
});

test.each(['src', 'web'])('no import in %s runs in a circle', (folder) => {
  const graph = new Map(sourcesIn(folder).map((file) => [file, importsOf(file)]));
  expect(circlesIn(graph)).toEqual([]);
});
