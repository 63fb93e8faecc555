// The public tables of tables.R and dated-tables.R. They are written once, into the user's cache folder.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { cached, condaProgram } from '../../scripts/lib/cache.mjs';
import { attempt, fail, findProgram } from '../../scripts/lib/run.mjs';

const R_PACKAGES = ['r-mlbench', 'r-kernlab', 'r-modeldata', 'r-islr2'];

const SCRIPTS = {
  'public-tables': 'tables.R',
  'untuned-tables': 'tables.R',
  'dated-tables': 'dated-tables.R',
};

function writeTables(collection, folder) {
  const script = fileURLToPath(new URL(SCRIPTS[collection], import.meta.url));
  const runs = (rscript) => rscript !== undefined && attempt(rscript, [script, folder, collection]);
  return runs(findProgram('Rscript')) || runs(condaProgram('Rscript', 'bench-tables-r', R_PACKAGES));
}

function tablesFolder(collection = 'public-tables') {
  return (
    cached(collection, (folder) => writeTables(collection, folder)) ??
    fail('install micromamba, or R with the packages mlbench, kernlab, modeldata and ISLR2')
  );
}

export function tableNames(collection) {
  return readdirSync(tablesFolder(collection))
    .filter((file) => file.endsWith('.csv'))
    .map((file) => basename(file, '.csv'));
}

/** Records of the features, and each one's target. A column is of numbers if all its cells are. */
export function publicTable(name, collection) {
  const text = readFileSync(join(tablesFolder(collection), `${name}.csv`), 'utf8');
  const [names, ...rows] = Papa.parse(text.trim()).data;
  const areNumbers = names.map((_, column) => rows.every((row) => Number.isFinite(Number(row[column]))));
  const read = (cell, column) => (cell === '' ? null : areNumbers[column] ? Number(cell) : cell);
  const cells = rows.map((row) => row.map(read));
  return {
    x: cells.map((row) => Object.fromEntries(row.slice(0, -1).map((cell, column) => [names[column], cell]))),
    targets: cells.map((row) => row.at(-1)),
  };
}
