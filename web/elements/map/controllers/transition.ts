import type { ReactiveControllerHost } from 'lit';
import type { Places } from '../../../plot/places.js';
import { nextFrame, prefersReducedMotion } from '../../../ui/motion.js';
import type { MapTable } from '../table/table.js';

const DURATION_MILLISECONDS = 350;
/** More rows than this cannot be redrawn for each frame. */
const MOST_ROWS = 20_000;

/** Animates rows to their new places, so that the eye can follow them. */
export class Transition {
  /** Where to draw the rows now. */
  places: Places | undefined;
  /** This is set only while the rows move. */
  finished: Promise<void> | undefined;
  readonly #host: ReactiveControllerHost;
  #table: MapTable | undefined;
  #from: Places | undefined;
  #to: Places | undefined;
  #startTime = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** The rows of another table than the last are at their places at once. */
  moveTo(table: MapTable | undefined, target: Places | undefined): void {
    if (target === this.#to) return;
    const animates = table === this.#table && target && target.rows <= MOST_ROWS && !prefersReducedMotion();
    this.#table = table;
    this.#from = animates ? this.places : undefined;
    this.#to = target;
    this.#startTime = performance.now();
    if (this.#from) this.finished ??= this.#animate();
    else this.places = target;
  }

  async #animate(): Promise<void> {
    while (this.#from) {
      await nextFrame();
      this.#advance((performance.now() - this.#startTime) / DURATION_MILLISECONDS);
      this.#host.requestUpdate();
    }
    this.finished = undefined;
  }

  /** `progress` runs from 0 to 1. */
  #advance(progress: number): void {
    const from = this.#from;
    const to = this.#to;
    if (!from || !to || progress >= 1) {
      this.#from = undefined;
      this.places = to;
      return;
    }
    const remaining = (1 - progress) ** 3;
    const data = to.data.map((end, index) => {
      const start = from.data[index];
      // A row that had no place is at its new one from the first.
      return Number.isNaN(start) ? end : end + remaining * (start - end);
    });
    this.places = { ...to, data };
  }
}
