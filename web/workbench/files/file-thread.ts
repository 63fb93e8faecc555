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
