import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { load, restore, save } from 'initlab';
import { expect, inject, onTestFinished } from 'vitest';
import { answersOf, birds, exercise, firstScores, savedPredictors } from './app/exercise.js';
import { serve } from './support.js';

export const app = inject('app');
export const requireInApp = createRequire(join(app, 'package.json'));
export const inNode = await exercise(await load());
const startsInNode = firstScores(await load());
const predictedInNode = await answersOf({ load, restore }, savedPredictors(await load(), save));
export const STRICT = {
  'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

export async function host(folder, headers) {
  const { url, close } = await serve(join(app, folder), headers);
  onTestFinished(close);
  return url;
}

/** A page that fails the test if it logs an error. */
export async function open(browser, url) {
  const page = await browser.newPage();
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

export async function expectWorking(browser, url) {
  const page = await open(browser, url);
  await expect.poll(() => page.evaluate("'outcome' in window"), { timeout: 30_000 }).toBe(true);
  expect(await page.evaluate('window.outcome')).toEqual({
    main: inNode,
    starts: startsInNode,
    predicted: predictedInNode,
    worker: inNode,
    aborted: 'AbortError',
    panels: [3, 1, 3],
    places: birds.length,
  });
}

/** A folder with the app's page, which loads the main.js that will be put there. */
export function site(name, edit = (html) => html) {
  const folder = join('out', name);
  mkdirSync(join(app, folder), { recursive: true });
  writeFileSync(join(app, folder, 'index.html'), edit(readFileSync(join(app, 'index.html'), 'utf8')));
  return folder;
}

/** The app with no bundler, importing the package's own files from `base`. */
export function unbundledSite(name, base) {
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
