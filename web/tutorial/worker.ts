import { loadWorker } from 'initlab/worker';

let loading: ReturnType<typeof loadWorker> | undefined;

/** The package on another thread, for work that would make scrolling stutter. */
export function sharedWorker(): ReturnType<typeof loadWorker> {
  loading ??= loadWorker();
  return loading;
}
