import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Plugin, preview } from 'vite';
import type { TestProject } from 'vitest/node';
import { root } from '../../scripts/lib/run.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    siteUrl: string;
    siteFolder: string;
  }
}

/** Compressing the scripts anew for each test's page would cost more than sending them. */
const uncompressed: Plugin = {
  name: 'uncompressed',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      delete request.headers['accept-encoding'];
      next();
    });
  },
};

/** Builds the site into a folder of its own, and serves it under a sub-path. */
export default async function setup(project: TestProject) {
  const outDir = mkdtempSync(join(tmpdir(), 'initlab-site-'));
  const config = { configFile: join(root, 'vite.config.ts'), logLevel: 'error', build: { outDir } } as const;
  await build(config);
  const server = await preview({
    ...config,
    plugins: [uncompressed],
    base: '/some/course/',
    preview: { host: '127.0.0.1', port: 0 },
  });
  project.provide('siteUrl', server.resolvedUrls.local[0]);
  project.provide('siteFolder', outDir);
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
