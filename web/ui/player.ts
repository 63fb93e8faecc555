import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { type Binding, button, pinned } from './controls.js';
import { prefersReducedMotion } from './motion.js';

export interface Timeline {
  step(): Binding<number>;
  limit: number;
  isFinished(): boolean;
}

type Host = ReactiveElement & { ready: Promise<void>; isBusy: boolean };

/** Early steps play slowly, because they change the most. */
const pauseAfter = (step: number): number => Math.max(40, 600 * 0.85 ** step);
const stepAfter = (step: number): number => step + 1 + Math.floor(step / 60);

/** Play, Step and Rewind. Playing stops when the host leaves the screen. With reduced motion, Play goes straight to the end. */
export class Player implements ReactiveController {
  readonly #host: Host;
  readonly #timeline: Timeline;
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || this.#play(undefined),
  );
  #run: { expected: number } | undefined;

  constructor(host: Host, timeline: Timeline) {
    this.#host = host;
    this.#timeline = timeline;
    host.addController(this);
  }

  hostConnected(): void {
    this.#watcher.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#watcher.disconnect();
    this.#play(undefined);
  }

  render(): TemplateResult {
    const { value } = this.#timeline.step();
    const toggle = (): unknown => (this.#run ? this.#play(undefined) : this.#playOn());
    return pinned(html`<div class="row">
      ${button(this.#run ? 'Pause' : 'Play', toggle, { primary: true })}
      ${button('Step', () => this.#goTo(this.#timeline.step().value + 1), { disabled: this.#isOver })}
      ${button('Rewind', () => this.#goTo(0), { disabled: value === 0 })}
    </div>`);
  }

  get #isOver(): boolean {
    const { step, limit, isFinished } = this.#timeline;
    return step().value >= limit || isFinished();
  }

  #play(run: { expected: number } | undefined): void {
    this.#run = run;
    this.#host.isBusy = Boolean(run);
  }

  async #playOn(): Promise<void> {
    const { step, limit } = this.#timeline;
    if (prefersReducedMotion()) return step().set(limit);
    const run = { expected: this.#isOver ? 0 : step().value + 1 };
    this.#play(run);
    while (this.#run === run) {
      step().set(run.expected);
      await this.#host.ready;
      if (this.#isOver) break;
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(run.expected)));
      // Anything else that moves the step, such as a new seed, ends the run.
      if (step().value !== run.expected) break;
      run.expected = Math.min(limit, stepAfter(run.expected));
    }
    if (this.#run === run) this.#play(undefined);
  }

  #goTo(target: number): void {
    this.#play(undefined);
    this.#timeline.step().set(target);
  }
}
