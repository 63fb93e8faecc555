import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './run.mjs';

/**
 * Runs `npm ci` unless the folder's packages are as new as its lock file.
 * @param {string} [folder]
 */
export function installDependencies(folder = root) {
  const installed = join(folder, 'node_modules/.package-lock.json');
  const wanted = join(folder, 'package-lock.json');
  // npm writes the two files moments apart, in either order.
  const slackMs = 5000;
  if (existsSync(installed) && statSync(installed).mtimeMs + slackMs >= statSync(wanted).mtimeMs) return;
  say('installing the development dependencies');
  // Scripts are off, or npm would start the build that is already running. The last three flags undo
  // what an outer `npm pack --dry-run` or `npm install --global` hands down.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global', '--no-json'], {
    cwd: folder,
  });
}
