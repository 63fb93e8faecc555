import type { Answer, Question, Tasks } from './thread.js';

interface Waiting {
  resolve(value: unknown): void;
  reject(reason: Error): void;
}

/** The page's end of thread.ts. Each table has a thread of its own, so a bad file cannot harm the open one. */
export class FileThread {
  readonly #worker = new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #closure: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ('failure' in data) waiting?.reject(new Error(data.failure));
      else waiting?.resolve(data.value);
    };
    this.#worker.onerror = () =>
      this.close('The part of the page that reads files has failed. Reload the page.');
  }

  ask<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    if (this.#closure) return Promise.reject(this.#closure);
    this.#lastId += 1;
    const id = this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve: resolve as Waiting['resolve'], reject });
      this.#worker.postMessage({ id, task, args } satisfies Question);
    });
  }

  close(reason = 'Another table was opened.'): void {
    this.#worker.terminate();
    this.#closure = new Error(reason);
    for (const { reject } of this.#waiting.values()) reject(this.#closure);
    this.#waiting.clear();
  }
}

/** Runs `work` on a new thread, which is closed if it fails or is stopped, and otherwise is the caller's to close. */
export async function onNewThread<Value>(
  work: (thread: FileThread) => Promise<Value>,
  signal?: AbortSignal,
): Promise<[Value, FileThread]> {
  const thread = new FileThread();
  const close = (): void => thread.close();
  signal?.addEventListener('abort', close);
  try {
    return [await work(thread), thread];
  } catch (error) {
    close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', close);
  }
}

export async function onBriefThread<Value>(
  work: (thread: FileThread) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const [value, thread] = await onNewThread(work, signal);
  thread.close();
  return value;
}
