import { Worker } from 'node:worker_threads';
import source from '#core/thread';
import { connect } from './client.js';
import type { Spawn } from './protocol.js';
import type { WorkerLab, WorkerOptions } from './types.js';

export { InitlabError } from '../errors.js';

const spawn: Spawn = (onAnswer, onCrash) => {
  // From a string, so that it survives bundling. The parent's flags, such as --input-type, are not for it.
  const script = `globalThis.self = require('node:worker_threads').parentPort;${source}`;
  const worker = new Worker(script, { eval: true, execArgv: [] });
  worker.on('message', onAnswer);
  worker.on('error', (error) => onCrash(error.message));
  return {
    send: (request) => worker.postMessage(request),
    keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
};

export function loadWorker(options?: WorkerOptions): Promise<WorkerLab> {
  return connect(options, () => [spawn]);
}
