import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { load } from 'initlab';
import { chromium } from 'playwright-core';
import { afterAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { findChromium, findFirefox } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { codeBlocks } from '../support/docs.js';
import { exercise } from './app/exercise.js';
import { serve, tool } from './support.js';

const app = inject('app');
const requireInApp = createRequire(join(app, 'package.json'));
const inNode = await exercise(await load());
const STRICT = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());

async function host(folder, headers) {
  const { url, close } = await serve(join(app, folder), headers);
  onTestFinished(close);
  return url;
}

/** A page that fails the test if it logs an error. */
async function open(url, using = browser) {
  const page = await using.newPage();
  const errors = [];
  page.on(
    'console',
    (message) =>
      message.type() === 'error' &&
      !message.location().url?.endsWith('favicon.ico') &&
      errors.push(message.text()),
  );
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function expectWorking(url, using) {
  const page = await open(url, using);
  await expect.poll(() => page.evaluate("'outcome' in window"), { timeout: 30_000 }).toBe(true);
  expect(await page.evaluate('window.outcome')).toEqual({
    main: inNode,
    worker: inNode,
    aborted: 'AbortError',
    panels: [3, 1],
  });
}

/** A folder with the app's page, which loads the main.js that will be put there. */
function site(name, edit = (html) => html) {
  const folder = join('out', name);
  mkdirSync(join(app, folder), { recursive: true });
  writeFileSync(join(app, folder, 'index.html'), edit(readFileSync(join(app, 'index.html'), 'utf8')));
  return folder;
}

/** The app with no bundler, importing the package's own files from `base`. */
function unbundledSite(name, base) {
  const folder = site(name);
  for (const file of ['page.js', 'exercise.js']) cpSync(join(app, file), join(app, folder, file));
  cpSync(join(app, 'node_modules/initlab/dist'), join(app, folder, 'lib'), { recursive: true });
  const main = readFileSync(join(app, 'main.js'), 'utf8').replace(
    /'initlab\/?(\w*)'/g,
    (_, entry) => `'${base}${entry || 'index'}.js'`,
  );
  writeFileSync(join(app, folder, 'main.js'), main);
  return folder;
}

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
  await expectWorking(server.resolvedUrls.local[0]);
});

test("Vite's build, also under a strict content security policy", async () => {
  tool(app, 'vite', 'build', '--outDir', 'out/vite');
  await expectWorking(await host('out/vite'));
  await expectWorking(await host('out/vite', STRICT));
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
  await expectWorking(await host(folder));
  await expectWorking(await host(folder, STRICT));
});

test.each(['esm', 'iife'])('esbuild, as %s; under a strict policy, with threadUrl', async (format) => {
  const folder = site(format, format === 'iife' ? asClassicScript : undefined);
  tool(app, 'esbuild', 'main.js', '--bundle', '--minify', `--format=${format}`, `--outdir=${folder}`);
  await expectWorking(await host(folder));
  cpSync(join(app, 'node_modules/initlab/dist/initlab-thread.js'), join(app, folder, 'thread.js'));
  await expectWorking(`${await host(folder, STRICT)}?thread.js`);
});

test('a plain module script, also under a strict content security policy', async () => {
  const folder = unbundledSite('plain', './lib/');
  await expectWorking(await host(folder));
  await expectWorking(await host(folder, STRICT));
});

test('the page and the package on two origins', async () => {
  const elsewhere = await host('node_modules/initlab/dist', { 'access-control-allow-origin': '*' });
  await expectWorking(await host(unbundledSite('origins', elsewhere)));
});

test('load takes the binary as a URL, as bytes and compiled', async () => {
  const page = await open(await host(unbundledSite('binary', './lib/'), STRICT));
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
  const page = await open(await host(folder, STRICT));
  await expect
    .poll(() => page.locator('initlab-perceptron').evaluate((figure) => figure.result?.runs.length), {
      timeout: 30_000,
    })
    .toBe(3);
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
  const page = await open(await host(folder));
  await expect.poll(() => page.locator('circle').count(), { timeout: 30_000 }).toBe(40);
});

describe('Firefox', async () => {
  // Playwright needs a Firefox of its own making; Puppeteer drives the system's.
  const firefox = await requireInApp('puppeteer-core').launch({
    browser: 'firefox',
    executablePath: findFirefox(),
  });
  afterAll(() => firefox.close());

  test('gives the same weights as Node', async () => {
    await expectWorking(await host(unbundledSite('firefox', './lib/'), STRICT), firefox);
  });

  test('draws the tutorial, and trains at a click', async () => {
    tool(root, 'vite', 'build', '--outDir', join(app, 'out/tutorial'));
    const page = await open(await host('out/tutorial'), firefox);
    const figure = await page.$('#curve');
    const iterations = () => figure.evaluate((element) => element.result?.iterations);
    await figure.scrollIntoView();
    await expect.poll(iterations, { timeout: 30_000 }).toBe(0);
    await (await figure.$('>>> button::-p-text(Step)')).click();
    await expect.poll(iterations, { timeout: 30_000 }).toBe(1);
  });
});
