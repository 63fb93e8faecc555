import { exercise } from './exercise.js';

// Uses all three entries, and leaves the outcome where the test can wait for it.
export function run({ load, loadWorker }, workerOptions) {
  window.outcome = (async () => {
    const worker = await loadWorker(workerOptions);
    const controller = new AbortController();
    const endless = {
      tolerance: 0,
      maxIterations: 1e9,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    };
    const aborted = await worker
      .fitGtm(
        [
          [0, 1],
          [1, 0],
          [2, 2],
        ],
        endless,
      )
      .catch((error) => error.name);
    const figures = ['initlab-perceptron', 'initlab-gtm'].map((tag) => document.querySelector(tag));
    await Promise.all(figures.map((figure) => figure.ready));
    return {
      main: await exercise(await load()),
      worker: await exercise(worker),
      aborted,
      panels: figures.map((figure) => figure.result.runs.length),
    };
  })();
}
