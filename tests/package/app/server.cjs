const { InitlabError, load } = require('initlab');
const { loadWorker } = require('initlab/worker');
require('initlab/elements');

async function main() {
  const { exercise } = await import('./exercise.js');
  const worker = await loadWorker();
  const error = await worker.pca([]).catch((thrown) => thrown);
  if (!(error instanceof InitlabError)) throw error;
  console.log(JSON.stringify([await exercise(await load()), await exercise(worker)]));
}

main();
