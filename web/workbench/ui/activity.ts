import { loadWorker, type WorkerLab } from 'initlab/worker';
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { button } from '../../ui/controls.js';
import { wordError } from '../../ui/errors.js';
import { sentence } from '../../ui/format.js';
import { LazyWorker } from './lazy-worker.js';

export interface Job {
  signal: AbortSignal;
  /** Each activity has a worker of its own, so that none waits in line behind another. */
  lab(): Promise<WorkerLab>;
  /** `share` runs from 0 to 1. Without it, the bar only shows that work goes on. */
  report(text: string, share?: number): void;
}

interface Status {
  /** These describe a job that is running. */
  text?: string;
  share?: number;
  /** One of these describes a job that has ended. */
  outcome?: string;
  failure?: string;
}

interface RunningJob {
  controller: AbortController;
  /** The control that started the job gets the focus back when Stop disappears. */
  starter: Element | null;
}

/** Runs one job at a time, with a progress bar, a Stop button and a place for its failure. */
export class Activity implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #worker = new LazyWorker(loadWorker);
  #running: RunningJob | undefined;
  #status: Status = {};

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
    this.#worker.end();
  }

  /**
   * `work` may return what to announce when it is done, and `preface` goes before the reason if it fails.
   * A job that is still running gives way.
   */
  async run(work: (job: Job) => Promise<unknown>, preface = ''): Promise<void> {
    this.stop();
    this.#running = { controller: new AbortController(), starter: document.activeElement };
    const { signal } = this.#running.controller;
    const report: Job['report'] = (text, share) => {
      if (!signal.aborted) this.#show({ text, share });
    };
    report('Starting…');
    try {
      const outcome = await work({ signal, report, lab: () => this.#worker.get() });
      if (!signal.aborted) this.#end({ outcome: typeof outcome === 'string' ? outcome : '' });
    } catch (error) {
      const reason = sentence(wordError(error as Error, { table: 'the table' }));
      if (!signal.aborted) this.#end({ failure: `${preface} ${reason}`.trim() });
    }
  }

  /** Shows a failure in place of any job. */
  fail(failure: string): void {
    this.stop();
    this.#show({ failure });
  }

  /** Also clears what the last job said, which may no longer hold. */
  stop(outcome = ''): void {
    this.#running?.controller.abort();
    this.#end({ outcome: this.#running ? outcome : '' });
  }

  render(): TemplateResult {
    const { text, share, outcome, failure } = this.#status;
    const progress = html`${button('Stop', () => this.stop('Stopped.'))}
      <progress aria-label=${text ?? ''} value=${share ?? nothing}></progress><span>${text}</span>`;
    return html`<div class="activity">${this.#running ? progress : nothing}<span role="status">${outcome}</span></div>
      <p class="message alert" role="alert">${failure}</p>`;
  }

  #end(status: Status): void {
    const starter = this.#running?.starter;
    if (document.activeElement?.closest('.activity') && starter instanceof HTMLElement) starter.focus();
    this.#running = undefined;
    this.#show(status);
  }

  #show(status: Status): void {
    this.#status = status;
    this.#host.requestUpdate();
  }
}
