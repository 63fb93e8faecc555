import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, save } from 'initlab';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { codeBlocks } from '../support/docs.js';
import { mappedRows } from '../support/smoke.js';
import {
  app,
  expectWorking,
  host,
  inNode,
  open,
  requireInApp,
  STRICT,
  site,
  unbundledSite,
} from './pages.js';
import { tool } from './support.js';

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());

const asClassicScript = (html) => html.replace('type="module"', 'defer');

test("Vite's dev server", async () => {
  const { createServer } = await import(requireInApp.resolve('vite'));
  const server = await createServer({
    root: app,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
    optimizeDeps: { entries: 'index.html' },
  });
  onTestFinished(() => server.close());
  await server.listen();
  await expectWorking(browser, server.resolvedUrls.local[0]);
});

test("Vite's build, also under a strict content security policy", async () => {
  tool(app, 'vite', 'build', '--outDir', 'out/vite');
  await expectWorking(browser, await host('out/vite'));
  await expectWorking(browser, await host('out/vite', STRICT));
});

test('webpack 5, also under a strict content security policy', async () => {
  const folder = site('webpack', asClassicScript);
  const config = {
    mode: 'production',
    context: app,
    entry: './main.js',
    output: { path: join(app, folder) },
    performance: false,
  };
  const stats = await new Promise((resolve, reject) =>
    requireInApp('webpack')(config, (error, result) => (error ? reject(error) : resolve(result))),
  );
  expect(stats.toJson()).toMatchObject({ errors: [], warnings: [] });
  await expectWorking(browser, await host(folder));
  await expectWorking(browser, await host(folder, STRICT));
});

test.each(['esm', 'iife'])('esbuild, as %s; under a strict policy, with threadUrl', async (format) => {
  const folder = site(format, format === 'iife' ? asClassicScript : undefined);
  tool(app, 'esbuild', 'main.js', '--bundle', '--minify', `--format=${format}`, `--outdir=${folder}`);
  await expectWorking(browser, await host(folder));
  cpSync(join(app, 'node_modules/initlab/dist/initlab-thread.js'), join(app, folder, 'thread.js'));
  await expectWorking(browser, `${await host(folder, STRICT)}?thread.js`);
});

test('a plain module script, also under a strict content security policy', async () => {
  const folder = unbundledSite('plain', './lib/');
  await expectWorking(browser, await host(folder));
  await expectWorking(browser, await host(folder, STRICT));
});

test('the page and the package on two origins', async () => {
  const elsewhere = await host('node_modules/initlab/dist', { 'access-control-allow-origin': '*' });
  await expectWorking(browser, await host(unbundledSite('origins', elsewhere)));
});

test('load takes the binary as a URL, as bytes and compiled', async () => {
  const page = await open(browser, await host(unbundledSite('binary', './lib/'), STRICT));
  const results = await page.evaluate(`(async () => {
    const [{ load }, { loadWorker }, { exercise }] = await Promise.all(['./lib/index.js', './lib/worker.js', './exercise.js'].map((path) => import(path)));
    const bytes = await (await fetch('lib/initlab.wasm')).arrayBuffer();
    const forms = ['lib/initlab.wasm', new URL('lib/initlab.wasm', location), bytes, await WebAssembly.compile(bytes)];
    return Promise.all(forms.flatMap((wasm) => [load({ wasm }).then(exercise), loadWorker({ wasm }).then(exercise)]));
  })()`);
  expect(results).toEqual(Array(8).fill(inNode));
});

test('one script and one tag', async () => {
  const folder = site('tag', () => `<!doctype html>${codeBlocks('docs/embedding.md', 'html')[0]}`);
  cpSync(join(app, 'node_modules/initlab/dist/elements.min.js'), join(app, folder, 'elements.min.js'));
  const page = await open(browser, await host(folder, STRICT));
  await expect
    .poll(() => page.locator('initlab-perceptron').evaluate((figure) => figure.result?.runs.length), {
      timeout: 30_000,
    })
    .toBe(3);
});

test('the script is ASCII, and lets a page restore a saved model', async () => {
  const path = join(app, 'node_modules/initlab/dist/elements.min.js');
  expect(readFileSync(path).every((byte) => byte < 128)).toBe(true);
  const page = await open(browser, 'about:blank');
  await page.addScriptTag({ path });
  const model = (await load()).perceptronFrom([1, -2]);
  const classify = async (text) => (await initlab.load()).classify(initlab.restore(text), [[1], [3]]);
  expect(await page.evaluate(classify, save(model))).toEqual([-1, 1]);
});

test("the README's first separator is drawn", async () => {
  const folder = site('separator', () => `<!doctype html>${codeBlocks('README.md', 'html')[0]}`);
  cpSync(join(app, 'node_modules/initlab/dist'), join(app, folder, 'node_modules/initlab/dist'), {
    recursive: true,
  });
  const page = await open(browser, await host(folder));
  const blackPixels = (canvas) => {
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 300, 300).data.buffer);
    return pixels.filter((pixel) => pixel > 0 && pixel % 2 ** 24 === 0).length;
  };
  await expect
    .poll(() => page.locator('canvas').evaluate(blackPixels), { timeout: 30_000 })
    .toBeGreaterThan(300);
});

test("the script leaves a page's AMD loader alone", async () => {
  const page = await open(browser, 'about:blank');
  await page.evaluate('window.defined = 0; window.define = Object.assign(() => defined++, { amd: {} }); 0');
  await page.addScriptTag({ path: join(app, 'node_modules/initlab/dist/elements.min.js') });
  expect(await page.evaluate("[defined, typeof customElements.get('initlab-map')]")).toEqual([0, 'function']);
});

test("the manual's page with a map explorer draws the movies", async () => {
  const folder = site('explorer', () => codeBlocks('docs/explorer.md', 'html')[0]);
  cpSync(join(app, 'node_modules/initlab/dist/elements.min.js'), join(app, folder, 'elements.min.js'));
  cpSync(join(root, 'node_modules/vega-datasets/data/movies.json'), join(app, folder, 'movies.json'));
  await mappedRows(await open(browser, await host(folder))).toBe(3201);
});

test("the manual's React recipe draws a map", async () => {
  const folder = site('react');
  writeFileSync(join(app, 'table-map.tsx'), codeBlocks('docs/apps.md', 'tsx')[0]);
  writeFileSync(
    join(app, 'react-main.jsx'),
    `import { StrictMode } from 'react';
     import { createRoot } from 'react-dom/client';
     import { TableMap } from './table-map';
     const rows = Array.from({ length: 40 }, (_, i) => [i % 7, i % 5, i % 3]);
     createRoot(document.body.appendChild(document.createElement('div'))).render(<StrictMode><TableMap rows={rows} /></StrictMode>);`,
  );
  tool(
    app,
    'esbuild',
    'react-main.jsx',
    '--bundle',
    '--format=esm',
    '--jsx=automatic',
    `--outfile=${folder}/main.js`,
  );
  const page = await open(browser, await host(folder));
  await expect.poll(() => page.locator('circle').count(), { timeout: 30_000 }).toBe(40);
});
