// Writes the licence notices of a bundle from the files that went into it.

import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CREDITS, FURTHER_TERMS } from './credits.mjs';
import { root } from './run.mjs';

/** The notices of the compiled core, which every bundle holds. cmake/licences.cmake writes them. */
export const CORE_NOTICES = join(root, 'dist/initlab.wasm.licences.txt');

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const DATASET = /(?<=\/(build|vega-datasets)\/data\/)[^./]+(?=\.(json|csv))/;
const RULE = `\n\n${'='.repeat(100)}\n\n`;

/**
 * @param {Iterable<string>} files Paths, whole or from the checkout's root.
 * @returns {string}
 */
export function noticesOf(files) {
  const paths = [...files]
    .filter((file) => !file.startsWith('\0'))
    .map((file) => resolve(root, file).replaceAll('\\', '/'));
  const libraries = paths.filter((path) => !DATASET.test(path));
  const packages = distinctMatches(libraries, PACKAGE).map(packageNotice);
  const datasets = distinctMatches(paths, DATASET).map(datasetNotice);
  return `${[packageNotice(root), read(CORE_NOTICES), ...packages, ...datasets].join(RULE)}\n`;
}

/**
 * A comment of the kind that minifiers keep.
 * @param {string} text
 */
export function legalComment(text) {
  return `/*!\n${text.trim().replaceAll('*/', '* /')}\n*/\n`;
}

/**
 * @param {string[]} paths
 * @param {RegExp} pattern
 */
function distinctMatches(paths, pattern) {
  return [...new Set(paths.flatMap((path) => path.match(pattern)?.[0] ?? []))].sort();
}

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const texts = readdirSync(resolve(root, folder))
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(folder, file));
  const further = FURTHER_TERMS[name] ?? [];
  return [`${name} ${version} (${license})`, ...texts, ...further].join('\n\n');
}

/** @param {string} name */
function datasetNotice(name) {
  if (!CREDITS[name]) throw new Error(`the data set "${name}" needs a credit in scripts/lib/credits.mjs`);
  const { credit, from } = CREDITS[name];
  return from ? `${credit}\nFrom the npm package ${packageNotice(join('node_modules', from))}` : credit;
}

/** @param {...string} path */
function read(...path) {
  return readFileSync(resolve(root, ...path), 'utf8').trim();
}
