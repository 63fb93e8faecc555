import { answersOf, birds, exercise, firstScores, savedPredictors } from './exercise.js';

function abortedFit(worker) {
  const controller = new AbortController();
  const endless = {
    tolerance: 0,
    maxIterations: 1e9,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  };
  return worker.fitGtm(birds, endless).catch((error) => error.name);
}

async function panelsOf(tag) {
  const figure = document.querySelector(tag);
  await figure.ready;
  return figure.result.runs.length;
}

async function placesOnMap({ threadUrl }) {
  const map = document.querySelector('initlab-map');
  if (threadUrl) map.setAttribute('thread-url', threadUrl);
  map.data = birds;
  await map.ready;
  return map.result.positions.rows;
}

// Uses all five entries, and leaves the outcome where the test can wait for it.
export function run({ load, save, predict, loadStarts, loadWorker }, workerOptions) {
  window.outcome = (async () => {
    const worker = await loadWorker(workerOptions);
    return {
      aborted: await abortedFit(worker),
      main: await exercise(await load()),
      starts: firstScores(await loadStarts()),
      predicted: await answersOf(predict, savedPredictors(await load(), save)),
      worker: await exercise(worker),
      panels: await Promise.all(['initlab-perceptron', 'initlab-gtm', 'initlab-network'].map(panelsOf)),
      places: await placesOnMap(workerOptions),
    };
  })();
}
