import { InitlabError, messageOf } from '../errors.js';
import type { Answer, Progress, Request, Spawn, Thread } from './protocol.js';

export interface Job {
  request: Request;
  callbacks?: Record<string, (progress: unknown) => unknown>;
  signal?: AbortSignal;
}

interface Pending extends Job {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  isInCallback?: boolean;
}

/**
 * Gives jobs to one thread, in order. A running job is stopped by ending the thread: that is prompt
 * whatever it is doing, and needs no shared memory. The next job starts a new one.
 */
export class Queue {
  private readonly spawn: Spawn;
  private readonly module: WebAssembly.Module;
  private running?: Pending;
  private waiting: Pending[] = [];
  private thread?: Thread;
  /** For calls made during a callback, which may be waiting for their results. */
  private aside?: Queue;
  private isTerminated = false;

  constructor(spawn: Spawn, module: WebAssembly.Module) {
    this.spawn = spawn;
    this.module = module;
  }

  run(job: Job): Promise<unknown> {
    if (this.running?.isInCallback) {
      this.aside ??= new Queue(this.spawn, this.module);
      return this.aside.run(job);
    }
    const { signal } = job;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      if (this.isTerminated) throw terminated();
      const mustWait = this.running !== undefined || this.waiting.length > 0;
      // A job that waits must not see what the caller does to its arguments in the meantime.
      const request = mustWait ? copying(() => structuredClone(job.request)) : job.request;
      this.waiting.push({ ...job, request, resolve, reject });
      signal?.addEventListener('abort', this.dropAborted);
      if (!mustWait) this.startNext();
    }).finally(() => signal && this.forget(signal));
  }

  terminate(): void {
    this.isTerminated = true;
    this.aside?.terminate();
    this.stopRunning(terminated());
    for (const job of this.waiting.splice(0)) job.reject(terminated());
  }

  /** The one listener for all jobs, so that those that share a signal leave together. */
  private readonly dropAborted = (): void => {
    for (const { signal, reject } of this.waiting) if (signal?.aborted) reject(signal.reason);
    this.waiting = this.waiting.filter(({ signal }) => !signal?.aborted);
    if (this.running?.signal?.aborted) this.stopRunning(this.running.signal.reason);
  };

  private forget(signal: AbortSignal): void {
    const isShared = this.running?.signal === signal || this.waiting.some((job) => job.signal === signal);
    if (!isShared) signal.removeEventListener('abort', this.dropAborted);
  }

  private startNext(): void {
    if (this.running) return;
    const job = this.waiting.shift();
    this.running = job;
    try {
      if (job) {
        const thread = this.thread ?? this.startThread();
        copying(() => thread.send(job.request));
      }
      this.thread?.keepAlive(job !== undefined);
    } catch (error) {
      this.stopRunning(error);
    }
  }

  private stopRunning(reason: unknown): void {
    this.thread?.terminate();
    this.running?.reject(reason);
    this.thread = undefined;
    this.running = undefined;
    // A caller that is aborting many jobs in turn should not start a thread for each.
    queueMicrotask(() => this.startNext());
  }

  private startThread(): Thread {
    const thread = this.spawn(
      (answer) => thread === this.thread && this.receive(answer),
      (message) => {
        if (thread !== this.thread) return;
        this.stopRunning(new InitlabError('worker-failed', `the worker failed: ${message}`));
      },
    );
    this.thread = thread;
    thread.send({ type: 'load', module: this.module });
    return thread;
  }

  private receive(answer: Answer): void {
    const job = this.running as Pending;
    if (answer.type === 'progress') {
      this.report(job, answer);
      return;
    }
    this.running = undefined;
    if (answer.type === 'result') job.resolve(answer.value);
    else job.reject(new InitlabError(answer.code, answer.message, { fault: answer.fault }));
    this.startNext();
  }

  private async report(job: Pending, { callback, progress }: Progress): Promise<void> {
    job.isInCallback = true;
    try {
      const proceed = (await job.callbacks?.[callback](progress)) !== false;
      job.isInCallback = false;
      // The job may have been aborted meanwhile.
      if (job === this.running) this.thread?.send({ type: 'resume', proceed });
    } catch (error) {
      if (job === this.running) this.stopRunning(error);
    }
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
