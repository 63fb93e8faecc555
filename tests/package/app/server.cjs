const { InitlabError, load, restore, save } = require('initlab');
const predict = require('initlab/predict');
const starts = require('initlab/starts');
const { loadWorker } = require('initlab/worker');
require('initlab/elements');

async function main() {
  const { answersOf, exercise, firstScores, savedPredictors } = await import('./exercise.js');
  const worker = await loadWorker();
  const error = await worker.pca([]).catch((thrown) => thrown);
  if (!(error instanceof InitlabError)) throw error;
  if (firstScores(await starts.load()) !== firstScores(await load())) throw new Error('The starts differ.');
  const saved = savedPredictors(await load(), save);
  if ((await answersOf(predict, saved)) !== (await answersOf({ load, restore }, saved)))
    throw new Error('The predictions differ.');
  console.log(JSON.stringify([await exercise(await load()), await exercise(worker)]));
}

main();
