import { type Remote, transfer, wrap } from 'comlink';
import { checkBytes } from '../table/limits.js';
import type { Tasks } from './thread.js';
import FileWorker from './thread.js?worker';

type Task<Value> = (tasks: Remote<Tasks>) => Promise<Value>;

/** The page's end of thread.ts. Each table has a thread of its own, so a bad file cannot harm the open one. */
export class FileThread {
  readonly #worker = new FileWorker();
  readonly #tasks = wrap<Tasks>(this.#worker);
  readonly #failure = new Promise<never>((_, reject) => {
    this.#worker.onerror = () => reject(new Error('The part of the page that reads files has failed.'));
  });

  /** Rejects if the thread itself fails, where a bare task would wait for ever. */
  call<Value>(task: Task<Value>): Promise<Value> {
    return Promise.race([task(this.#tasks), this.#failure]);
  }

  /** Calls that are still running never settle. */
  close(): void {
    this.#worker.terminate();
  }
}

let warmThread: FileThread | undefined;

/** Starts a thread ahead of the first table, so that the table does not wait for its scripts to download and compile. */
export function warmUpThread(): void {
  const thread = new FileThread();
  thread
    .call((tasks) => tasks.warmUp())
    .catch(() => {
      // The table then gets a thread of its own, which reports the failure if it recurs.
      if (warmThread === thread) warmThread = undefined;
    });
  warmThread = thread;
}

/** The thread that was started ahead, or else a new one. */
export function takeThread(): FileThread {
  const thread = warmThread ?? new FileThread();
  warmThread = undefined;
  return thread;
}

/** The page reads the file, because Safari lets no worker do so on a page that was opened from disk. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  checkBytes(file.size, limit);
  const buffer = await file.arrayBuffer();
  return transfer(new Uint8Array(buffer), [buffer]);
}

export function onTemporaryThread<Value>(task: Task<Value>): Promise<Value> {
  const thread = new FileThread();
  return thread.call(task).finally(() => thread.close());
}
