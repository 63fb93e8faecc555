// What the benchmarks of `fill` and `outliers` share: the way to scikit-learn, and their table of results.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deviation, mean } from 'd3-array';

/** Gives each column of numbers with its mean and deviation, and each category with its levels. */
export function describeColumns(records) {
  return Object.keys(records[0]).map((name) => {
    const known = records.map((record) => record[name]).filter((cell) => cell !== null);
    if (known.some((cell) => typeof cell === 'string')) return { name, levels: [...new Set(known)].sort() };
    return { name, centre: mean(known), spread: deviation(known) || 1 };
  });
}

/** The peers get standard scores, and an indicator for each level. */
export function peerFeatures(columns, record) {
  return columns.flatMap(({ name, levels, centre, spread }) => {
    const cell = record[name];
    if (levels) return levels.map((level) => (cell === null ? null : Number(cell === level)));
    return cell === null ? null : (cell - centre) / spread;
  });
}

/** Gives each table's answers, by the peers' names. */
export function askPeers(question, tables) {
  const input = tables.map((records) => {
    const columns = describeColumns(records);
    return records.map((record) => peerFeatures(columns, record));
  });
  const script = fileURLToPath(new URL('sklearn_queries.py', import.meta.url));
  const options = { input: JSON.stringify(input), maxBuffer: 2 ** 29 };
  return JSON.parse(execFileSync(process.env.INITLAB_PYTHON, [script, question], options));
}

/** `results` has a name and each method's score for each table. The last line is their mean. */
export function printScores(heading, results) {
  const methods = Object.keys(results[0].scores);
  const line = (name, scoreOf) =>
    console.log(`| ${name} | ${methods.map((method) => scoreOf(method).toFixed(3)).join(' | ')} |`);
  console.log(`\n| ${heading} | ${methods.join(' | ')} |\n|---|${'--:|'.repeat(methods.length)}`);
  for (const { name, scores } of results) line(name, (method) => scores[method]);
  line('Mean', (method) => mean(results, ({ scores }) => scores[method]));
}
