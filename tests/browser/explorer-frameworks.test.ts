import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { load } from 'initlab';
import { compile } from 'svelte/compiler';
import { expect, inject, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { useBrowser } from './browser.js';
import { explorerOf, orchard } from './explorer.js';

const open = useBrowser();
const lab = await load();
const fruit = orchard();
const folder = join(inject('siteFolder'), 'frameworks');
mkdirSync(folder);

const PRELUDE = `import 'initlab/elements';
  import { toColumns } from 'initlab';
  const fruit = ${JSON.stringify(fruit)};`;

// In each app, one map fits records with reactive options, and another takes its model and a reactive ColumnTable.
const VUE = `${PRELUDE}
  import { createApp, ref } from 'vue/dist/vue.esm-browser.js';
  const app = createApp({
    setup: () => ({
      records: ref(fruit),
      table: ref(toColumns(fruit)),
      options: ref({ start: 'pca', latent: [6, 6] }),
      model: ref(),
      selection: ref([2, 3]),
    }),
    template: \`<initlab-map id="a" :data="records" :options="options" @initlab-fit="model = $event.detail.model" />
      <initlab-map id="b" v-if="model" :data="table" :model="model" :selection="selection"
        @initlab-select="selection = $event.detail.selection" />
      <output>{{ selection.length }} selected</output>\`,
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('initlab-');
  app.mount('main');`;

const SVELTE_COMPONENT = `<script>
    ${PRELUDE}
    let records = $state(fruit);
    let table = $state(toColumns(fruit));
    let options = $state({ start: 'pca', latent: [6, 6] });
    let model = $state();
    let selection = $state([2, 3]);
  </script>
  <initlab-map id="a" data={records} {options} oninitlab-fit={(event) => (model = event.detail.model)}></initlab-map>
  {#if model}
    <initlab-map id="b" data={table} {model} {selection}
      oninitlab-select={(event) => (selection = event.detail.selection)}></initlab-map>
  {/if}
  <output>{selection.length} selected</output>`;

const SVELTE = `${compile(SVELTE_COMPONENT, { name: 'App' }).js.code}
  import { mount } from 'svelte';
  mount(App, { target: document.querySelector('main') });`;

test.each([
  ['Vue', VUE],
  ['Svelte', SVELTE],
])('%s holds a map’s data, options, model and selection as reactive state', async (name, contents) => {
  const outfile = join(folder, `${name}.js`);
  await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    tsconfigRaw: {},
    outfile,
    logLevel: 'error',
  });
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><main></main><script src="${name}.js"></script>`,
  );
  const page = await open(`frameworks/${name}.html`, { reducedMotion: 'reduce' });
  const { model } = lab.fitGtm(fruit, { start: 'pca', latent: [6, 6] });
  const [a, b] = ['#a', '#b'].map((id) => explorerOf(page, id));
  for (const map of [a, b]) {
    expect(await map.text('.message')).toBe('');
    expect((await map.get('result')).positions).toEqual(lab.project(model, fruit).positions);
  }
  expect(await b.text('.side-panel .heading')).toContain('2 rows selected');
  await b.button('Clear the selection').click();
  await expect.poll(() => page.locator('output').textContent()).toBe('0 selected');
});
