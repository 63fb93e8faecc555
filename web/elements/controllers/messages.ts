import type { ReactiveController, ReactiveElement } from 'lit';
import { sentence } from '../../ui/format.js';
import { emit } from './emit.js';

/** The problems that an element shows, at most one from each source. A new one fires `initlab-error`. */
export class Messages implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #problems = new Map<string, string>();
  #announced = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** One line for each problem. */
  get text(): string {
    return [...this.#problems.values()].map(sentence).join('\n');
  }

  /** Shows a problem until its source reports another, or none. */
  report(source: string, problem: string | undefined): void {
    if (problem === this.#problems.get(source)) return;
    if (problem === undefined) this.#problems.delete(source);
    else this.#problems.set(source, problem);
    this.#host.requestUpdate();
  }

  /** Gives what an action returns, or reports what it throws. It is for input that has no caller to catch an error. */
  attempt<Value>(source: string, action: () => Value): Value | undefined {
    try {
      const value = action();
      this.report(source, undefined);
      return value;
    } catch (error) {
      this.report(source, (error as Error).message);
      return undefined;
    }
  }

  hostUpdated(): void {
    const message = this.text;
    const isNew = message !== '' && message !== this.#announced;
    this.#announced = message;
    if (isNew) emit(this.#host, 'initlab-error', { message });
  }
}
