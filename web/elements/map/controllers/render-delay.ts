import type { ReactiveControllerHost } from 'lit';

/** This is one frame, so the reader sees no lag. */
const LONGEST_DELAY_MILLISECONDS = 16;

/** Puts off rendering for an answer that usually comes at once, so that the page is not laid out twice. */
export class RenderDelay {
  readonly #host: ReactiveControllerHost;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasRunOut = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** While this is true, the host leaves what it shows as it is. */
  get isActive(): boolean {
    return this.#timer !== undefined;
  }

  /** The host calls this in each update, before it renders. */
  update(isAwaitingAnswer: boolean): void {
    if (isAwaitingAnswer && !this.#hasRunOut) {
      this.#timer ??= setTimeout(() => this.#runOut(), LONGEST_DELAY_MILLISECONDS);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#hasRunOut = false;
  }

  #runOut(): void {
    this.#hasRunOut = true;
    this.#host.requestUpdate();
  }
}
