const { InitlabError, load } = require('initlab');
const starts = require('initlab/starts');
const { loadWorker } = require('initlab/worker');
require('initlab/elements');

async function main() {
  const { exercise, firstScores } = await import('./exercise.js');
  const worker = await loadWorker();
  const error = await worker.pca([]).catch((thrown) => thrown);
  if (!(error instanceof InitlabError)) throw error;
  if (firstScores(await starts.load()) !== firstScores(await load())) throw new Error('The starts differ.');
  console.log(JSON.stringify([await exercise(await load()), await exercise(worker)]));
}

main();
