import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';
import { npm } from './support.js';

/** Packs the package, and installs the tarball in an app outside the checkout. */
export default function setup(project) {
  const app = mkdtempSync(join(tmpdir(), 'initlab-app-'));
  cpSync(join(root, 'tests/package/app'), app, { recursive: true });
  const [{ filename }] = Object.values(
    JSON.parse(npm(root, 'pack', '--json', '--ignore-scripts', '--pack-destination', app)),
  );
  npm(app, 'install', '--ignore-scripts', `./${filename}`);
  project.provide('app', app);
  project.provide('tarball', join(app, filename));
  return () => rmSync(app, { recursive: true });
}
