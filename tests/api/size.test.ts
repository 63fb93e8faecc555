import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';

async function bundled(entry) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from '${entry}'`, resolveDir: root },
    // Without this, the checkout's own paths would lead to the source instead of the package.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0];
}

const bundle = await bundled('initlab');

test('the starts alone, bundled with their WebAssembly, are at most 100 KB gzipped', async () => {
  expect(gzipSync((await bundled('initlab/starts')).contents).length).toBeLessThanOrEqual(100_000);
});

test('the predictor alone, bundled with its WebAssembly, is at most 80 KB gzipped', async () => {
  const { contents, text } = await bundled('initlab/predict');
  expect(text).toContain('MPL-2.0');
  expect(gzipSync(contents).length).toBeLessThanOrEqual(80_000);
});

test('the main entry, bundled with its WebAssembly, is at most 380 KB gzipped', () => {
  expect(gzipSync(bundle.contents).length).toBeLessThanOrEqual(380_000);
});

test('the main entry brings in nothing of the tutorial or the worker', () => {
  expect(bundle.text).toContain('initPerceptron');
  expect(bundle.text).not.toMatch(/customElements|getContext|Adelie|document\.|new Worker/);
});
