import type { ReactiveControllerHost } from 'lit';
import type { Places } from '../../../plot/places.js';

const MILLISECONDS = 350;
/** More rows than this cannot be redrawn for each frame. */
const MOST_ROWS = 20_000;

/** Carries rows to their new places, so that the eye can follow them. */
export class Glide {
  /** Pending while the rows move. */
  arrival: Promise<void> | undefined;
  readonly #host: ReactiveControllerHost;
  #subject: object | undefined;
  #from: Places | undefined;
  #to: Places | undefined;
  #now: Places | undefined;
  #began = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Where to draw the rows of `subject` on their way to `target`. */
  towards(subject: object | undefined, target: Places | undefined): Places | undefined {
    if (target === this.#to) return this.#now;
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const canGlide = subject === this.#subject && target && target.rows <= MOST_ROWS && !isCalm;
    [this.#subject, this.#from, this.#to] = [subject, canGlide ? this.#now : undefined, target];
    this.#began = performance.now();
    if (this.#from) this.arrival ??= this.#run();
    else this.#now = target;
    return this.#now;
  }

  async #run(): Promise<void> {
    while (this.#from && this.#to) {
      // A timer, because a hidden tab has no frames and `ready` must still resolve there.
      await new Promise((resolve) => setTimeout(resolve, 16));
      this.#advance((performance.now() - this.#began) / MILLISECONDS);
      this.#host.requestUpdate();
    }
    this.arrival = undefined;
  }

  #advance(time: number): void {
    const from = this.#from;
    const to = this.#to;
    if (!from || !to || time >= 1) {
      [this.#from, this.#now] = [undefined, to];
      return;
    }
    // A row that had no place is at its new one from the first.
    const left = (1 - time) ** 3;
    this.#now = { ...to, data: to.data.map((end, at) => end + (left * (from.data[at] - end) || 0)) };
  }
}
