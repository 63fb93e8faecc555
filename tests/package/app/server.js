import { load } from 'initlab';
import 'initlab/elements';
import { loadWorker } from 'initlab/worker';
import { exercise } from './exercise.js';

// The worker is never terminated: an idle one must not keep Node running.
Promise.all([load().then(exercise), loadWorker().then(exercise)]).then((results) =>
  console.log(JSON.stringify(results)),
);
