import { InitlabError, messageOf } from '../errors.js';
import type { Answer, Request, Spawn, Thread } from './protocol.js';

export interface Job {
  request: Request;
  onProgress?: (progress: unknown) => unknown;
  signal?: AbortSignal;
}

interface Pending extends Job {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Gives jobs to one thread, in order. A running job is stopped by ending the thread: that is prompt
 * whatever it is doing, and needs no shared memory. The next job starts a new one.
 */
export class Queue {
  private readonly spawn: Spawn;
  private readonly module: WebAssembly.Module;
  /** The first is running. */
  private jobs: Pending[] = [];
  private thread?: Thread;
  private isTerminated = false;

  constructor(spawn: Spawn, module: WebAssembly.Module) {
    this.spawn = spawn;
    this.module = module;
  }

  run(job: Job): Promise<unknown> {
    const { signal } = job;
    let abort: () => void;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.isTerminated) throw terminated();
      const pending: Pending = { ...job, resolve, reject };
      abort = () => this.cancel(pending, signal?.reason);
      signal?.addEventListener('abort', abort);
      // A job that waits must not see what the caller does to its arguments in the meantime.
      if (this.jobs.length > 0) pending.request = copying(() => structuredClone(job.request));
      if (this.jobs.push(pending) === 1) this.startNext();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  terminate(): void {
    this.isTerminated = true;
    this.endThread();
    for (const job of this.jobs.splice(0)) job.reject(terminated());
  }

  private startNext(): void {
    const [job] = this.jobs;
    try {
      if (job) {
        const thread = this.thread ?? this.startThread();
        copying(() => thread.send(job.request));
      }
      this.thread?.keepAlive(job !== undefined);
    } catch (error) {
      this.cancel(job, error);
    }
  }

  private startThread(): Thread {
    const thread = this.spawn(
      (answer) => thread === this.thread && this.receive(answer),
      (message) => {
        if (thread !== this.thread) return;
        this.endThread();
        this.cancel(this.jobs[0], new InitlabError('worker-failed', `the worker failed: ${message}`));
      },
    );
    this.thread = thread;
    thread.send({ type: 'load', module: this.module });
    return thread;
  }

  private endThread(): void {
    this.thread?.terminate();
    this.thread = undefined;
  }

  private receive(answer: Answer): void {
    const [job] = this.jobs;
    if (answer.type === 'progress') {
      try {
        const proceed = job.onProgress?.(answer.progress) !== false;
        // The callback may have aborted its own job.
        if (job === this.jobs[0]) this.thread?.send({ type: 'resume', proceed });
      } catch (error) {
        this.cancel(job, error);
      }
      return;
    }
    this.jobs.shift();
    if (answer.type === 'result') job.resolve(answer.value);
    else job.reject(new InitlabError(answer.code, answer.message));
    this.startNext();
  }

  private cancel(job: Pending | undefined, reason: unknown): void {
    const wasRunning = job === this.jobs[0];
    this.jobs = this.jobs.filter((other) => other !== job);
    job?.reject(reason);
    if (!wasRunning) return;
    this.endThread();
    this.startNext();
  }
}

function terminated(): InitlabError {
  return new InitlabError('terminated', 'the worker was terminated; call loadWorker() for a new one');
}

function copying<T>(copy: () => T): T {
  try {
    return copy();
  } catch (cause) {
    const message = `the arguments must be plain data, with no function or proxy, to reach the worker: ${messageOf(cause)}`;
    throw new InitlabError('invalid-table', message, { cause });
  }
}
