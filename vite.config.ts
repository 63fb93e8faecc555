import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { buildDatasets } from './scripts/datasets.mjs';
import { inlineWasm } from './scripts/lib/inline-wasm.mjs';
import { root } from './scripts/lib/run.mjs';
import { siteNotices } from './scripts/lib/site-notices.mjs';
import { prose } from './web/tutorial/prose-plugin.js';

const web = join(root, 'web');
const pages = ['.', ...readdirSync(web)].map((folder) => join(web, folder, 'index.html')).filter(existsSync);

buildDatasets();

export default defineConfig({
  root: web,
  base: './',
  appType: 'mpa',
  plugins: [prose(), inlineWasm(), siteNotices()],
  worker: { format: 'es', plugins: () => [inlineWasm()] },
  // The development server runs a worker's imports through the page's plugins, unless they were bundled before.
  optimizeDeps: { exclude: ['chardetng-wasm'] },
  build: {
    outDir: join(root, 'build/site'),
    emptyOutDir: true,
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // In kB. The chunk that embeds the WebAssembly cannot be split.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { input: pages, checks: { bundlerTimings: false } },
  },
});
