import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';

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

function importsOf(file) {
  const text = readFileSync(join(root, file), 'utf8');
  const scripts = [...text.matchAll(/(?:from|import)[ (]'(\.[^']+\.js)'/g)].map(([, path]) =>
    join(dirname(file), path),
  );
  const headers = [...text.matchAll(/#include (?:"|<(?=emscripten))(.+)[">]/g)].map(([, path]) =>
    join('src', path),
  );
  return [...scripts, ...headers];
}

test.each(Object.entries(MAY_IMPORT))('%s imports only from below', (layer, below) => {
  const files = readdirSync(join(root, layer), { recursive: true }).filter((file) =>
    /\.(ts|cpp|h)$/.test(file),
  );
  const imports = files.flatMap((file) => importsOf(join(layer, file.replaceAll('\\', '/'))));
  expect(imports).not.toEqual([]);
  expect(
    imports.filter((path) => ![layer, ...below].some((folder) => path.startsWith(`${folder}/`))),
  ).toEqual([]);
});
