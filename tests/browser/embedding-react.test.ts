import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { codeBlocks } from '../support/docs.js';
import { useBrowser } from './browser.js';
import { explorerOf } from './explorer.js';
import { figureOf } from './figures.js';

const open = useBrowser();
const folder = join(inject('siteFolder'), 'react');
mkdirSync(folder);

const TABLE = {
  rows: Array.from({ length: 12 }, (_, day) => [day, (day * 7) % 12]),
  labels: Array.from({ length: 12 }, (_, day) => day % 2),
};

/** Bundles JSX with the built package and React's development build, which reports a failed hydration. */
async function bundle(contents: string, file: string, platform: 'browser' | 'node' = 'browser') {
  await build({
    stdin: {
      contents: `const table = ${JSON.stringify(TABLE)};\n${contents}`,
      loader: 'jsx',
      resolveDir: root,
    },
    bundle: true,
    jsx: 'automatic',
    platform,
    tsconfigRaw: {},
    outfile: join(folder, file),
    logLevel: 'error',
  });
}

async function openApp(name: string, script: string, markup = '') {
  await bundle(script, `${name}.js`);
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><main>${markup}</main><script src="${name}.js"></script>`,
  );
  return open(`react/${name}.html`);
}

test('React 19 sets, changes and removes props, and a render that repeats them loses nothing', async () => {
  const page = await openApp(
    'client',
    `import 'initlab/elements';
    import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [props, setProps] = useState({ noise: false, iterations: 4, settings: undefined });
      const [saved, setSaved] = useState({ example: 'own', seed: 9 });
      window.setProps = setProps;
      return <>
        <initlab-gtm id="a" data={structuredClone(table)} starts={['pca', 'random']} {...props} />
        <initlab-perceptron id="b" settings={saved} data={structuredClone(table)} methods={['pair']}
          oninitlab-change={(event) => setSaved(event.detail.settings)} />
        <output id="seed">{saved.seed}</output>
      </>;
    }
    createRoot(document.querySelector('main')).render(<StrictMode><App /></StrictMode>);`,
  );
  const a = figureOf(page, 'a');
  const b = figureOf(page, 'b');
  expect(await a.settings()).toMatchObject({ example: 'own', noise: 'false', iterations: '4' });
  expect(await a.result()).toMatchObject({ rows: TABLE.rows, runs: [{ start: 'pca' }, { start: 'random' }] });
  expect(await b.settings()).toMatchObject({ example: 'own', seed: '9' });

  await b.reach();
  await b.type(0, 'n', 'Delete');
  await b.press('Next seed');
  await page.locator('#seed').getByText('10').waitFor();
  expect((await b.result()).rows).toHaveLength(11);

  await page.evaluate(() => setProps({ iterations: 6, seed: 3, settings: { turn: 5 } }));
  await expect.poll(a.settings).toMatchObject({ noise: 'true', iterations: '6', seed: '3', turn: '5' });
  await page.evaluate(() => setProps({ seed: -1 }));
  await a.message.getByText('“seed” must be a whole number').waitFor();
  expect((await b.result()).rows).toHaveLength(11);
});

test('React 19 controls a map’s selection, and its renders cost no new fit', async () => {
  const page = await openApp(
    'map',
    `import 'initlab/elements';
    import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [selection, setSelection] = useState([2, 3]);
      const [fits, setFits] = useState(0);
      return <>
        <initlab-map data={structuredClone(table)} columns={[0, 1]} options={{ seed: 1 }} model={undefined} selection={selection}
          oninitlab-select={(event) => setSelection(event.detail.selection)} oninitlab-fit={() => setFits((count) => count + 1)} />
        <output>{fits} fit, {selection.length} selected</output>
      </>;
    }
    createRoot(document.querySelector('main')).render(<StrictMode><App /></StrictMode>);`,
  );
  const map = explorerOf(page);
  expect(await map.text('.side-panel .heading')).toContain('2 rows selected');
  await map.button('Clear the selection').click();
  await map.ready();
  expect(await page.locator('output').textContent()).toBe('1 fit, 0 selected');
});

test('the manual’s recipe renders on a server, and shows its table once hydrated', async () => {
  const [recipe] = codeBlocks('docs/embedding.md', 'jsx');
  await bundle(
    `${recipe}
    import { renderToString } from 'react-dom/server';
    export const markup = renderToString(<Lesson table={table} />);`,
    'server.cjs',
    'node',
  );
  const { markup } = createRequire(import.meta.url)(join(folder, 'server.cjs'));
  const page = await openApp(
    'hydrated',
    `${recipe}
    import { hydrateRoot } from 'react-dom/client';
    hydrateRoot(document.querySelector('main'), <Lesson table={table} />);`,
    markup,
  );
  const shown = () => page.locator('initlab-gtm').evaluate(({ result, settings }) => ({ result, settings }));
  await expect
    .poll(shown, { timeout: 60_000 })
    .toMatchObject({ result: { rows: TABLE.rows, iterations: 20 }, settings: { noise: 'false' } });
  expect(await page.locator('.stack > .message').textContent()).toBe('');
});
