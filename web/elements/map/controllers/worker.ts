import { loadWorker, type WorkerLab } from 'initlab/worker';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Host = ReactiveControllerHost & { threadUrl?: string };

/** An element's worker. It starts when first needed, and ends when the element leaves the page. */
export class WorkerController implements ReactiveController {
  /** This is a new object each time the element joins a page, so tasks that depend on it then run again. */
  connection: { lab?: Promise<WorkerLab> } | undefined;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  async lab(): Promise<WorkerLab> {
    if (!this.connection) throw new Error('The map is not on a page.');
    this.connection.lab ??= loadWorker({ threadUrl: this.#host.threadUrl ?? undefined });
    return this.connection.lab;
  }

  hostConnected(): void {
    this.connection = {};
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    const lab = this.connection?.lab;
    this.connection = undefined;
    // The update retires the running tasks, before the worker's end can fail them.
    this.#host.requestUpdate();
    Promise.allSettled([lab]).then(([loading]) => {
      if (loading.status === 'fulfilled') loading.value?.terminate();
    });
  }
}
