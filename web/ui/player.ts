import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { type Binding, button, pinned } from './controls.js';
import { prefersReducedMotion } from './motion.js';

/** The training that a player steps through. */
export interface Timeline {
  step(): Binding<number>;
  /** The last step that there can be. */
  limit: number;
  /** Whether training has ended before the limit. */
  isFinished(): boolean;
}

type Host = ReactiveElement & { ready: Promise<void>; isBusy: boolean };

/** One press of Play. */
interface Playback {
  expectedStep: number;
}

/** Early steps play slowly, because they change the most. Each pause is `PAUSE_DECAY` of the one before. */
const FIRST_PAUSE_MILLISECONDS = 600;
const SHORTEST_PAUSE_MILLISECONDS = 40;
const PAUSE_DECAY = 0.85;
/** After each this many steps a frame takes one step more, so that thousands of them play in seconds. */
const STEPS_PER_SPEED_UP = 60;

function pauseAfter(step: number): Promise<void> {
  const milliseconds = Math.max(SHORTEST_PAUSE_MILLISECONDS, FIRST_PAUSE_MILLISECONDS * PAUSE_DECAY ** step);
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function stepAfter(step: number): number {
  return step + 1 + Math.floor(step / STEPS_PER_SPEED_UP);
}

/** Play, Step and Rewind. Playing stops when the host leaves the screen. With reduced motion, Play goes straight to the end. */
export class Player implements ReactiveController {
  readonly #host: Host;
  readonly #timeline: Timeline;
  readonly #visibility = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) this.#pause();
  });
  #playback: Playback | undefined;

  constructor(host: Host, timeline: Timeline) {
    this.#host = host;
    this.#timeline = timeline;
    host.addController(this);
  }

  hostConnected(): void {
    this.#visibility.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#visibility.disconnect();
    this.#pause();
  }

  render(): TemplateResult {
    const { value } = this.#timeline.step();
    const toggle = (): unknown => (this.#playback ? this.#pause() : this.#play());
    return pinned(html`<div class="row">
      ${button(this.#playback ? 'Pause' : 'Play', toggle, { primary: true })}
      ${button('Step', () => this.#goTo(this.#timeline.step().value + 1), { disabled: this.#isOver })}
      ${button('Rewind', () => this.#goTo(0), { disabled: value === 0 })}
    </div>`);
  }

  get #isOver(): boolean {
    const { step, limit, isFinished } = this.#timeline;
    return step().value >= limit || isFinished();
  }

  #pause(): void {
    this.#playback = undefined;
    this.#host.isBusy = false;
  }

  async #play(): Promise<void> {
    const { step, limit } = this.#timeline;
    if (prefersReducedMotion()) return step().set(limit);
    const playback = { expectedStep: this.#isOver ? 0 : step().value + 1 };
    this.#playback = playback;
    this.#host.isBusy = true;
    while (this.#playback === playback) {
      step().set(playback.expectedStep);
      await this.#host.ready;
      if (this.#isOver) break;
      await pauseAfter(playback.expectedStep);
      // Anything else that moves the step, such as a new seed, ends the playback.
      if (step().value !== playback.expectedStep) break;
      playback.expectedStep = Math.min(limit, stepAfter(playback.expectedStep));
    }
    if (this.#playback === playback) this.#pause();
  }

  #goTo(target: number): void {
    this.#pause();
    this.#timeline.step().set(target);
  }
}
