import { type Lab, load } from 'initlab';
import type { ReactiveController, ReactiveElement } from 'lit';

export interface DrawingSteps<Result> {
  draw(lab: Lab): Result | Promise<Result>;
  /** Follows each drawing, with what it threw if it failed. */
  drawn(error: Error | undefined): void;
  /** The host has rendered a drawing, and no other is due. */
  caughtUp(): void;
}

/** Keeps a result up to date, one drawing at a time. Requests that arrive during a slow one merge into one more. */
export class Drawing<Result> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #steps: DrawingSteps<Result>;
  #result: Result | undefined;
  #running: Promise<void> | undefined;
  #isStale = false;
  #isDrawing = false;

  constructor(host: ReactiveElement, steps: DrawingSteps<Result>) {
    this.#host = host;
    this.#steps = steps;
    host.addController(this);
  }

  /** It is `undefined` before the first drawing, and after one that failed. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** Whether the result is that of earlier values. */
  get isOutdated(): boolean {
    return this.#result !== undefined && (this.#isStale || this.#isDrawing);
  }

  get ready(): Promise<void> {
    return Promise.resolve(this.#running);
  }

  hostConnected(): void {
    this.request();
  }

  request(): void {
    this.#isStale = true;
    this.#host.requestUpdate();
    if (this.#host.isConnected || this.#host.hasUpdated) this.#running ??= this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const loading = load();
    // Requests made during the download need no drawing of their own. A failure to load is reported below.
    await Promise.allSettled([loading]);
    while (this.#isStale) {
      this.#isStale = false;
      this.#isDrawing = true;
      try {
        this.#result = await this.#steps.draw(await loading);
        this.#steps.drawn(undefined);
      } catch (error) {
        this.#result = undefined;
        this.#steps.drawn(error as Error);
      }
      this.#isDrawing = false;
      this.#host.requestUpdate();
      await this.#host.updateComplete;
    }
    this.#running = undefined;
    this.#steps.caughtUp();
  }
}
